from functools import reduce

import pytest

from bot.engine.refusal import Refusal
from bot.engine.rules import DEFAULT_RULES, Mode
from bot.engine.terms import Player
from bot.engine.tournament import CalledOff, Tournament, call_off, forget, join, leave, start

PLAYERS = [Player(number, "Ada") for number in range(1, 130)]


def joined(size):
    return reduce(join, PLAYERS[:size], Tournament(DEFAULT_RULES[Mode.OPEN], None, 0))


def test_a_full_tournament_takes_nobody_until_someone_leaves():
    with pytest.raises(Refusal, match="FULL"):
        join(joined(128), PLAYERS[128])
    assert join(leave(joined(128), 1), PLAYERS[128]).players == PLAYERS[1:]


def test_one_that_was_called_off_gains_no_champion_as_people_delete_their_data():
    cancelled = call_off(start(joined(3), PLAYERS[:3]), CalledOff.CANCELLED)
    assert forget(forget(cancelled, 1), 2).bracket == cancelled.bracket


def test_deleting_your_data_leaves_a_gap_at_your_seed_and_moves_nobody_else():
    first, second, third = PLAYERS[:3]
    assert forget(joined(3), second.id).entrants == (first, third)
    drawn = forget(start(joined(3), PLAYERS[:3]), second.id)
    assert (drawn.entrants, drawn.bracket.survivors) == ((first, None, third), {1, 3})
    assert forget(drawn, first.id).champion == third


def test_a_finished_tournament_cannot_be_called_off():
    won = forget(forget(start(joined(3), PLAYERS[:3]), 1), 2)
    assert call_off(won, CalledOff.UNREACHABLE).champion == PLAYERS[2]
