"""A Bayesian guess at the opponent's next pick.

Wars are judged apart, as many people pick idly until something is at stake.
"""

from dataclasses import dataclass

import numpy as np

from bot.computer import wars
from bot.computer.habits import usual_odds
from bot.computer.history import History
from bot.computer.ranks import Floats
from bot.computer.suspicion import suspicion


@dataclass(frozen=True)
class Forecast:
    odds: Floats  # [rank]
    evidence: float  # log odds of the picks so far, over their odds by pure luck
    keenness: float  # the belief that they fight wars to win
    suspicion: float  # the belief that they answer my mix


def forecast(history: History) -> Forecast:
    # The rows of interest: the wars so far, which show a style, then the step to come.
    fought = np.flatnonzero(history.wars[: history.length])
    rows = np.concatenate([fought, np.arange(history.length, len(history.steps))])
    usual, evidence = usual_odds(history, rows)
    prior, is_keen, by_style = map(np.array, zip(*wars.styles(history, rows, usual), strict=True))

    picks = history.their_picks[fought]
    seen = by_style[:, np.arange(len(fought)), picks]  # [style, war]
    belief = prior * (seen / history.luck[fought, picks]).prod(1)  # [style]
    evidence += np.log(belief.sum())
    belief /= belief.sum()

    odds = np.tensordot(belief, by_style, 1) if history.wars[-1] else usual  # [row, rank]
    return Forecast(odds[len(fought) :].mean(0), evidence, belief @ is_keen, suspicion(history))
