"""The match's one public message: an invitation, then the game in play, then its result."""

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, SEATS, Seat
from bot.engine.terms import Speed
from bot.engine.views import Play
from bot.services.effects import MatchView
from bot.ui import controls
from bot.ui.invitation import invitation
from bot.ui.markup import bold, lines, moment, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.result import result
from bot.ui.screen import FELT, WAR, ActionRow, Button, Embed, Screen


def board(view: MatchView) -> Screen:
    words, table = MatchText(view, view.venue.locale), view.table
    if table.result:
        return result(words, table.result)
    if table.play is None:
        return invitation(words)
    play = table.play
    text, rows = (_classic if table.terms.rules.mode is Mode.CLASSIC else _open)(words, play)
    colour, picture = WAR if play.wars else FELT, words.picture(play.last)
    embed = Embed(words.title(play), text, colour, words.header(), words.seal(), picture)
    return Screen(embed, rows, words.permission_notice())


def _classic(words: MatchText, play: Play) -> tuple[str, tuple[ActionRow, ...]]:
    say, match_id = words.say, words.view.id
    # Never 0% or 100%: a rounded figure should not promise what the cards do not.
    chance = min(max(round(100 * (play.odds or 0)), 1), 99)
    host, guest = (say("{percent}% to win", percent=each) for each in (chance, 100 - chance))
    story = words.story(play.last) if play.last else say("The cards are dealt.\nFlip to begin!")
    # The face-down cards of a settled war take the blank line, so that the buttons stay put.
    stack = lines if play.last and play.last.wars and not play.wars else paragraphs
    text = stack(words.tallies(play, host, guest), lines(story, small(_prompt(words, play))))

    # Stop takes Auto Play's place and Flip stays, greyed, so that a second tap does no harm.
    flip = Button(
        say("Flip"),
        controls.Flip(match_id),
        style=ButtonStyle.danger if play.wars else ButtonStyle.primary,
        disabled=play.speed is not None,
    )
    if play.speed is None:
        auto_play = Button(say("Auto Play"), controls.Act(match_id, moves.AutoPlay()))
        return text, _with_exits(words, flip, auto_play)
    stop = Button(say("Stop"), controls.Act(match_id, moves.Stop()), style=ButtonStyle.primary)
    return text, (*_with_exits(words, flip, stop), _pace(words, play))


def _pace(words: MatchText, play: Play) -> ActionRow:
    match_id = words.view.id
    speeds = (
        Button(
            f"{speed.value}×",
            controls.Act(match_id, moves.SetSpeed(speed)),
            style=ButtonStyle.success if speed is play.speed else ButtonStyle.secondary,
        )
        for speed in Speed
    )
    skip = words.say("Skip to end") + (" 1/2" if any(play.skips) else "")
    return (*speeds, Button(skip, controls.Act(match_id, moves.Skip())))


def _prompt(words: MatchText, play: Play) -> str:
    say, when = words.say, moment(words.view.due_at)
    if any(play.skips):
        waiting_for = bold(words.names[play.skips.index(False)])
        return say("Skipping to the end once {name} agrees.", name=waiting_for)
    if play.speed:
        return say("Auto Play is on, at {speed}× speed.", speed=play.speed.value)
    if words.view.venue.paused:
        return say("⏸️ Discord limits how long I can animate here. Press Auto Play to go on.")
    if words.terms.is_solo:
        return say("Your flip. Expires {when}.", when=when)
    if not play.steps:
        return say("Either player flips. Expires {when}.", when=when)
    if play.round == words.terms.rules.rounds and not play.wars:
        return say("All square: the next round wins. Finishes itself {when}.", when=when)
    return say("Either player flips. Finishes itself {when}.", when=when)


def _open(words: MatchText, play: Play) -> tuple[str, tuple[ActionRow, ...]]:
    say = words.say

    def status(seat: Seat) -> str:
        is_ready = play.picked[seat] or (seat == GUEST and words.terms.is_solo)
        return f"✅ {say('ready')}" if is_ready else f"💭 {say('choosing')}"

    absences = (
        say("⏰ {name} ran out of time, so a random card was played.", name=bold(words.names[seat]))
        for seat in SEATS
        if play.absences[seat]
    )
    story = words.story(play.last) if play.last else say("Each of you picks a card in secret.")
    text = paragraphs(
        words.tallies(play, status(HOST), status(GUEST)),
        lines(story, *absences, small(pick_deadline(words))),
    )
    pick = Button(say("Pick a card"), controls.OpenHand(words.view.id), style=ButtonStyle.primary)
    return text, _with_exits(words, pick)


def pick_deadline(words: MatchText) -> str:
    when = moment(words.view.due_at)
    if words.terms.is_solo:
        return words.say("Your pick. Expires {when}.", when=when)
    return words.say("Picks close {when}.", when=when)


def _with_exits(words: MatchText, *buttons: Button) -> tuple[ActionRow, ...]:
    say, view = words.say, words.view
    row = (*buttons, Button(say("Resign"), controls.AskResign(view.id)))
    if words.terms.is_solo:
        row += (Button(say("Restart"), controls.Restart(view.id, view.table.fingerprint)),)
    return (row,)
