import tracemalloc
from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.computer import sparring
from benchmarks.computer.arena import USUAL_RULES, computer, play
from bot.computer import choose, strategy, warm_up
from bot.computer.equilibrium import solve
from bot.computer.firm_habits import fallbacks
from bot.computer.forecast import forecast
from bot.computer.history import History
from bot.computer.payoffs import Payoffs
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


def test_sound_players_agree_on_the_chances():
    games = islice(play((sparring.at_random, sparring.at_random), USUAL_RULES, Random(1)), 30)
    for game in (game for game in games if not game.wars):
        host, guest = (Payoffs(seat_view(game, seat)).against("sound") for seat in (HOST, GUEST))
        np.testing.assert_allclose(host + guest.T, 1, atol=1e-5)


def test_no_first_card_can_be_counted_on():
    deal = next(play((sparring.highest, sparring.highest), USUAL_RULES, Random(0)))
    assert strategy.hard(seat_view(deal, GUEST), np.random.default_rng(0)).max() <= 0.35


def answers_the_median(view, rng):
    return sparring.at_least(view, sparring.ranks(view.their_hand)[len(view.their_hand) // 2] + 1)


def suspicion_after_twelve_steps(opponent, player):
    *_, game = islice(play((opponent, player), USUAL_RULES, Random(1)), 13)
    return forecast(History.of(seat_view(game, GUEST), np.random.default_rng(0))).suspicion


def test_picks_that_answer_mine_raise_suspicion():
    assert suspicion_after_twelve_steps(answers_the_median, sparring.median) > 0.9


def test_winning_with_high_cards_raises_no_suspicion():
    assert suspicion_after_twelve_steps(sparring.highest, computer(Level.HARD)) < 0.5


def test_hard_gives_a_reader_little_to_gain():
    def gain(view):
        """How far the best reply to Hard's mix lowers its chance to win."""
        payoffs = Payoffs(view)
        sound = payoffs.against("sound")
        mix = strategy.hard(view, np.random.default_rng(0))[payoffs.mine]
        return (solve(sound) @ sound).min() - (mix @ sound).min()

    players, seeds = (sparring.reader, computer(Level.HARD)), range(4)
    games = (game for seed in seeds for game in play(players, USUAL_RULES, Random(seed)))
    gains = [gain(seat_view(game, GUEST)) for game in games if not (game.wars or game.outcome)]
    assert sum(gains) / len(seeds) < 0.12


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
