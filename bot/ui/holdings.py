"""Who holds what in Open War: as a picture, as a table of counts, or in words."""

from collections import Counter

from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.seats import Pair, Seat, other
from bot.engine.views import Holding, Play
from bot.ui.art.position import position
from bot.ui.markup import lines, ranks
from bot.ui.match_text import MARKS, MatchText
from bot.ui.screen import Picture

_RULER = " ".join(rank.symbol for rank in Rank)


def as_picture(words: MatchText, play: Play, near: Seat, face_down: Pile = ()) -> Picture | None:
    if not words.has_pictures:
        return None
    # The cards are left out, as the text around it names them and List gives the rest.
    alt = words.say("The last two cards, and each player's hand and won pile by rank")
    return Picture(position, (play.last, play.counts, play.holdings, near, face_down), alt)


def as_table(words: MatchText, holdings: Pair[Holding], near: Seat, face_down: Pile = ()) -> str:
    """The picture's rows and columns, for where there are no pictures."""
    far, won = other(near), words.say("won")
    playable = tuple(card for card in holdings[near].hand if card not in face_down)
    return lines(
        f"{MARKS[far]} {_counts(holdings[far].won)} {won}",
        f"{MARKS[far]} {_counts(holdings[far].hand)}",
        f"🃏 `{_RULER}`",
        f"{MARKS[near]} {_counts(playable)}",
        f"{MARKS[near]} {_counts(holdings[near].won)} {won}",
    )


def in_words(words: MatchText, play: Play, holding: Holding, face_down: Pile = ()) -> str:
    """One player's cards. Without `face_down`, a war leaves it open which of them those are."""
    say = words.say
    hand = ranks(tuple(card for card in holding.hand if card not in face_down))
    return lines(
        say("Hand or face down: {ranks}", ranks=hand)
        if play.wars and not face_down
        else say("Hand: {ranks}", ranks=hand),
        say("Face down: {cards}", cards=ranks(face_down)) if face_down else None,
        say("Won pile: {ranks}", ranks=ranks(holding.won)) if holding.won else None,
    )


def _counts(pile: Pile) -> str:
    held = Counter(map(rank_of, pile))
    return f"`{' '.join(str(held[rank] or '·').ljust(len(rank.symbol)) for rank in Rank)}`"
