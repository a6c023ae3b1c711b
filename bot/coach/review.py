"""A review is made in two stages, so that a caller can pause between picks: `study`, `sum_up`."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from heapq import nlargest
from math import exp2

from msgspec import Struct

from bot.coach.habits import Tell, plainest, tells_in
from bot.coach.picks import Comparison, compare
from bot.coach.reasons import PickReason, is_late
from bot.engine.views import PastPick

MISTAKES_SHOWN = 3
_WORTH_SAYING = 0.01  # a smaller cost is within the noise of the estimate
_USUAL_STAKES = 10  # what `_score` finds at stake in an ordinary game


class Tip(Enum):
    VARY = auto()
    HIGH_IN_WARS = auto()
    AMBUSH = auto()
    SAVE = auto()
    SPEND_AT_THE_END = auto()
    READ_THEIR_HAND = auto()
    AVOID_TIES = auto()
    READ_THEM = auto()


_TIPS = {
    PickReason.TOO_SHORT_TO_TIE: Tip.AVOID_TIES,
    PickReason.AMBUSH: Tip.AMBUSH,
    PickReason.STRONGER_IN_WAR: Tip.HIGH_IN_WARS,
    PickReason.STRONGER_AT_THE_END: Tip.SPEND_AT_THE_END,
    PickReason.STRONGER: Tip.READ_THEIR_HAND,
    PickReason.KEEP_THE_TWO: Tip.SAVE,
    PickReason.ACE_AT_RISK: Tip.SAVE,
    PickReason.AS_STRONG: Tip.READ_THEIR_HAND,
    PickReason.CHEAPER: Tip.SAVE,
    PickReason.MIGHT_TIE: Tip.READ_THEIR_HAND,
    PickReason.BETTER_LEFT_OVER: Tip.READ_THEIR_HAND,
}


class Note(Struct, frozen=True):
    """What the coach makes of one step."""

    round: int
    chance: float | None  # if the step opens its round
    comparison: Comparison | None  # unless the clock played
    tells: list[Tell]


class Review(Struct, frozen=True):
    first_round: int  # 1, unless the start of the game is not on record
    chances: tuple[float, ...]  # as each round opened, then the result if there is one
    by_clock: int  # cards left out
    score: int | None  # None if the player picked nothing
    mistakes: tuple[Comparison, ...]  # the costliest first
    tells: tuple[Tell, ...]
    tip: Tip


def study(pick: PastPick) -> Note:
    comparison = compare(pick.view, pick.card)
    chance = None if pick.view.wars else comparison.chance
    if pick.by_clock:
        return Note(comparison.round, chance, None, [])
    return Note(comparison.round, chance, comparison, tells_in(pick.view, pick.card))


def sum_up(notes: Sequence[Note], result: float | None) -> Review:
    """`result` is 1 for a win, 0.5 for a draw and 0 for a loss. Only the chart hears of it."""
    chances = (*(note.chance for note in notes), result)
    picks = [note.comparison for note in notes if note.comparison]
    mistakes = costliest(picks)
    tells = tuple(plainest(tell for note in notes for tell in note.tells))
    return Review(
        first_round=notes[0].round,
        chances=tuple(chance for chance in chances if chance is not None),
        by_clock=len(notes) - len(picks),
        score=_score(picks) if picks else None,
        mistakes=mistakes,
        tells=tells,
        tip=_tip(mistakes, tells),
    )


def costliest(picks: Sequence[Comparison]) -> tuple[Comparison, ...]:
    worst = nlargest(MISTAKES_SHOWN, picks, key=lambda pick: pick.cost)
    return tuple(pick for pick in worst if pick.cost >= _WORTH_SAYING)


def _score(picks: Sequence[Comparison]) -> int:
    """100 for giving nothing away, and halved for giving away as much as random picks would."""
    # Every pick that mattered counts about the same, or one war would decide the score.
    given_away = sum(pick.cost / (pick.random_cost + _WORTH_SAYING) for pick in picks)
    at_stake = sum(pick.random_cost / (pick.random_cost + _WORTH_SAYING) for pick in picks)
    # Drawn towards the usual, as a game that is soon decided says little either way.
    halvings = given_away / ((at_stake + _USUAL_STAKES) / 2)
    return round(100 * exp2(-halvings))


def _tip(mistakes: Sequence[Comparison], tells: Sequence[Tell]) -> Tip:
    # A habit in ordinary rounds loses nearly every game to someone who spots it.
    if any(not tell.is_in_wars for tell in tells):
        return Tip.VARY
    costs: dict[Tip, float] = defaultdict(float)
    for mistake in mistakes:
        tip = _TIPS[mistake.reason]
        if tip is Tip.SAVE and (mistake.view.wars or is_late(mistake.view)):
            tip = Tip.READ_THEIR_HAND  # there was nothing left to save it for
        costs[tip] += mistake.cost
    return max(costs, key=lambda tip: costs[tip], default=Tip.READ_THEM)
