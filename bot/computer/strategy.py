"""How each level spreads its chances over the 13 ranks."""

import math

import numpy as np
from numpy.random import Generator

from bot.computer.equilibrium import solve
from bot.computer.forecast import Forecast, forecast
from bot.computer.history import History
from bot.computer.payoffs import Payoffs
from bot.computer.ranks import COLUMNS, ONE_CARD, Floats, shares, tally
from bot.engine.views import SeatView

TIMIDITY = 0.25  # how strongly Easy holds back its good cards in a war
MISTAKES = 0.4  # the share of Normal's picks that are left to chance
LEAST_TRUST, MOST_TRUST = 0.9, 0.98  # Hard's faith in its forecast
CONVINCING = 4  # the evidence that takes it three quarters of the way from one to the other
WARY_TRUST = 0.4  # what is left of it against someone who surely answers Hard's mix
CAUTION = 0.25  # keeps Hard trying where a loose opponent would already be lost


def easy(view: SeatView, rng: Generator) -> Floats:
    """Any card, though it hates to risk a good one in a war."""
    hand = tally([view.hand])[0]
    return shares(hand * np.exp(-TIMIDITY * COLUMNS) if view.wars else hand)


def normal(view: SeatView, rng: Generator) -> Floats:
    """Counts cards, but takes the opponent's pick for luck, and often slips."""
    payoffs = Payoffs(view)
    mine, theirs = shares(tally([view.hand, view.their_hand]))
    best = payoffs.mine[(payoffs.against("sound") @ theirs[payoffs.theirs]).argmax()]
    mix: Floats = (1 - MISTAKES) * ONE_CARD[best] + MISTAKES * mine
    return mix


def hard(view: SeatView, rng: Generator) -> Floats:
    """The best mix against someone who either follows the forecast or finds the best reply."""
    payoffs = Payoffs(view)
    sound = payoffs.against("sound")
    careless, keen = payoffs.against("careless"), payoffs.against("keen")
    guess = forecast(History.of(view, rng))
    trust = _trust(guess, is_war=view.wars > 0)
    loose = guess.keenness * keen + (1 - guess.keenness) * careless
    if_right = (CAUTION * sound + (1 - CAUTION) * loose) @ guess.odds[payoffs.theirs]
    return payoffs.by_rank(solve(trust * if_right[:, None] + (1 - trust) * sound))


def _trust(guess: Forecast, is_war: bool) -> float:
    conviction = math.tanh(max(guess.evidence, 0) / CONVINCING)
    trust = LEAST_TRUST + (MOST_TRUST - LEAST_TRUST) * conviction
    # In a war the face-down cards hide part of the hand, and so of the mix.
    return trust if is_war else trust + guess.suspicion * (WARY_TRUST - trust)
