"""Scores the live odds on games that the fit never saw: `python -m benchmarks.odds`."""

import argparse
from collections.abc import Iterator
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine import odds, reveal
from bot.engine.cards import DECK, Pile
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.game import deal, flip
from bot.engine.rules import Ending, Mode, Rules
from bot.engine.seats import GUEST, HOST, Pair

Array = NDArray[np.float64]

SCORED_LIMITS = (0, 1000, 100, 26, 5)


class Position(NamedTuple):
    """The arguments of `host_odds`."""

    rules: Rules
    rounds: int
    counts: Pair[int]
    known: Pair[Pile]
    wars: int


def sample_rate(rules: Rules) -> float:
    """Neighbouring steps say much the same, so a long game is only sampled."""
    return min(max(0.05, 5 / rules.rounds), 1) if rules.rounds else 0.05


def play(rules: Rules, random: Random) -> tuple[list[Position], float]:
    """Positions drawn evenly from one game, and the host's score in it."""
    rate = sample_rate(rules)
    game = deal(rules, Chance(random.randbytes(SECRET_BYTES)))
    positions = []
    while not game.outcome:
        if random.random() < rate:
            known = game.known(HOST), game.known(GUEST)
            counts = reveal.counts(game)
            positions.append(Position(rules, len(game.history), counts, known, game.wars))
        game = flip(game)
    return positions, {HOST: 1.0, GUEST: 0.0, None: 0.5}[game.outcome.winner]


def sample(rules: Rules, games: int, seed: str) -> Iterator[tuple[Position, float, int]]:
    """Positions, each with the host's score and the number of its game."""
    random = Random(f"{seed}:{rules.ending}:{rules.rounds}")
    for number in range(games):
        positions, result = play(rules, random)
        yield from ((position, result, number) for position in positions)


def score(games: int) -> None:
    """Print the Brier score under each set of rules, then how often each forecast came true."""
    print("| Ending | Limit | Brier | Card share | Both, padded | Calibration error | µs a call |")
    print("|---|---|---|---|---|---|---|")
    scored = [
        score_rules(Rules(Mode.CLASSIC, limit, ending), games)
        for ending in Ending
        for limit in SCORED_LIMITS
    ]
    print("\n| Forecast | Positions | Mean forecast | Host won |\n|---|---|---|---|")
    for tenth, (size, forecast, won) in enumerate(calibration(*np.hstack(scored))):
        print(f"| {10 * tenth}-{10 * tenth + 10}% | {size:,.0f} | {forecast:.1%} | {won:.1%} |")


def score_rules(rules: Rules, games: int) -> Array:
    """Print one row of scores, and return the forecasts above the results."""
    positions, results, numbers = zip(*sample(rules, games, "score"), strict=True)
    started = process_time()
    forecasts = np.array([odds.host_odds(*position) for position in positions])
    microseconds = 1e6 * (process_time() - started) / len(positions)
    won = np.array(results)
    shares = np.array([position.counts[HOST] / len(DECK) for position in positions])
    errors, share_errors = (forecasts - won) ** 2, (shares - won) ** 2
    padded = "-"
    if rules.rounds:
        # One forecast for every round of the limit; those after the game's end are all correct.
        starts = [not each.wars and each.rounds < rules.rounds for each in positions]
        slots = games * rules.rounds * sample_rate(rules)
        padded = f"{errors[starts].sum() / slots:.4f}, {share_errors[starts].sum() / slots:.4f}"
    # Positions of one game share its result, so the margin counts games, not positions.
    margin = 1.96 * np.linalg.norm(np.bincount(numbers, errors - errors.mean())) / len(errors)
    sizes, said, happened = calibration(forecasts, won).T
    print(
        f"| {rules.ending} | {rules.rounds or 'none'} | {errors.mean():.4f} ± {margin:.4f} "
        f"| {share_errors.mean():.4f} | {padded} "
        f"| {np.average(abs(said - happened), weights=sizes):.1%} | {microseconds:.1f} |"
    )
    return np.array([forecasts, won])


def calibration(forecasts: Array, results: Array) -> Array:
    """For each tenth of the scale: its positions, their mean forecast and their mean result."""
    tenths = np.minimum(10 * forecasts, 9).astype(int)
    sizes = np.bincount(tenths)
    means = (np.bincount(tenths, values) / np.maximum(sizes, 1) for values in (forecasts, results))
    return np.column_stack([sizes, *means])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="for each set of rules")
    score(parser.parse_args().games)
