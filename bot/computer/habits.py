"""Bayes' rule over how the opponent picks outside wars.

Each hypothesis is a cue with one habit for each of its situations. A habit is pure luck, a leaning,
or a firm habit with a rate of slipping. A fit is the log odds of their picks, over those by luck.
"""

import numpy as np

from bot.computer.firm_habits import FirmHabits
from bot.computer.history import History
from bot.computer.leanings import leanings
from bot.computer.ranks import RANKS, Floats, Ints
from bot.computer.situations import Situations

FADING = 0.98  # what a step's evidence keeps of its weight with each later step
SLIPS = np.array([0.04, 0.45], np.float32)  # [slip] how often a firm habit gives way to luck
LUCK, LEANING, FIRM = 0.45, 0.25, 0.3  # the prior belief in each kind of habit
_NEGLIGIBLE = -25  # log odds are floored here, as subnormal floats are slow


def usual_odds(history: History, rows: Ints) -> tuple[Floats, float]:
    """[row, rank] The odds of each pick in those rows, and the fit of all hypotheses together."""
    situations, firm, leaning = Situations.of(history), FirmHabits.of(history), leanings(history)
    weights = situations.covers[:, : history.length] * history.relevance(FADING)
    firm_fit = _firm_fit(history, firm, weights)  # [situation, slip, habit]
    lifts = history.picked(leaning) / history.picked(history.luck)  # [leaning, step]
    leaning_fit = weights @ np.log(lifts).T  # [situation, leaning]

    # Weigh the habits within each situation, on the scale of its best fit.
    best = np.maximum(firm_fit.max((1, 2)), leaning_fit.max(1)).clip(0)  # [situation]
    by_firm = _likelihood(firm_fit, best[:, None, None])
    by_firm *= firm.prior * (FIRM / len(SLIPS))
    by_leaning = _likelihood(leaning_fit, best[:, None]) * (LEANING / len(leaning))
    by_luck = _likelihood(np.zeros_like(best), best) * LUCK
    by_any = by_firm.sum((1, 2)) + by_leaning.sum(1) + by_luck  # [situation]

    # Then the cues, by how well their situations fit.
    cue_fit = np.bincount(situations.cues, np.log(by_any) + best)  # [cue]
    by_cue = np.exp(cue_fit.clip(cue_fit.max() + _NEGLIGIBLE)) * situations.prior
    worth = by_cue[situations.cues] / by_cue.sum() / by_any  # [situation]
    sway = (situations.covers.T[rows] * worth).astype(np.float32)  # [row, situation]

    # Each habit votes as strongly as it is believed. A slip is a vote for luck.
    firm_belief = sway @ by_firm.swapaxes(0, 1)  # [slip, row, habit]
    luck_belief = sway @ by_luck + SLIPS @ firm_belief.sum(-1)  # [row]
    leaning_belief = (sway @ by_leaning).T  # [leaning, row]
    odds = (
        _votes(firm.picks[rows], (firm_belief * (1 - SLIPS)[:, None, None]).sum(0))
        + (leaning_belief[..., None] * leaning[:, rows]).sum(0)
        + luck_belief[:, None] * history.luck[rows]
    )
    return odds, float(np.log(by_cue.sum()))


def _firm_fit(history: History, firm: FirmHabits, weights: Floats) -> Floats:
    """[situation, slip, habit], from the weights of each [situation, step]."""
    slips, weights = SLIPS[:, None], weights[:, None]
    hits = firm.picks[: history.length] == history.their_picks[:, None].astype(np.int8)
    hit_over_miss = np.log1p((1 - slips) / (slips * history.picked(history.luck)))  # [slip, step]
    fit: Floats = (weights * hit_over_miss) @ hits.astype(np.float32)
    fit += (weights * np.log(slips)).sum(-1, keepdims=True)  # as if every step were a miss
    return fit


def _likelihood(fit: Floats, best: Floats) -> Floats:
    """Overwrites the fit, as fresh arrays of this size cost page faults."""
    fit -= best
    return np.exp(fit.clip(_NEGLIGIBLE, out=fit), out=fit)


def _votes(picks: Ints, beliefs: Floats) -> Floats:
    """From [row, habit] to [row, rank]: the belief in the habits that pick that rank."""
    cells = picks + len(RANKS) * np.arange(len(picks))[:, None]
    votes = np.bincount(cells.ravel(), beliefs.ravel(), len(picks) * len(RANKS))
    return votes.reshape(len(picks), len(RANKS)).astype(float)
