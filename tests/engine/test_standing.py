import random
from statistics import mean

import pytest

from benchmarks.ratings import League, honest, pairs_in_order, trade
from bot.engine.recap import War
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.standing import Standing, after_game


def test_players_of_different_strength_end_up_in_order():
    rng = random.Random(6)
    assert mean(pairs_in_order(honest(League(8), 100, 0.2, rng)) for _ in range(5)) > 0.9


@pytest.mark.parametrize("run", [1, 5])
def test_friends_trading_wins_gain_little(run):
    ratings = trade(300, run)
    assert sum(ratings) == 2 * Standing().rating
    assert max(ratings) < 1030


def test_a_draw_ends_both_streaks_and_moves_no_equal_rating():
    streaking = Standing(wins=2, streak=2, best_streak=2)
    for standing in after_game((streaking, streaking), Mode.OPEN, None, []):
        assert (standing.tally, standing.streak, standing.best_streak) == ((2, 0, 1), 0, 2)
        assert standing.rating == 1000


def test_classic_war_moves_no_rating():
    after = after_game((Standing(), Standing()), Mode.CLASSIC, HOST, [])
    assert [standing.rating for standing in after] == [1000, 1000]


def test_classic_war_ranks_by_wins_and_then_by_fewer_losses():
    best_first = [(3, 900), (2, 0), (2, 1), (2, 7), (1, 0), (0, 1), (0, 2)]
    scores = [Standing(*record).score(Mode.CLASSIC) for record in best_first]
    assert scores == sorted(set(scores), reverse=True)


def test_a_player_is_a_newcomer_for_four_games():
    assert [Standing(2, 1, draws).is_provisional for draws in (1, 2)] == [True, False]


def test_each_war_is_credited_to_whoever_won_it():
    wars = [War(3, HOST, 10), War(8, GUEST, 18), War(9, HOST, 10)]
    after = after_game((Standing(wars_won=1), Standing()), Mode.CLASSIC, HOST, wars)
    assert [(each.wars_won, each.biggest_pot) for each in after] == [(3, 10), (1, 18)]
