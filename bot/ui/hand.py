"""A player's private hand in Open War. It tells enough to play without looking at the board."""

from collections import Counter

from discord import ButtonStyle

from bot.engine.cards import Rank, rank_of
from bot.engine.seats import Pair, Seat, other
from bot.engine.terms import Pace
from bot.engine.views import HandView, Holding, Play, SeatView
from bot.errors import Refusal, RefusalReason
from bot.services.effects import MatchView
from bot.ui import controls, hand_text, holdings
from bot.ui.language import phrase
from bot.ui.markup import bold, lines, paragraphs
from bot.ui.match_text import MARKS, MatchText
from bot.ui.result import finished_hand
from bot.ui.screen import FELT, WAR, ActionRow, Button, Embed, Menu, Option, Screen, in_rows
from bot.venue import MessageRef

_HINTS = {
    Rank.TWO: phrase("Beats an Ace, loses to the rest"),
    Rank.ACE: phrase("Beats everything but a 2"),
}


def hand(view: MatchView, seat: Seat, ref: MessageRef, *, too_late: bool = False) -> Screen:
    words, play = MatchText(view, ref.locale), view.table.play
    if play is None or play.holdings is None:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL)
    if view.table.result:
        return finished_hand(words, play, view.table.result, seat)

    say, own = words.say, view.hands[seat]
    seen = own.cards
    text = lines(
        hand_text.tally(words, play, seat),
        hand_text.last_step(say, play.last, seat),
        hand_text.steps_before(say, seen) if words.terms.pace is Pace.SLOW else None,
        hand_text.news(words, play, seen, too_late=too_late and own.pick is None),
        hand_text.status(words, play, own.pick),
    )
    picture = holdings.as_picture(words, play, seat, seen.face_down)
    if ref.as_list:
        text = paragraphs(text, *_both_hands(words, play, play.holdings, seen))
    elif picture is None:
        text = paragraphs(text, holdings.as_table(words, play.holdings, seat, seen.face_down))
    rows = (_list if ref.as_list else _keypad)(words, play, own)
    return Screen(Embed(words.round(play), text, WAR if play.wars else FELT, picture=picture), rows)


def rank_chosen(value: str) -> Rank:
    """The rank behind a value from the menu."""
    try:
        return Rank(int(value.partition(":")[2]))
    except ValueError:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL) from None


def _keypad(words: MatchText, play: Play, own: HandView) -> tuple[ActionRow, ...]:
    held = set(map(rank_of, own.cards.hand)) if own.pick is None else set()
    picked = None if own.pick is None else rank_of(own.pick)

    def key(rank: Rank) -> Button:
        lit = ButtonStyle.danger if play.wars else ButtonStyle.primary
        unlit = ButtonStyle.success if rank is picked else ButtonStyle.secondary
        # The rank alone, since a label that changed with the count would push its neighbours.
        return Button(
            rank.symbol,
            controls.Pick(words.view.id, play.steps, rank),
            style=lit if rank in held else unlit,
            disabled=rank not in held,
        )

    swap = Button(words.say("List"), controls.ShowHandAs(words.view.id, as_list=True))
    return in_rows((*map(key, Rank), _refresh(words), swap))


def _list(words: MatchText, play: Play, own: HandView) -> tuple[ActionRow, ...]:
    say, match_id = words.say, words.view.id
    row = _refresh(words), Button(say("Keypad"), controls.ShowHandAs(match_id, as_list=False))
    if own.pick is not None:
        return (row,)
    # Values differ each step, or Discord would not report the same rank picked twice running.
    options = tuple(
        Option(
            f"{rank.symbol} ×{count}",
            f"{play.steps}:{rank}",
            say(_HINTS[rank]) if rank in _HINTS else None,
        )
        for rank, count in Counter(map(rank_of, own.cards.hand)).items()
    )
    return (Menu(say("Pick a card"), controls.Choose(match_id, play.steps), options),), row


def _refresh(words: MatchText) -> Button:
    return Button(words.say("Refresh"), controls.RefreshHand(words.view.id))


def _both_hands(words: MatchText, play: Play, held: Pair[Holding], seen: SeatView) -> list[str]:
    mine, theirs = seen.seat, other(seen.seat)
    return [
        lines(f"{MARKS[seat]} {bold(name)}", holdings.in_words(words, play, held[seat], face_down))
        for seat, name, face_down in (
            (mine, words.say("You"), seen.face_down),
            (theirs, words.names[theirs], ()),
        )
    ]
