"""A replay shows each player exactly what they saw, from no more than the stored game."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from bot.engine import match as matches
from bot.engine import moves
from bot.engine.cards import rank_of
from bot.engine.game import REMEMBERED_TURNS, Game, step
from bot.engine.replay import replay
from bot.engine.reveal import seat_view
from bot.engine.seats import GUEST, HOST, SEATS
from tests.engine.tables import OPEN, duel

LONG = 3  # a seed whose game lasts over 200 steps


def states(seed, most):
    """Every state of a random game, for at most that many steps."""
    rng, games = Random(seed), [duel(OPEN, salt=seed).game]
    while len(games) <= most and not (game := games[-1]).outcome:
        games.append(step(game, tuple(rng.choice(side.hand) for side in game.sides)))
    return games


def as_first_released(game):
    return replace(game, earlier=b"", by_clock=b"")


@pytest.mark.parametrize("seat", SEATS)
def test_a_long_game_replays_whole(seat):
    *before, last = states(seed=LONG, most=200)
    assert last.steps > 2 * REMEMBERED_TURNS
    picks = list(replay(json.decode(json.encode(last), type=Game), seat, had_clock=True))
    assert [pick.view for pick in picks] == [seat_view(game, seat) for game in before]
    assert [pick.card for pick in picks] == [game.last.cards[seat] for game in (*before[1:], last)]
    assert not any(pick.by_clock for pick in picks)


def test_a_step_adds_a_few_bytes_to_a_long_game():
    games = states(seed=LONG, most=200)
    early, late = (len(json.encode(replace(games[n], turns=()))) for n in (100, 200))
    assert late - early < 7 * 100


@pytest.mark.parametrize("seed", range(25))
def test_a_game_stored_without_its_start_replays_from_the_first_round_remembered(seed):
    *before, last = states(seed, most=85 + seed)
    picks = list(replay(as_first_released(last), HOST, had_clock=False))
    remembered = before[-REMEMBERED_TURNS:]
    while remembered[0].wars:
        del remembered[0]
    assert [replace(pick.view, turns=()) for pick in picks] == [
        replace(seat_view(game, HOST), turns=()) for game in remembered
    ]


def test_an_old_game_that_goes_on_loses_nothing():
    game, rng = as_first_released(states(seed=LONG, most=70)[-1]), Random(0)
    while game.steps < 100:
        game = step(game, tuple(rng.choice(side.hand) for side in game.sides))
    assert len(list(replay(game, HOST, had_clock=True))) == 100


def missed_by_guest_then_both():
    match = duel(OPEN)
    match = matches.play(match, HOST, moves.Pick(0, rank_of(match.game.sides[HOST].hand[0])))
    return matches.time_out(matches.time_out(match)).game


@pytest.mark.parametrize("stored", [lambda game: game, as_first_released], ids=["now", "released"])
def test_the_clocks_cards_are_told_from_the_players(stored):
    game = stored(missed_by_guest_then_both())
    assert [pick.by_clock for pick in replay(game, HOST, had_clock=True)] == [False, True]
    assert [pick.by_clock for pick in replay(game, GUEST, had_clock=True)] == [True, True]


def test_an_old_game_without_a_clock_blames_it_for_nothing():
    game = as_first_released(missed_by_guest_then_both())
    assert not any(pick.by_clock for pick in replay(game, GUEST, had_clock=False))
