"""What a pick was worth, if both players go on soundly."""

import numpy as np
from msgspec import Struct

from bot.coach.reasons import PickReason, reason_for
from bot.computer.equilibrium import solve
from bot.computer.payoffs import Payoffs
from bot.computer.ranks import RANKS, shares, tally
from bot.engine.cards import Card, rank_of
from bot.engine.views import SeatView

_OFTEN = 0.5  # advice is a rank that a sound player picks at least this share as often as any


class Comparison(Struct, frozen=True):
    """A card played, beside the one to advise."""

    view: SeatView
    played: Card
    better: Card
    chance: float  # to win, before the pick
    cost: float  # in chance to win; 0 if the card played was as good as any
    random_cost: float  # what any card of the hand would have cost, on average

    @property
    def round(self) -> int:
        return self.view.rounds + 1

    @property
    def reason(self) -> PickReason:
        return reason_for(self.view, rank_of(self.played), rank_of(self.better))


def compare(view: SeatView, played: Card) -> Comparison:
    """Each rank meets a sound opponent's whole mix of picks, never the card that came."""
    payoffs = Payoffs(view)
    chances = payoffs.against("sound")
    mine, theirs = solve(chances), solve(-chances.T)
    worth = chances @ theirs
    my_cards, their_cards = shares(tally([view.hand, view.their_hand]))
    # The ranks of a sound mix are equally good against that opponent, so a careless one decides.
    if_careless = chances @ their_cards[payoffs.theirs]
    best = np.where(mine >= _OFTEN * mine.max(), if_careless, -1).argmax()
    ranks = [RANKS[column] for column in payoffs.mine]
    better = next(card for card in view.hand if rank_of(card) is ranks[best])
    costs = np.maximum(worth[best] - worth, 0)
    cost, random_cost = costs[ranks.index(rank_of(played))], costs @ my_cards[payoffs.mine]
    return Comparison(view, played, better, float(worth[best]), float(cost), float(random_cost))
