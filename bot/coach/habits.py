"""Habits plain enough to name, and whether a player's picks show one more than luck would."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from math import log

from msgspec import Struct

from bot.engine.cards import Card, Rank, rank_of
from bot.engine.rules import Mode
from bot.engine.seats import other
from bot.engine.views import SeatView

_KEPT = 0.75  # how often someone with a habit keeps to it, and does not just pick any card


class Habit(Enum):
    LOWEST = auto()
    HIGHEST = auto()
    LOW = auto()
    MIDDLE = auto()
    HIGH = auto()
    ALTERNATING = auto()
    CLIMBING = auto()
    DESCENDING = auto()
    REPEATING = auto()
    REPEATING_A_WIN = auto()
    HIGH_AFTER_A_LOSS = auto()
    COPYING = auto()
    TOPPING = auto()
    HIGHEST_IN_WAR = auto()
    LOWEST_IN_WAR = auto()


_IN_WARS = (Habit.HIGHEST_IN_WAR, Habit.LOWEST_IN_WAR)
_OUTSIDE_WARS = tuple(habit for habit in Habit if habit not in _IN_WARS)
# The evidence that it takes to name a habit. In wars luck has two to hit on, and few picks to show.
_CONVINCING = {_OUTSIDE_WARS: 5.0, _IN_WARS: 1.7}


class Tell(Struct, frozen=True):
    """How often a habit held, out of the picks at which it could have."""

    habit: Habit
    held: int
    picks: int
    evidence: float  # log odds of those picks under the habit, over their odds by luck

    @property
    def is_in_wars(self) -> bool:
        return self.habit in _IN_WARS


def tells_in(view: SeatView, played: Card) -> list[Tell]:
    """What one pick says for or against each habit that had a card to suggest."""
    hand = [rank_of(card) for card in view.hand]
    tells = []
    for habit, ranks in _suggestions(view, hand):
        if ranks:
            # Luck may be any card or any key of the keypad. The likelier gets the credit.
            luck = max(sum(rank in ranks for rank in hand) / len(hand), len(ranks) / len(set(hand)))
            held = rank_of(played) in ranks
            tells.append(Tell(habit, int(held), 1, log(1 - _KEPT + _KEPT * held / luck)))
    return tells


def plainest(tells: Iterable[Tell]) -> list[Tell]:
    """Added up, the best-attested habit outside wars and the best in them, if either convinces."""
    by_habit: dict[Habit, list[Tell]] = {habit: [] for habit in Habit}
    for tell in tells:
        by_habit[tell.habit].append(tell)
    found = []
    for habits, needed in _CONVINCING.items():
        totals = (_total(habit, by_habit[habit]) for habit in habits)
        if (best := max(totals, key=lambda tell: tell.evidence)).evidence >= needed:
            found.append(best)
    return found


def _total(habit: Habit, tells: list[Tell]) -> Tell:
    held, evidence = sum(tell.held for tell in tells), sum(tell.evidence for tell in tells)
    return Tell(habit, held, len(tells), evidence)


def _suggestions(view: SeatView, hand: list[Rank]) -> Iterator[tuple[Habit, set[Rank]]]:
    """The ranks that each habit would pick from. The hand is sorted."""
    if view.wars:
        yield Habit.HIGHEST_IN_WAR, {hand[-1]}
        yield Habit.LOWEST_IN_WAR, {hand[0]}
        return
    places = _places(hand)
    low = {rank for rank, place in places.items() if place < 1 / 2}
    high = {rank for rank, place in places.items() if place > 1 / 2}
    yield Habit.LOWEST, {hand[0]}
    yield Habit.HIGHEST, {hand[-1]}
    yield Habit.LOW, low
    yield Habit.HIGH, high
    yield Habit.MIDDLE, {rank for rank, place in places.items() if 1 / 3 <= place <= 2 / 3}
    if not view.turns:
        return

    opener = next(turn for turn in reversed(view.turns) if not turn.wars)
    was = _places([rank_of(Card(card)) for card in opener.known[view.seat]])
    yield Habit.ALTERNATING, high if was[rank_of(opener.cards[view.seat])] < 1 / 2 else low

    last = view.turns[-1].cards
    mine, theirs = rank_of(last[view.seat]), rank_of(last[other(view.seat)])
    yield Habit.CLIMBING, set([rank for rank in hand if rank > mine][:1])
    yield Habit.DESCENDING, set([rank for rank in hand if rank < mine][-1:])
    yield Habit.REPEATING, {mine} & set(hand)
    yield Habit.COPYING, {theirs} & set(hand)
    yield Habit.TOPPING, set([rank for rank in hand if rank > theirs][:1])
    if Mode.OPEN.beats(mine, theirs):
        yield Habit.REPEATING_A_WIN, {mine} & set(hand)
    else:
        yield Habit.HIGH_AFTER_A_LOSS, high


def _places(hand: Sequence[Rank]) -> dict[Rank, float]:
    """How far up a sorted hand each rank lies, from 0 to 1."""
    return {rank: (hand.index(rank) + hand.count(rank) / 2) / len(hand) for rank in set(hand)}
