"""Measures whether a review is true: `python -m benchmarks.review [part ...]`.

The coach was tuned on other seeds than `SEED`.
"""

import argparse
from collections.abc import Callable, Iterator
from random import Random
from statistics import correlation, fmean, quantiles, stdev
from time import process_time

import numpy as np
from msgspec.structs import replace

from benchmarks.computer import sparring
from benchmarks.computer.arena import USUAL_RULES, Player, Score, computer, play, score
from benchmarks.computer.sparring import at_random, equilibrium, newcomer, two_minds
from benchmarks.odds import calibration
from bot.coach.habits import Habit, plainest, tells_in
from bot.coach.picks import Comparison, compare
from bot.coach.review import Review, costliest, study, sum_up
from bot.engine.cards import Card, rank_of
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.game import Game, deal, step
from bot.engine.replay import replay
from bot.engine.reveal import seat_view
from bot.engine.rules import Level
from bot.engine.seats import GUEST, HOST, Pair, Seat
from bot.ui.art.review import review_chart

SEED = "review"
NORMAL = computer(Level.NORMAL)
PLAYERS: dict[str, Player] = {
    "Easy": computer(Level.EASY),
    "at_random": at_random,
    "Normal": NORMAL,
    "equilibrium": equilibrium,
}
HABITS: dict[str, tuple[Player, Habit | None]] = {
    "lowest": (sparring.lowest, Habit.LOWEST),
    "highest": (sparring.highest, Habit.HIGHEST),
    "median": (sparring.median, Habit.MIDDLE),
    "alternating": (sparring.alternating, Habit.ALTERNATING),
    "climbing": (sparring.climbing, Habit.CLIMBING),
    "copy_last": (sparring.copy_last, Habit.COPYING),
    "beat_last": (sparring.beat_last, Habit.TOPPING),
    "win_stay": (sparring.win_stay, Habit.REPEATING_A_WIN),
    "highest in wars": (newcomer, Habit.HIGHEST_IN_WAR),
    "lowest in wars": (two_minds(at_random, sparring.lowest), Habit.LOWEST_IN_WAR),
    "at_random": (at_random, None),
    "any_rank": (sparring.any_rank, None),
}


def finished(players: Pair[Player], games: int, part: str) -> Iterator[Game]:
    for number in range(games):
        *_, last = play(players, USUAL_RULES, Random(f"{SEED}:{part}:{number}"))
        yield last


def result(game: Game) -> float:
    assert game.outcome
    return {HOST: 1.0, GUEST: 0.0, None: 0.5}[game.outcome.winner]


def reviewed(game: Game) -> Review:
    return sum_up([study(pick) for pick in replay(game, HOST, had_clock=False)], result(game))


def mean(values: list[float]) -> Score:
    return Score(fmean(values), 1.96 * stdev(values) / len(values) ** 0.5)


def chart(games: int) -> None:
    """Both charts of games between equilibrium players, at the opening of every fourth round."""
    points = [
        (study(pick).chance, result(game))
        for number, game in enumerate(finished((equilibrium, equilibrium), 4 * games, "chart"))
        for pick in replay(game, HOST, had_clock=False)
        if not pick.view.wars and pick.view.rounds % 4 == number % 4
    ]
    points += [(1 - chance, 1 - won) for chance, won in points]
    print("| Band | Positions | Mean chance | Won |\n|---|---|---|---|")
    for tenth, (size, said, won) in enumerate(calibration(*np.array(points).T)):
        print(f"| {10 * tenth}-{10 * tenth + 10}% | {size:,.0f} | {said:.1%} | {won:.1%} |")


def scores(games: int) -> None:
    """Each player against Normal."""
    print("| Player | Mean score | Correlation with the result |\n|---|---|---|")
    for name, player in PLAYERS.items():
        played = list(finished((player, NORMAL), games, "scores"))
        marks = [reviewed(game).score or 0 for game in played]
        link = f"{correlation(marks, [*map(result, played)]):+.2f}" if stdev(marks) else "-"
        print(f"| {name} | {mean(marks)} | {link} |")


