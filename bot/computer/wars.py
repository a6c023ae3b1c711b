"""Ways in which a person might fight a war, whatever they do the rest of the time."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.computer.history import History
from bot.computer.ranks import COLUMNS, DUEL, RANKS, Floats, Ints, shares, total
from bot.engine.cards import Rank
from bot.engine.rules import FACE_DOWN

ANY_CARD, AS_USUAL = 0.32, 0.28  # the prior beliefs that a war is not fought by any merit
STRICT, LOOSE = 0.02, 0.55  # how often a card is passed over by one who goes by merit
_SLIP = 0.03  # so that one odd pick rules no style out
_MOST_HIDDEN = 0.8  # for a hand that was refilled in mid-war
_TWO, _ACE = RANKS.index(Rank.TWO), RANKS.index(Rank.ACE)


class Style(NamedTuple):
    prior: float
    is_keen: bool  # whether it fights to win
    odds: Floats  # [row, rank]


class Merit(NamedTuple):
    against: Callable[[Floats], Floats]  # from my hands to how they like each [row, rank]
    is_keen: bool
    priors: dict[float, float]  # by how often a card is passed over


def highest(mine: Floats) -> Floats:
    return np.zeros_like(mine) + COLUMNS


def lowest(mine: Floats) -> Floats:
    return -highest(mine)


def best_odds(mine: Floats) -> Floats:
    return mine @ DUEL.T


def beats_most(mine: Floats) -> Floats:
    return mine @ (DUEL.T > 0)


def ambush(mine: Floats) -> Floats:
    """A 2 if I may hold an Ace, or else the highest."""
    merits = highest(mine)
    merits[mine[:, _ACE] > 0, _TWO] = len(RANKS)
    return merits


MERITS = (
    Merit(highest, is_keen=True, priors={STRICT: 0.13, LOOSE: 0.06}),
    Merit(best_odds, is_keen=True, priors={STRICT: 0.03, LOOSE: 0.015}),
    Merit(beats_most, is_keen=True, priors={STRICT: 0.03, LOOSE: 0.015}),
    Merit(ambush, is_keen=True, priors={STRICT: 0.03, LOOSE: 0.01}),
    Merit(lowest, is_keen=False, priors={STRICT: 0.04, LOOSE: 0.04}),
)


def styles(history: History, rows: Ints, usual: Floats) -> list[Style]:
    """Every style in those rows. `usual` has their odds as if there were no war."""
    hands, mine, luck = history.their_hands[rows], history.my_hands[rows], history.luck[rows]
    # A past row's hand still has its face-down cards in it. A guess at the hand now has none.
    face_down = FACE_DOWN * history.wars[rows] * (rows < history.length)
    hidden = np.minimum(face_down / total(hands), _MOST_HIDDEN)[:, None]

    def slipping(odds: Floats) -> Floats:
        return odds + _SLIP * (luck - odds)

    found = [
        Style(ANY_CARD, is_keen=False, odds=luck),
        Style(AS_USUAL, is_keen=False, odds=slipping(usual + hidden * (luck - usual))),
    ]
    for merit in MERITS:
        liking = merit.against(mine) - COLUMNS / 100  # of two equals, the cheaper
        is_better = liking[:, :, None] < liking[:, None]  # [row, rank, other rank]
        better_cards = total(is_better * hands[:, None])  # [row, rank]
        for passing, prior in merit.priors.items():
            # They go down their cards from the best, and play the first that they do not miss.
            missed = 1 - (1 - hidden) * (1 - passing)
            odds = shares(missed**better_cards * (1 - missed**hands))
            found.append(Style(prior, merit.is_keen, slipping(odds)))
    return found
