"""A tournament's game before the deal: the call to its players, and how that can fall through."""

from discord import ButtonStyle

from bot.engine.outcome import Reason
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.views import Result
from bot.ui import controls
from bot.ui.bracket_text import round_name
from bot.ui.markup import bold, dotted, lines, mentions, moment, paragraphs, small
from bot.ui.match_text import MARKS, MatchText
from bot.ui.names import MODES, PITCHES
from bot.ui.result import headline, reason
from bot.ui.screen import GOLD, GREY, Button, Embed, Screen


def call(words: MatchText) -> Screen:
    say, view, mode = words.say, words.view, words.terms.rules.mode
    players = (
        f"{MARKS[seat]} {bold(words.names[seat])} {'✅' if view.table.ready[seat] else '⏳'}"
        for seat in SEATS
    )
    deadline = say("Press Ready, or you are out. Closes {when}.", when=moment(view.due_at))
    embed = Embed(
        "⚔️ " + say("{host} vs {guest}", host=words.names[HOST], guest=words.names[GUEST]),
        paragraphs(
            lines(*players), say(PITCHES[mode]), lines(small(deadline), words.bracket_link())
        ),
        header=_header(words),
        footer=words.fingerprint(),
    )
    row = (
        Button(say("Ready"), controls.Ready(view.id), style=ButtonStyle.success),
        Button(say("Rules"), controls.ShowRules(mode)),
    )
    ids = tuple(player.id for player in words.terms.humans)
    ping = f"{mentions(ids)} {say('Your tournament game is up.')}"
    return Screen(embed, (row,), lines(ping, words.permission_notice()), pings=ids)


def unplayed(words: MatchText, result: Result) -> Screen:
    text = reason(words, result)
    if result.outcome.reason is Reason.EXPIRED:
        text = words.say("Neither player came, so both are out.")
    text = paragraphs(text, words.bracket_link())
    colour = GREY if result.outcome.is_void else GOLD
    return Screen(Embed(headline(words, result), text, colour, _header(words)))


def _header(words: MatchText) -> str:
    assert words.terms.place
    return dotted(
        words.say(MODES[words.terms.rules.mode]), round_name(words.say, words.terms.place)
    )
