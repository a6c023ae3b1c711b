"""Open War's step on many positions at once, so that every pair of picks can be tried."""

from dataclasses import dataclass

import numpy as np

from bot.computer.ranks import DUEL, ONE_CARD, Floats, Ints, tally, total
from bot.engine.rules import MAX_ROUNDS, WAR_COST
from bot.engine.seats import other
from bot.engine.views import SeatView

MY_HAND, THEIR_HAND, MY_WON, THEIR_WON, POT = range(5)
HANDS, WON = slice(MY_HAND, MY_WON), slice(MY_WON, POT)
MINE, THEIRS = slice(MY_HAND, POT, 2), slice(THEIR_HAND, POT, 2)


@dataclass(frozen=True)
class Positions:
    piles: Floats  # [pile, position, rank]
    rounds_left: Ints  # [position] the round in progress included
    floor: Ints  # [position]

    def take(self, which: Ints) -> "Positions":
        return Positions(self.piles.take(which, 1), self.rounds_left[which], self.floor[which])

    def turned(self) -> "Positions":
        """The same positions from the other chair."""
        piles = self.piles.copy()
        piles[MINE], piles[THEIRS] = self.piles[THEIRS], self.piles[MINE]
        return Positions(piles, self.rounds_left, self.floor)

    def play(self, mine: Ints, theirs: Ints) -> "Positions":
        """Turn up a rank from each hand. A tie stops short of laying cards face down."""
        piles = self.piles.copy()
        cards = ONE_CARD.take((mine, theirs), 0)
        piles[HANDS] -= cards
        pot = piles[POT] + cards[0] + cards[1]
        duel = DUEL[mine, theirs]
        piles[MY_WON] += pot * (duel > 0)[:, None]
        piles[THEIR_WON] += pot * (duel < 0)[:, None]
        piles[POT] = pot * (duel == 0)[:, None]
        refill(piles)
        return Positions(piles, self.rounds_left - (duel != 0), self.floor)

    def scores(self) -> Floats:
        """My score where the last step ended the game: 1, 0.5 or 0. Elsewhere NaN."""
        sizes = total(self.piles).round()
        mine, theirs = sizes[HANDS] + sizes[WON]
        fewest = np.minimum(mine, theirs)
        is_decided = (fewest <= self.floor) | ((self.rounds_left <= 0) & (mine != theirs))
        is_over = np.where(sizes[POT] > 0, fewest < WAR_COST, is_decided)
        return np.where(is_over, (np.sign(mine - theirs) + 1) / 2, np.nan)


def refill(piles: Floats) -> None:
    """Move each won pile whose hand is empty into that hand."""
    picked_up = piles[WON] * (total(piles[HANDS]) < 0.5)[..., None]
    piles[HANDS] += picked_up
    piles[WON] -= picked_up


def look_ahead(view: SeatView, mine: Ints, theirs: Ints) -> Positions:
    """The position after each pair of picks."""
    pot = view.face_up[0] + view.face_up[1] + view.face_down
    seen = tally((view.hand, view.their_hand, view.won[view.seat], view.won[other(view.seat)], pot))
    piles = seen[:, None].repeat(len(mine), 1)
    if hidden := len(view.their_hand) - view.their_hand_size:
        # Any card but the one they pick may be face down, so each puts a fraction in the pot.
        staked = (piles[THEIR_HAND] - ONE_CARD[theirs]) * (hidden / (len(view.their_hand) - 1))
        piles[THEIR_HAND] -= staked
        piles[POT] += staked
    rounds_left = view.rules.rounds - view.rounds if view.rules.rounds else MAX_ROUNDS
    now = Positions(
        piles, np.full(len(mine), rounds_left), np.full(len(mine), view.rules.ending.floor)
    )
    return now.play(mine, theirs)
