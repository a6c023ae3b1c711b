"""A challenge waiting for its answer."""

from discord import ButtonStyle

from bot.engine import moves
from bot.engine.rules import Ending, Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import MIN_RANKED_ROUNDS, RANKED_GAMES_A_DAY, Unranked
from bot.ui import controls
from bot.ui.language import phrase
from bot.ui.markup import bold, lines, moment, paragraphs, small
from bot.ui.match_text import MatchText
from bot.ui.names import MODE_EMOJI, MODES, duration, round_limit
from bot.ui.screen import Button, Embed, Screen

_PITCHES = {
    Mode.CLASSIC: phrase("Flip your top card. High card wins."),
    Mode.OPEN: phrase("Pick a card in secret. High card wins."),
}
_ENDINGS = {
    Ending.LAST_CARD: phrase("Played to the last card"),
    Ending.SIX_CARDS: phrase("Down to six cards loses"),
}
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
        lines(f"{MODE_EMOJI[mode]} {bold(say(MODES[mode]))}", say(_PITCHES[mode])),
        lines(
            f"🔁 {round_limit(say, terms.rules)}",
            f"🏁 {say(_ENDINGS[terms.rules.ending])}",
            f"⏱️ {pick_clock}" if mode is Mode.OPEN else None,
            f"🏆 {_ranking(words)}",
            small(say("Expires {when}.", when=moment(view.due_at))),
        ),
    )
    buttons = (
        Button(say("Accept"), controls.Accept(view.id), style=ButtonStyle.success),
        Button(say("Decline"), controls.Act(view.id, moves.Decline())),
    )
    return Screen(
        Embed(f"⚔️ {title}", text, footer=words.seal(), picture=words.picture(None)),
        (buttons,),
        lines(call, words.permission_notice()) or None,
        pings=(guest.id,) if guest else (),
    )


def _ranking(words: MatchText) -> str:
    say, why = words.say, words.terms.unranked
    if why is None:
        return say("**Ranked**: counts on the leaderboard")
    reason = say(_UNRANKED[why], rounds=MIN_RANKED_ROUNDS, games=RANKED_GAMES_A_DAY)
    return say("**Unranked**: {reason}", reason=reason)
