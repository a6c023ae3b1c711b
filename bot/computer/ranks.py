"""Piles as rows of 13 counts, from the 2 in column 0 to the Ace. Suits play no part."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards import Rank, Suit
from bot.engine.rules import Mode

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

RANKS = tuple(Rank)
COLUMNS = np.arange(len(RANKS))
ONE_CARD = np.eye(len(RANKS), dtype=np.float32)
UP_TO = np.triu(np.ones_like(ONE_CARD))  # counts @ UP_TO is their running total
# [rank, rank] 1 where the first takes the second, -1 where it is taken, 0 for a tie.
DUEL = np.array(
    [[Mode.OPEN.beats(a, b) - Mode.OPEN.beats(b, a) for b in RANKS] for a in RANKS], np.float32
)
_ONES = np.ones(len(RANKS), np.float32)


def columns_of(cards: Iterable[int]) -> Ints:
    return np.frombuffer(bytes(cards), np.uint8).astype(np.intp) // len(Suit)


def tally(piles: Sequence[Sequence[int]]) -> Floats:
    """[pile, rank] How many cards."""
    rows = np.repeat(np.arange(len(piles)), list(map(len, piles)))
    cells = rows * len(RANKS) + columns_of(b"".join(map(bytes, piles)))
    counts = np.bincount(cells, minlength=len(piles) * len(RANKS))
    return counts.reshape(-1, len(RANKS)).astype(np.float32)


def total(counts: Floats) -> Floats:
    """The sum over ranks. On so short an axis, a product is several times faster than `sum`."""
    return counts @ _ONES


def shares(weights: Floats) -> Floats:
    """Each row scaled to sum to 1. An empty row stays empty."""
    return weights / np.maximum(total(weights), 1e-20)[..., None]
