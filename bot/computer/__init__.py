"""The computer opponent in Open War. It sees one seat's view and nothing else."""

from numpy.random import default_rng

from bot.computer import strategy
from bot.computer.firm_habits import fallbacks
from bot.computer.ranks import RANKS
from bot.computer.value import OPPONENTS, load
from bot.engine.cards import Rank
from bot.engine.rules import Level
from bot.engine.views import SeatView

_STRATEGIES = {Level.EASY: strategy.easy, Level.NORMAL: strategy.normal, Level.HARD: strategy.hard}


def choose(view: SeatView, level: Level, seed: int) -> Rank:
    """A rank in `view.hand`, always the same for the same arguments."""
    rng = default_rng(abs(seed))
    return RANKS[rng.choice(len(RANKS), p=_STRATEGIES[level](view, rng))]


def warm_up() -> None:
    """Load the weights and build the lookup table now, so that no decision waits for them."""
    fallbacks()
    for opponent in OPPONENTS:
        load(opponent)
