"""The belief that the opponent knows my mix, and answers it.

My past mixes would cost too much to work out again, but the cards that I played are samples of
them. A reader's card does better against the one I picked than against the rest of my hand.
"""

import numpy as np

from bot.computer.history import History
from bot.computer.ranks import DUEL, shares
from bot.computer.value import logistic

INSIGHT = 0.8  # the log odds that a reader gives a card for each point of edge
FADING = 0.97  # what a step's evidence keeps of its weight with each later step


def suspicion(history: History) -> float:
    """Even odds at the first step, and from there by Bayes' rule against pure luck."""
    past = slice(history.length)
    # [step, rank] How each of their ranks fares against my pick, and against any card I held.
    against_pick = DUEL.T[history.my_picks]
    against_hand = shares(history.my_hands[past]) @ DUEL.T
    reading = shares(history.luck[past] * np.exp(INSIGHT * (against_pick - against_hand)))
    fit = np.log(history.picked(reading) / history.picked(history.luck))  # [step]
    return float(logistic(fit @ history.relevance(FADING)))
