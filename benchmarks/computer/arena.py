"""Plays seeded games of Open War between two players, on the real engine."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev

from bot.computer import choose
from bot.engine.cards import Card, Rank, rank_of
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.game import Game, deal, step
from bot.engine.reveal import seat_view
from bot.engine.rules import DEFAULT_RULES, Level, Mode, Rules
from bot.engine.seats import GUEST, HOST, Pair, Seat
from bot.engine.views import SeatView

Player = Callable[[SeatView, Random], Rank]
USUAL_RULES = DEFAULT_RULES[Mode.OPEN]


@dataclass(frozen=True)
class Score:
    """Wins plus half the draws, in percent, with a 95% margin of error."""

    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.margin:.1f}"


def computer(level: Level) -> Player:
    return lambda view, rng: choose(view, level, rng.getrandbits(64))


def play(players: Pair[Player], rules: Rules, rng: Random) -> Iterator[Game]:
    """Every state of one game, from the deal to the outcome."""

    def card(seat: Seat) -> Card:
        view = seat_view(game, seat)
        rank = players[seat](view, rng)
        return {rank_of(held): held for held in view.hand}[rank]

    yield (game := deal(rules, Chance(rng.randbytes(SECRET_BYTES))))
    while not game.outcome:
        yield (game := step(game, (card(HOST), card(GUEST))))


def score(
    player: Player, opponent: Player, games: int, rules: Rules = USUAL_RULES, seed: int = 1
) -> Score:
    """How `player` does over that many games, changing seats after each."""
    points = []
    for number in range(games):
        seat = number % 2
        players = (player, opponent) if seat == HOST else (opponent, player)
        *_, last = play(players, rules, Random(f"{seed}:{number}"))
        assert last.outcome
        winner = last.outcome.winner
        points.append(50 if winner is None else 100 * (winner == seat))
    return Score(fmean(points), 1.96 * stdev(points) / games**0.5)
