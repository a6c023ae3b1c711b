"""Habits that leave nothing to chance, and what each would have picked at every step."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from bot.computer.history import History
from bot.computer.ranks import COLUMNS, DUEL, RANKS, UP_TO, Floats, Ints, shares, total

_SIZE = len(RANKS)
# Places in a sorted hand, as fractions of the way up it.
_LOWEST, _LOW_MEDIAN, _HIGH_MEDIAN, _HIGHEST = 0, 0.499, 0.501, 0.999
_PLACES = _LOWEST, 0.1, 0.25, 1 / 3, _LOW_MEDIAN, _HIGH_MEDIAN, 2 / 3, 0.75, 0.9, _HIGHEST
_NEARBY = np.arange(-1, 2)


@dataclass(frozen=True)
class FirmHabits:
    prior: Floats  # [habit]
    picks: Ints  # [row, habit]

    @classmethod
    def of(cls, history: History) -> "FirmHabits":
        """The few habits that look only at the hands are as likely as all that take aim."""
        families = _from_the_hands(history), _taking_aim(history)
        sizes = np.array([family.shape[1] for family in families])
        prior = (1 / len(families) / sizes).astype(np.float32).repeat(sizes)
        return cls(prior, np.concatenate(families, axis=1, dtype=np.int8))


def _from_the_hands(history: History) -> Ints:
    """[row, habit] A place in the hand, or the cheapest rank that is best by some measure."""
    hands, mine = history.their_hands, history.my_hands
    commonest, rarest = hands, -hands
    best_odds, beats_most = mine @ DUEL.T, mine @ (DUEL.T > 0)
    merits = np.stack([commonest, rarest, best_odds, beats_most])  # [habit, row, rank]
    by_merit = np.where(hands > 0, merits, -np.inf).argmax(-1).T
    among_cards, among_ranks = _placed(hands, *_PLACES), _placed(np.sign(hands), *_PLACES)
    return np.hstack([among_cards, among_ranks, by_merit])


def _taking_aim(history: History) -> Ints:
    """[row, habit] A rank to aim for, with each way of making do when it is not in the hand."""
    my_last, their_last = history.earlier(history.my_picks), history.earlier(history.their_picks)
    favourite, counting_up, counting_down = 0 * history.steps, history.steps, -history.steps
    anchors = np.column_stack([favourite, counting_up, counting_down, my_last, their_last])

    before_last = [history.earlier(picks, 2) for picks in (history.my_picks, history.their_picks)]
    mirrored = [_SIZE - 1 - last for last in (my_last, their_last)]
    in_my_hand = _placed(history.my_hands, _LOWEST, _HIGH_MEDIAN, _HIGHEST)
    landmarks = np.column_stack([*before_last, *mirrored, in_my_hand])

    # [row, aim] Any distance from an anchor, or next to a landmark.
    aims = np.hstack([*(anchors.T[..., None] + COLUMNS), *(landmarks.T[..., None] + _NEARBY)])
    holdings = (history.their_hands > 0) @ (1 << COLUMNS)  # [row] a bit for each rank held
    picks: Ints = fallbacks().take(holdings[:, None] * _SIZE + aims % _SIZE, axis=0)
    return picks.reshape(len(picks), -1)


def _placed(hands: Floats, *places: float) -> Ints:
    """[row, place] The rank found at that place in that hand."""
    passed = shares(hands) @ UP_TO <= np.array(places, np.float32)[:, None, None]
    return total(passed.astype(np.float32)).T.astype(np.intp)


@cache
def fallbacks() -> Ints:
    """[holding and aim, fallback] The pick of someone with those ranks who wants that one."""
    above = COLUMNS - COLUMNS[:, None]  # [aim, rank]
    up_or_lowest, down_or_highest = above % _SIZE, -above % _SIZE
    up_or_highest = np.where(above >= 0, above, _SIZE - above)
    down_or_lowest = np.where(above <= 0, -above, _SIZE + above)
    nearest = abs(4 * above + 1)  # of two as near, the lower
    dislikes = up_or_lowest, down_or_highest, up_or_highest, down_or_lowest, nearest

    orders = np.stack(dislikes, axis=1).reshape(-1, _SIZE).argsort()  # [aim and fallback, choice]
    holdings = np.arange(1 << _SIZE)
    picks = np.zeros((len(orders), len(holdings)), np.int8)
    # One order at a time needs little memory. Each rank held displaces those liked less.
    for pick, order in zip(picks, orders, strict=True):
        for rank in order[::-1]:
            pick[holdings & (1 << rank) > 0] = rank
    return picks.T.reshape(-1, len(dislikes))
