"""Prints the constants of bot/engine/odds.py: `python -m tools.fit_odds {worth,weights}`.

The weights rest on the worth, so paste that in first. Neither uses the benchmark's seed.
"""

import argparse

import numpy as np

from benchmarks.odds import Array, Position, sample
from bot.engine import odds
from bot.engine.cards import Rank, Suit
from bot.engine.rules import DEFAULT_RULES, Ending, Mode, Rules
from bot.engine.seats import HOST

FITTED_LIMITS = (0, 0, 5, 10, 25, 26, 52, 100, 200, 400)


def expected_holding(position: Position) -> Array:
    """How many cards of each rank the host can be expected to hold."""
    host, guest = (
        np.bincount([card // len(Suit) for card in pile], minlength=len(Rank)).astype(float)
        for pile in position.known
    )
    unplaced = len(Suit) - host - guest
    holding: Array = host + unplaced * (position.counts[HOST] - host.sum()) / max(unplaced.sum(), 1)
    return holding


def fit_worth(games: int) -> None:
    """Least squares of the result on the cards held, in games with no limit."""
    drawn = sample(DEFAULT_RULES[Mode.CLASSIC], 3 * games, "worth")
    rows = np.array([(*expected_holding(position), result) for position, result, _ in drawn])
    worth = np.linalg.lstsq(rows[:, :-1] - len(Suit) / 2, rows[:, -1] - 0.5)[0]
    # The lowest ranks fit within noise of nothing, but a share needs every card to count.
    thousandths = np.maximum.accumulate(np.maximum(np.rint(1000 * worth), 1))
    print(f"WORTH = {tuple(map(int, thousandths))}")


def fit_weights(games: int) -> None:
    """Logistic regression of the result on each signal at each stage."""
    for ending in Ending:
        rows, results = [], []
        for seed, limit in enumerate(FITTED_LIMITS):
            rules = Rules(Mode.CLASSIC, limit, ending)
            for position, result, _ in sample(rules, games // 4, f"weights{seed}"):
                _, rounds, counts, known, wars = position
                if abs(edge := odds.blind_edge(rules, rounds, counts[HOST], wars)) < 1:
                    signals = odds.signals(edge, counts, known)
                    rows.append(np.outer(signals, odds.stages(rules, rounds)).ravel())
                    results.append(result)
        weights = without_negatives(np.array(rows), np.array(results)).reshape(3, 3).round(3)
        print(f"Ending.{ending.name}: {tuple(map(tuple, weights.tolist()))},")


def without_negatives(inputs: Array, results: Array) -> Array:
    """Drop inputs until no weight is negative, so that a better card can never lower the odds."""
    kept = np.ones(inputs.shape[1], dtype=bool)
    while True:
        weights = np.zeros(len(kept))
        weights[kept] = logistic_regression(inputs[:, kept], results)
        if weights.min() >= 0:
            return weights
        kept[weights.argmin()] = False


def logistic_regression(inputs: Array, results: Array) -> Array:
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):  # Newton's method, which settles in about eight
        fitted = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = (inputs.T * (fitted * (1 - fitted))) @ inputs
        weights += np.linalg.solve(curvature, inputs.T @ (results - fitted))
    return weights


FITS = {"worth": fit_worth, "weights": fit_weights}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("constant", choices=FITS)
    parser.add_argument("--games", type=int, default=20_000, help="scales every sample")
    arguments = parser.parse_args()
    FITS[arguments.constant](arguments.games)
