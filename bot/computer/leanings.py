"""Habits with luck in them, and the odds that each would have given at every step."""

import numpy as np

from bot.computer.history import History
from bot.computer.ranks import RANKS, UP_TO, Floats, shares, total
from bot.engine.cards import Rank

_TILTS = np.array([-6, -2, 2, 6], np.float32)  # towards the bottom of the hand or the top
_OUT_OF_BAND = 0.03  # the weight left to a card outside the favoured part of the hand
_SAVED = [Rank.ACE], [Rank.ACE, Rank.KING], [Rank.ACE, Rank.TWO]  # for a war
_SPENT = np.array([~np.isin(RANKS, saved) for saved in _SAVED]) + 0.01  # [leaning, rank]


def leanings(history: History) -> Floats:
    """[leaning, row, rank] The odds of each pick."""
    hands = history.their_hands
    place = (hands @ UP_TO - hands / 2) / total(hands)[:, None]  # [row, rank] from 0 to 1
    low, lowest, high, highest = place <= 0.5, place <= 0.3, place >= 0.5, place >= 0.7
    middle, either_end = abs(place - 0.5) <= 0.25, abs(place - 0.5) >= 0.25

    any_rank = np.sign(hands)[None]
    tilted = hands * np.exp(_TILTS[:, None, None] * place)
    banded = hands * (np.stack([low, lowest, high, highest, middle, either_end]) + _OUT_OF_BAND)
    saving = hands * _SPENT[:, None]
    return shares(np.concatenate([any_rank, tilted, banded, saving], dtype=np.float32))