def advice(games: int) -> None:
    """A random player against Normal."""
    players = at_random, NORMAL
    kept, taken = (
        [100 * second_tries(players, Random(f"{SEED}:advice:{n}"), heeds) for n in range(games)]
        for heeds in (False, True)
    )
    gain = mean([after - before for before, after in zip(kept, taken, strict=True)])
    print("| Keeps its picks | Takes the advice | Gain |\n|---|---|---|")
    print(f"| {mean(kept)} | {mean(taken)} | {gain} |")


def second_tries(players: Pair[Player], rng: Random, heeds: bool) -> float:
    """The host's result after going back to a pick that its review names, up to three times.

    Each time it goes to the earliest one that it has not yet passed, and plays on with fresh luck.
    The opponent picks afresh too, so that nothing is gained from having seen their card.
    """

    def card(game: Game, seat: Seat) -> Card:
        view = seat_view(game, seat)
        rank = players[seat](view, rng)
        return next(held for held in view.hand if rank_of(held) is rank)

    def play_on(game: Game) -> Game:
        while not game.outcome:
            mine = card(game, HOST)
            path.append((game, compare(seat_view(game, HOST), mine)))
            game = step(game, (mine, card(game, GUEST)))
        return game

    path: list[tuple[Game, Comparison]] = []
    last = play_on(deal(USUAL_RULES, Chance(rng.randbytes(SECRET_BYTES))))
    passed = 0
    for _ in range(3):
        named = costliest([pick for _, pick in path])
        ahead = [place for place in range(passed, len(path)) if path[place][1] in named]
        if not ahead:
            break
        passed = ahead[0] + 1
        game, pick = path[ahead[0]]
        del path[passed:]
        game = replace(game, chance=Chance(rng.randbytes(SECRET_BYTES)))
        last = play_on(step(game, (pick.better if heeds else pick.played, card(game, GUEST))))
    return result(last)


def habits(games: int) -> None:
    """Each player against Normal. For a random player, naming any habit is a false claim."""
    print("| Player | Habit | Named in |\n|---|---|---|")
    for name, (player, habit) in HABITS.items():
        named = []
        for game in finished((player, NORMAL), games, "habits"):
            picks = replay(game, HOST, had_clock=False)
            tells = plainest(tell for pick in picks for tell in tells_in(pick.view, pick.card))
            named.append(100 * any(habit in (None, tell.habit) for tell in tells))
        print(f"| {name} | {habit.name if habit else 'any'} | {mean(named)} |")
    highest_in_wars = score(newcomer, at_random, 10 * games, seed=16)
    print(f"\nThe highest card in wars, against random play: {highest_in_wars}")


def cost(games: int) -> None:
    """Processor time, for games that last all 52 rounds."""
    totals, slices, charts = [], [], []
    for game in finished((equilibrium, equilibrium), games // 4, "cost"):
        if len(game.history) < USUAL_RULES.rounds:
            continue
        notes, marks = [], [process_time()]
        for pick in replay(game, HOST, had_clock=False):
            notes.append(study(pick))
            marks.append(process_time())
        review = sum_up(notes, result(game))
        marks.append(process_time())
        review_chart(review, HOST)
        charts.append(process_time() - marks[-1])
        totals.append(marks[-1] - marks[0] + charts[-1])
        slices += np.diff(marks).tolist()
    print("| Work | Median ms | 99th percentile | Most |\n|---|---|---|---|")
    for name, times in (("A review", totals), ("Its chart", charts), ("Between pauses", slices)):
        cuts = quantiles(times, n=100, method="inclusive")
        print(f"| {name} | {1e3 * cuts[49]:.1f} | {1e3 * cuts[98]:.1f} | {1e3 * max(times):.1f} |")


PARTS: dict[str, Callable[[int], None]] = {
    part.__name__: part for part in (chart, scores, advice, habits, cost)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, default=400, help="scales every sample")
    arguments = parser.parse_args()
    for name in arguments.parts or PARTS:
        PARTS[name](arguments.games)
        print(flush=True)
