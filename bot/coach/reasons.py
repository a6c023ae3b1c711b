"""Why one card was better than another, in terms that a player could check at the table."""

from enum import Enum, auto

from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.rules import WAR_COST, Mode
from bot.engine.views import SeatView

_LAST_ROUNDS = 6


class PickReason(Enum):
    TOO_SHORT_TO_TIE = auto()
    AMBUSH = auto()
    ACE_AT_RISK = auto()
    STRONGER_IN_WAR = auto()
    STRONGER_AT_THE_END = auto()
    KEEP_THE_TWO = auto()
    STRONGER = auto()
    CHEAPER = auto()
    AS_STRONG = auto()
    MIGHT_TIE = auto()
    BETTER_LEFT_OVER = auto()


def reason_for(view: SeatView, played: Rank, better: Rank) -> PickReason:
    """The first that applies, from the most particular to the most general."""
    theirs = set(map(rank_of, view.their_hand))
    gain = beaten_by(better, view.their_hand) - beaten_by(played, view.their_hand)
    is_short = len(view.hand) + len(view.won[view.seat]) <= WAR_COST
    if is_short and played in theirs and better not in theirs:
        return PickReason.TOO_SHORT_TO_TIE
    if better is Rank.TWO and Rank.ACE in theirs:
        return PickReason.AMBUSH
    if played is Rank.ACE and Rank.TWO in theirs:
        return PickReason.ACE_AT_RISK
    if gain > 0 and view.wars:
        return PickReason.STRONGER_IN_WAR
    if gain > 0 and is_late(view):
        return PickReason.STRONGER_AT_THE_END
    if played is Rank.TWO and Rank.ACE in theirs and not (view.wars or is_late(view)):
        return PickReason.KEEP_THE_TWO
    if gain > 0:
        return PickReason.STRONGER
    if better < played:
        return PickReason.CHEAPER if gain else PickReason.AS_STRONG
    if better in theirs and Mode.OPEN.beats(better, played):
        return PickReason.MIGHT_TIE
    return PickReason.BETTER_LEFT_OVER


def is_late(view: SeatView) -> bool:
    return view.rules.rounds > 0 and view.rules.rounds - view.rounds <= _LAST_ROUNDS


def beaten_by(rank: Rank, pile: Pile) -> int:
    return sum(Mode.OPEN.beats(rank, rank_of(card)) for card in pile)
