"""Simulates leagues to show what the rating does. Run with `python -m benchmarks.ratings`."""

import random
from itertools import combinations
from statistics import correlation, mean

from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.standing import Standing, after_game
from bot.engine.terms import RANKED_GAMES_A_DAY

_GAMES_A_DAY = 5  # for each player of a league


class League:
    def __init__(self, players: int, *, limits_thrown_games: bool = True) -> None:
        self.standings = [Standing()] * players
        self._limits, self._thrown = limits_thrown_games, set[tuple[int, int, int]]()

    @property
    def ratings(self) -> list[int]:
        return [standing.rating for standing in self.standings]

    def play(self, day: int, winner: int, loser: int, *, thrown: bool) -> None:
        after = after_game((self.standings[winner], self.standings[loser]), Mode.OPEN, HOST, [])
        self.standings[loser] = after[GUEST]
        if not (thrown and (day, winner, loser) in self._thrown):
            self.standings[winner] = after[HOST]
        if thrown and self._limits:
            self._thrown.add((day, winner, loser))


def honest(league: League, games_each: int, throwing: float, rng: random.Random) -> list[int]:
    """Ratings, weakest player first. Each player beats the one below them 60% of the time."""
    players = len(league.standings)
    for game in range(players * games_each // 2):
        pair = rng.sample(range(players), 2)
        odds = 1.5 ** (pair[0] - pair[1])
        winner, loser = pair if rng.random() < odds / (1 + odds) else pair[::-1]
        day = 2 * game // (players * _GAMES_A_DAY)
        league.play(day, winner, loser, thrown=rng.random() < throwing)
    return league.ratings


def pairs_in_order(ratings: list[int]) -> float:
    return mean(weaker < stronger for weaker, stronger in combinations(ratings, 2))


def trade(games: int, run: int) -> list[int]:
    """The ratings of two friends who take turns to lose on purpose, `run` games at a time."""
    league = League(2)
    for game in range(games):
        winner = game // run % 2
        league.play(game // RANKED_GAMES_A_DAY, winner, 1 - winner, thrown=False)
    return league.ratings


def lifted(league: League, *, deleting: bool) -> int:
    """The rating of a player whose accomplice throws them every ranked game of a week."""
    for game in range(7 * RANKED_GAMES_A_DAY):
        league.play(game // RANKED_GAMES_A_DAY, 0, 1, thrown=True)
        if deleting:
            league.standings[1] = Standing()
    return league.ratings[0]


def main() -> None:
    for limits in (False, True):
        print("One thrown win a day:" if limits else "If every thrown game were a win:")
        for games_each in (10, 30, 100):
            rng = random.Random(1)
            fresh = (League(8, limits_thrown_games=limits) for _ in range(300))
            leagues = [honest(league, games_each, 0.2, rng) for league in fresh]
            in_order = mean(map(pairs_in_order, leagues))
            fit = mean(correlation(range(8), ratings) for ratings in leagues)
            print(f"  {games_each:3} games each: {in_order:.1%} of pairs in order, r = {fit:.2f}")
        for deleting in (False, True):
            rating = lifted(League(2, limits_thrown_games=limits), deleting=deleting)
            print(f"  An accomplice{' who deletes their data' * deleting}: {rating}")
    for run in (1, 5):
        print(f"300 wins traded {run} at a time: {trade(300, run)}")


if __name__ == "__main__":
    main()
