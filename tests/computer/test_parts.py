import tracemalloc
from random import Random

import numpy as np
import pytest

from benchmarks.computer import sparring
from benchmarks.computer.arena import USUAL_RULES, play
from bot.computer import choose, warm_up
from bot.computer.equilibrium import solve
from bot.computer.forecast import forecast
from bot.computer.habits import fallbacks
from bot.computer.history import History
from bot.computer.positions import POT, look_ahead
from bot.computer.ranks import RANKS, columns_of, tally
from bot.computer.value import load
from bot.engine.reveal import seat_view
from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.seats import GUEST, HOST


def test_neither_player_can_improve_on_a_solved_game():
    rng = np.random.default_rng(0)
    for _ in range(200):
        payoffs = rng.integers(3, size=rng.integers(1, 14, 2)) / 2  # full of ties
        secured, conceded = solve(payoffs) @ payoffs, payoffs @ solve(-payoffs.T)
        assert secured.min() == pytest.approx(conceded.max(), abs=1e-4)


@pytest.mark.parametrize("rules", [USUAL_RULES, Rules(Mode.OPEN, 0, Ending.LAST_CARD)])
@pytest.mark.parametrize("seed", range(4))
def test_looking_ahead_agrees_with_the_engine(rules, seed):
    before, *games = play((sparring.at_random, sparring.at_random), rules, Random(seed))
    for game in games:
        mine, theirs = columns_of(game.last.cards)[:, None]
        after = look_ahead(seat_view(before, HOST), mine, theirs)
        expected = {HOST: 1, GUEST: 0, None: 0.5}[game.outcome.winner] if game.outcome else np.nan
        np.testing.assert_equal(after.scores()[0], expected)
        if not game.last.wars:
            host, guest = game.sides
            piles = tally([host.hand, guest.hand, host.won, guest.won])
            np.testing.assert_equal(after.piles[:POT, 0], piles)
        before = game


@pytest.mark.parametrize("habit", [sparring.median, sparring.alternating, sparring.copy_last])
def test_the_forecast_learns_a_habit(habit):
    games = list(play((habit, sparring.at_random), USUAL_RULES, Random(1)))
    game = next(game for game in games[14:] if not game.wars)
    guess = forecast(History.of(seat_view(game, GUEST), np.random.default_rng(0)))
    assert guess.odds[RANKS.index(habit(seat_view(game, HOST), Random(0)))] > 0.7


@pytest.mark.parametrize(
    ("style", "least", "most"),
    [(sparring.highest, 0.8, 1), (sparring.top_three, 0.5, 1), (sparring.lowest, 0, 0.1)],
)
def test_the_forecast_learns_how_wars_are_fought(style, least, most):
    # Two players who always pick their median tie at once, and often.
    players = sparring.two_minds(sparring.median, style), sparring.median
    views = (seat_view(game, GUEST) for game in play(players, USUAL_RULES, Random(1)))
    # It takes three wars: in the first two, the lowest card is a 2, which could be an ambush.
    view = next(view for view in views if sum(turn.wars > 0 for turn in view.turns) == 3)
    guess = forecast(History.of(view, np.random.default_rng(0)))
    assert least <= guess.keenness <= most
    assert guess.odds.sum() == pytest.approx(1, abs=1e-4)


def test_warming_up_takes_little_memory_and_leaves_nothing_to_load():
    caches = fallbacks, load
    for cache in caches:
        cache.cache_clear()
    tracemalloc.start()
    warm_up()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000

    misses = [cache.cache_info().misses for cache in caches]
    deal = next(play((sparring.highest, sparring.highest), USUAL_RULES, Random(0)))
    choose(seat_view(deal, GUEST), Level.HARD, 0)
    assert [cache.cache_info().misses for cache in caches] == misses
