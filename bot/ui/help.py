"""What this is, with buttons that start a game."""

from discord import ButtonStyle

from bot.engine.rules import Level, Mode
from bot.ui import controls
from bot.ui.language import Language
from bot.ui.markup import lines, paragraphs, small
from bot.ui.names import MODES, PITCHES, mode_heading
from bot.ui.screen import ActionRow, Button, Embed, Screen


def help_page(say: Language) -> Screen:
    text = paragraphs(
        say("To play a friend, type `/war challenge` and name them."),
        *(lines(mode_heading(say, mode), say(PITCHES[mode])) for mode in Mode),
        lines(
            small(say("`/war games` finds your games.")),
            small(say("`/war tournament` opens a knockout.")),
            small(say("`/war leaderboard` shows who is best.")),
        ),
    )
    rules = Button(say("Rules"), controls.ShowRules(Mode.CLASSIC))
    rows = (*(_starts(say, mode) for mode in Mode), (rules,))
    return Screen(Embed(say("Two card games for two players"), text), rows)


def _starts(say: Language, mode: Mode) -> ActionRow:
    solo = say("{game} solo", game=say(MODES[mode]))
    return (
        Button(solo, controls.Start(mode, Level.NORMAL), style=ButtonStyle.primary),
        Button(say("Challenge anyone"), controls.Start(mode, None)),
    )
