"""Prints the computer's scores and its speed: python -m benchmarks.computer [part ...]"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import cycle
from math import hypot
from random import Random
from statistics import fmean
from time import process_time

import numpy as np

from benchmarks.computer import held_out, sparring
from benchmarks.computer.arena import USUAL_RULES, Player, Score, computer, play, score
from bot.computer import choose, strategy, warm_up
from bot.computer.ranks import RANKS
from bot.engine.reveal import seat_view
from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.seats import GUEST
from bot.engine.views import SeatView

EASY, NORMAL, HARD = computer(Level.EASY), computer(Level.NORMAL), computer(Level.HARD)
TIMED_GAMES = 50
SEED = 2  # kept for reporting: tune on another

Scorer = Callable[..., Score]  # `score`, with the number of games and the seed filled in


def reader(score: Scorer) -> None:
    """How far Hard can be learned by heart."""
    deal = next(play((HARD, HARD), USUAL_RULES, Random(SEED)))
    mix = strategy.hard(seat_view(deal, GUEST), np.random.default_rng(SEED))
    _row(f"likeliest first card, {RANKS[mix.argmax()].symbol}", f"{mix.max():.1%}")
    _row("reader, hard", score(sparring.reader, HARD))


def basics(score: Scorer) -> None:
    _hard_against(score, sparring.at_random, sparring.newcomer, sparring.courtier)
    _hard_against(score, sparring.equilibrium)


def levels(score: Scorer) -> None:
    _row("hard, normal", score(HARD, NORMAL))
    _row("normal, easy", score(NORMAL, EASY))
    _row("newcomer, easy", score(sparring.newcomer, EASY))
    _row("at_random, easy", score(sparring.at_random, EASY))


def unseen(score: Scorer) -> None:
    scores = _hard_against(score, *held_out.HABITS)
    margin = hypot(*(each.margin for each in scores)) / len(scores)
    _row("mean", Score(fmean(each.mean for each in scores), margin))


def habits(score: Scorer) -> None:
    plain = sparring.highest, sparring.lowest, sparring.median, sparring.greedy_counter
    patterns = sparring.alternating, sparring.climbing, sparring.win_stay
    _hard_against(score, *plain, *patterns, sparring.copy_last, sparring.beat_last)


def wars(score: Scorer) -> None:
    """Loose picks outside a war, crossed with ways to fight one."""
    styles = sparring.highest, sparring.top_three, sparring.greedy_counter, sparring.lowest
    _row("usually", *(style.__name__ for style in styles))
    for usual in sparring.any_rank, sparring.leans_low, sparring.leans_high, sparring.saves_aces:
        _row(usual.__name__, *(score(HARD, sparring.two_minds(usual, style)) for style in styles))


def rules(score: Scorer) -> None:
    opponents = sparring.at_random, sparring.equilibrium, sparring.reader
    _row("hard, under", *(opponent.__name__ for opponent in opponents))
    for rounds, ending in zip((1, 5, 26, 0), cycle(Ending)):
        terms = Rules(Mode.OPEN, rounds, ending)
        scores = (score(HARD, opponent, rules=terms) for opponent in opponents)
        _row(f"{rounds} rounds, {ending}", *scores)


def speed(score: Scorer) -> None:
    """Hard's processor time for a decision, over the positions of real games."""

    def milliseconds(view: SeatView) -> float:
        started_at = process_time()
        choose(view, Level.HARD, 0)
        return (process_time() - started_at) * 1000

    warm_up()
    states = (play((NORMAL, HARD), USUAL_RULES, Random(seed)) for seed in range(TIMED_GAMES))
    views = [seat_view(game, GUEST) for state in states for game in state if not game.outcome]
    median, slow = np.percentile([milliseconds(view) for view in views], [50, 99])
    _row(f"median {median:.2f} ms", f"p99 {slow:.2f} ms")


def _hard_against(score: Scorer, *opponents: Player) -> list[Score]:
    scores = []
    for opponent in opponents:
        scores.append(score(HARD, opponent))
        _row(f"hard, {opponent.__name__}", scores[-1])
    return scores


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    every_part = reader, basics, levels, unseen, habits, wars, rules, speed
    parts = {part.__name__: part for part in every_part}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--games", type=int, default=1000, help="for each score")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.games < 2:
        parser.error("a margin of error takes at least 2 games")
    for name in options.parts:
        print(f"\n{name}")
        parts[name](partial(score, games=options.games, seed=options.seed))


if __name__ == "__main__":
    main()
