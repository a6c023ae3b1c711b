from random import Random

import pytest

from bot.engine.bracket import FINAL, MAX_PLAYERS, MIN_PLAYERS, draw, record, withdraw
from bot.engine.outcome import Outcome, Reason
from bot.engine.seats import GUEST, HOST

UPPER_WINS, LOWER_WINS = Outcome(Reason.ROUND_LIMIT, HOST), Outcome(Reason.RESIGNED, GUEST)
WALKOVERS = [Outcome(Reason.WALKOVER, seat) for seat in (HOST, GUEST)]
BOTH_OUT = [Outcome(Reason.EXPIRED), Outcome(Reason.ABANDONED)]
AGAIN = [Outcome(Reason.SHORT), Outcome(Reason.ENDED_BY_ADMIN), Outcome(Reason.CHANNEL_DELETED)]


def pairs(bracket):
    return [bracket.players(game) for game in bracket.pairings]


def test_the_top_seeds_get_the_byes_and_meet_last():
    assert pairs(draw(8)) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert pairs(draw(6)) == [(4, 5), (3, 6)]
    assert pairs(draw(3)) == [(2, 3)]


def test_a_pairing_does_not_wait_for_its_round():
    assert pairs(draw(5)) == [(4, 5), (2, 3)]
    assert pairs(record(record(draw(8), 4, UPPER_WINS), 5, LOWER_WINS)) == [(2, 7), (3, 6), (1, 5)]


@pytest.mark.parametrize("outcome", AGAIN, ids=lambda each: each.reason)
def test_a_game_without_a_loser_is_still_to_be_played(outcome):
    assert record(draw(3), 3, outcome) == draw(3)


def test_a_result_cannot_be_entered_twice():
    bracket = record(draw(4), 2, UPPER_WINS)
    assert record(bracket, 2, LOWER_WINS) == bracket


def test_when_both_are_out_the_next_opponent_passes():
    assert record(draw(3), 3, BOTH_OUT[0]).champion == 1


def test_a_final_that_nobody_plays_has_no_champion():
    bracket = record(record(draw(3), 3, UPPER_WINS), FINAL, BOTH_OUT[1])
    assert bracket.is_over
    assert bracket.champion is None


def test_meeting_someone_who_withdrew_is_a_walkover():
    bracket = record(withdraw(draw(3), 1), 3, LOWER_WINS)
    assert (bracket.champion, bracket.loser(FINAL), bracket.walkovers) == (3, 1, {FINAL})


def test_at_every_size_the_favourites_meet_in_the_final_after_one_game_for_each_loser():
    for size in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        bracket, games = draw(size), 0
        while pairings := bracket.pairings:
            for game in pairings:
                upper, lower = bracket.players(game)
                bracket = record(bracket, game, UPPER_WINS if upper < lower else LOWER_WINS)
                games += 1
        assert (games, bracket.players(FINAL), bracket.champion) == (size - 1, (1, 2), 1)


def test_at_every_size_it_ends_whatever_happens_and_nobody_who_lost_plays_on():
    rng, champions = Random(15), set()
    outcomes = [UPPER_WINS, LOWER_WINS] * 3 + WALKOVERS + BOTH_OUT + AGAIN
    for size in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        bracket, still_in = draw(size), set(range(1, size + 1))
        for _ in range(4 * size):
            assert bracket.survivors == still_in
            if bracket.is_over:
                break
            pairings = bracket.pairings
            playing = [seed for game in pairings for seed in bracket.players(game)]
            assert len(playing) == len(still_in.intersection(playing)) > 0
            if rng.random() < 0.05:
                bracket = withdraw(bracket, seed := rng.randint(1, size))
                still_in.discard(seed)
                continue
            game, outcome = rng.choice(pairings), rng.choice(outcomes)
            if outcome not in AGAIN:
                seated = enumerate(bracket.players(game))
                still_in -= {seed for seat, seed in seated if seat != outcome.winner}
            bracket = record(bracket, game, outcome)
        assert bracket.is_over
        assert not bracket.pairings
        assert still_in == {bracket.champion} - {None}
        champions.add(bracket.champion)
    assert None in champions
    assert len(champions) > 20
