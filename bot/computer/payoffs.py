"""The next step as a matrix game: my ranks down the side, theirs along the top."""

import numpy as np

from bot.computer.positions import Positions, look_ahead
from bot.computer.ranks import RANKS, Floats, tally
from bot.computer.value import Opponent, chances, describe, load
from bot.engine.views import SeatView


class Payoffs:
    def __init__(self, view: SeatView) -> None:
        self.mine, self.theirs = map(np.flatnonzero, tally([view.hand, view.their_hand]))
        rows, columns = len(self.mine), len(self.theirs)
        self._after = look_ahead(view, self.mine.repeat(columns), np.tile(self.theirs, rows))
        self._scores = self._after.scores()
        self._inputs = self._describe(self._after)

    def against(self, opponent: Opponent) -> Floats:
        """My chance to win after each pair of picks, if that kind of opponent plays on."""
        estimates = chances(load(opponent), self._inputs)
        if opponent == "sound":
            # Between equals, both chairs have a say. One alone has errors that a reader can find.
            theirs = chances(load(opponent), self._describe(self._after.turned()))
            estimates = (estimates + 1 - theirs) / 2
        payoffs = np.where(np.isnan(self._scores), estimates, self._scores)
        return payoffs.reshape(len(self.mine), len(self.theirs))

    def by_rank(self, mix: Floats) -> Floats:
        """A mix of the rows, spread over all 13 ranks."""
        spread = np.zeros(len(RANKS))
        spread[self.mine] = mix
        return spread

    def _describe(self, positions: Positions) -> Floats:
        """[my rank, their rank, input] BLAS would wake its threads for one large product."""
        return describe(positions).reshape(len(self.mine), len(self.theirs), -1)
