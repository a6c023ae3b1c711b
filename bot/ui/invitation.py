"""A challenge waiting for its answer."""

from math import ceil

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.rules import Ending, Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import MIN_RANKED_ROUNDS, RANKED_GAMES_A_DAY, Pace, Unranked
from bot.ui import controls
from bot.ui.language import phrase
from bot.ui.markup import dotted, lines, moment, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.names import (
    ENDING_RULES,
    PITCHES,
    duration,
    mode_heading,
    round_limit,
)
from bot.ui.screen import Button, Embed, Screen

# For the length of a game with no limit: rounds in half of all games, played at random.
_USUAL_ROUNDS = {Ending.LAST_CARD: 180, Ending.SIX_CARDS: 125}
_SECONDS_A_ROUND = {Mode.CLASSIC: 2, Mode.OPEN: 10}  # a guess
_SLOW_ROUNDS_A_DAY = 2
_UNRANKED = {
    Unranked.BY_CHOICE: phrase("just for fun"),
    Unranked.SOLO: phrase("against the computer"),
    Unranked.NO_SERVER: phrase("standings need a server that has the bot"),
    Unranked.TOO_SHORT: phrase("fewer than {rounds} rounds"),
    Unranked.DAILY_LIMIT: phrase("you two have had today's {games} ranked games"),
}


def invitation(words: MatchText) -> Screen:
    say, terms, view = words.say, words.terms, words.view
    mode, guest = terms.rules.mode, terms.guest
    if guest:
        title = say("{host} challenges {guest}", host=words.names[HOST], guest=words.names[GUEST])
        call = say("{mention}, are you up for a game?", mention=f"<@{guest.id}>")
    else:
        title, call = say("{host} challenges anyone", host=words.names[HOST]), None
    pick_clock = say("{time} for each pick", time=duration(say, terms.pick_seconds))
    text = paragraphs(
        lines(mode_heading(say, mode), say(PITCHES[mode])),
        lines(
            f"🔁 {dotted(round_limit(say, terms.rules), _length(words))}",
            f"🏁 {say(ENDING_RULES[terms.rules.ending])}",
            f"⏱️ {pick_clock}" if mode is Mode.OPEN else None,
            f"🏆 {_ranking(words)}",
            small(say("Expires {when}.", when=moment(view.due_at))),
        ),
    )
    buttons = (
        Button(say("Accept"), controls.Accept(view.id), style=ButtonStyle.success),
        Button(say("Decline"), controls.Act(view.id, moves.Decline())),
        Button(say("Rules"), controls.ShowRules(mode)),
    )
    return Screen(
        Embed(f"⚔️ {title}", text, footer=words.fingerprint(), picture=words.picture(None)),
        (buttons,),
        lines(call, words.permission_notice()) or None,
        pings=(guest.id,) if guest else (),
    )


def _length(words: MatchText) -> str:
    say, rules = words.say, words.terms.rules
    usual = _USUAL_ROUNDS[rules.ending]
    rounds = min(rules.rounds or usual, usual)
    if words.terms.pace is Pace.SLOW:
        return say.plural("about {n} day", "about {n} days", ceil(rounds / _SLOW_ROUNDS_A_DAY))
    minutes = ceil(rounds * _SECONDS_A_ROUND[rules.mode] / 60)
    return say.plural("about {n} minute", "about {n} minutes", minutes)


def _ranking(words: MatchText) -> str:
    say, why = words.say, words.terms.unranked
    if why is None:
        return say("**Ranked**: counts on the leaderboard")
    reason = say(_UNRANKED[why], rounds=MIN_RANKED_ROUNDS, games=RANKED_GAMES_A_DAY)
    return say("**Unranked**: {reason}", reason=reason)
