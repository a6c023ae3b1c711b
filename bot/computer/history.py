"""The steps so far as arrays, seen from the opponent's chair.

A comment such as [row, rank] names an array's axes. There is a row for each past step, then one
for each guess at the hand that the opponent picks from now.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator

from bot.computer.ranks import DUEL, Floats, Ints, columns_of, shares, tally
from bot.engine.seats import other
from bot.engine.views import SeatView

GUESSES = 16  # at which of their cards are face down


@dataclass(frozen=True)
class History:
    their_hands: Floats  # [row, rank]
    my_hands: Floats  # [row, rank]
    steps: Ints  # [row] its place in time, which the guesses share
    wars: Ints  # [row] the ties before it in its round
    their_picks: Ints  # [step]
    my_picks: Ints  # [step]

    @classmethod
    def of(cls, view: SeatView, rng: Generator) -> "History":
        me, them, turns = view.seat, other(view.seat), view.turns
        guesses = [bytes(view.their_hand)]
        if view.wars:
            shuffles = rng.permuted(np.array([view.their_hand] * GUESSES, np.uint8), axis=1)
            guesses = [cards[: view.their_hand_size].tobytes() for cards in shuffles]
        mine_now = bytes(view.hand + view.face_down)
        return cls(
            their_hands=tally([turn.known[them] for turn in turns] + guesses),
            my_hands=tally([turn.known[me] for turn in turns] + [mine_now] * len(guesses)),
            steps=np.arange(len(turns) + len(guesses)).clip(max=len(turns)),
            wars=np.array([turn.wars for turn in turns] + [view.wars] * len(guesses)),
            their_picks=columns_of([turn.cards[them] for turn in turns]),
            my_picks=columns_of([turn.cards[me] for turn in turns]),
        )

    @property
    def length(self) -> int:
        return len(self.their_picks)

    @property
    def rounds(self) -> Ints:
        """[row] Its round, counted from the oldest one remembered."""
        return np.cumsum(self.wars == 0)[self.steps]

    @property
    def outcomes(self) -> Ints:
        """[step] 1 if they took it, -1 if I did, 0 for a tie."""
        return DUEL[self.their_picks, self.my_picks].astype(int)

    @cached_property
    def luck(self) -> Floats:
        """[row, rank] The odds of their pick if any card is as likely as another."""
        return shares(self.their_hands)

    def earlier(self, values: Ints, lag: int = 1) -> Ints:
        """From [step] to [row]: the value from `lag` steps before, or 0 if there is none."""
        return np.concatenate([np.zeros(lag, int), values])[self.steps]

    def picked(self, odds: Floats) -> Floats:
        """From [..., row, rank] to [..., step]: the odds of what they did pick."""
        return odds[..., self.steps[: self.length], self.their_picks]

    def relevance(self, fading: float) -> Floats:
        """[step] Its weight as evidence, which fades with each later step. Wars have none."""
        ages = np.arange(self.length, dtype=np.float32)[::-1]
        weights: Floats = fading**ages * (self.wars[: self.length] == 0)
        return weights
