"""Prints the computer's scores and its speed: python -m benchmarks.computer [part ...]"""

import argparse
from itertools import cycle
from random import Random
from time import perf_counter

import numpy as np

from benchmarks.computer import held_out, sparring
from benchmarks.computer.arena import USUAL_RULES, Player, computer, play, score
from bot.computer import choose, warm_up
from bot.engine.reveal import seat_view
from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.seats import GUEST
from bot.engine.views import SeatView

EASY, NORMAL, HARD = map(computer, Level)
TIMED_GAMES = 50


def levels(games: int) -> None:
    _row("hard, normal", score(HARD, NORMAL, games))
    _row("normal, easy", score(NORMAL, EASY, games))
    _row("newcomer, easy", score(sparring.newcomer, EASY, games))
    _row("at_random, easy", score(sparring.at_random, EASY, games))


def basics(games: int) -> None:
    fixed = sparring.highest, sparring.lowest, sparring.greedy_counter
    _hard_against(games, sparring.at_random, sparring.equilibrium, *fixed)
    _hard_against(games, sparring.newcomer, sparring.courtier)


def unseen(games: int) -> None:
    _hard_against(games, *held_out.HABITS)


def habits(games: int) -> None:
    _hard_against(games, sparring.median, sparring.alternating, sparring.climbing)
    _hard_against(games, sparring.copy_last, sparring.beat_last, sparring.win_stay, sparring.bold)


def wars(games: int) -> None:
    """Loose picks outside a war, crossed with ways to fight one."""
    styles = sparring.highest, sparring.top_three, sparring.greedy_counter, sparring.lowest
    _row("usually", *(style.__name__ for style in styles))
    for usual in sparring.any_rank, sparring.leans_low, sparring.leans_high, sparring.saves_aces:
        scores = (score(HARD, sparring.two_minds(usual, style), games) for style in styles)
        _row(usual.__name__, *scores)


def rules(games: int) -> None:
    opponents = sparring.at_random, sparring.equilibrium
    for rounds, ending in zip((1, 5, 26, 0), cycle(Ending)):
        terms = Rules(Mode.OPEN, rounds, ending)
        scores = (score(HARD, opponent, games, terms) for opponent in opponents)
        _row(f"{rounds} rounds, {ending}", *scores)


def speed(games: int) -> None:
    """Hard's time for a decision, over the positions of real games."""

    def milliseconds(view: SeatView) -> float:
        started_at = perf_counter()
        choose(view, Level.HARD, 0)
        return (perf_counter() - started_at) * 1000

    warm_up()
    states = (play((NORMAL, HARD), USUAL_RULES, Random(seed)) for seed in range(TIMED_GAMES))
    views = [seat_view(game, GUEST) for state in states for game in state if not game.outcome]
    median, slow = np.percentile([milliseconds(view) for view in views], [50, 99])
    _row(f"median {median:.2f} ms", f"p99 {slow:.2f} ms")


def _hard_against(games: int, *opponents: Player) -> None:
    for opponent in opponents:
        _row(f"hard, {opponent.__name__}", score(HARD, opponent, games))


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    every_part = basics, levels, unseen, habits, wars, rules, speed
    parts = {part.__name__: part for part in every_part}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in options.parts:
        print(f"\n{name}")
        parts[name](options.games)


if __name__ == "__main__":
    main()
