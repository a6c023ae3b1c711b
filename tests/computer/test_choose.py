from itertools import islice
from random import Random

import pytest

from benchmarks.computer.arena import USUAL_RULES, computer, play, score
from benchmarks.computer.sparring import at_random, beat_last, highest, newcomer
from bot.computer import choose
from bot.engine import match, moves
from bot.engine.cards import Rank, rank_of
from bot.engine.reveal import seat_view
from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.terms import Player, Terms

every_level = pytest.mark.parametrize("level", Level)


def start(secret=b"secret"):
    # Two people, since only then does a pick wait in the match for its answer.
    return match.start(Terms(USUAL_RULES, Player(1, "Ada"), Player(2, "Bea")), secret, 0)


def pick(table, seat, rank):
    return match.play(table, seat, moves.Pick(table.game.steps, rank))


def answers(table, level):
    return tuple(choose(seat_view(table.game, GUEST), level, seed) for seed in range(8))


@every_level
@pytest.mark.parametrize("ending", Ending)
@pytest.mark.parametrize("rounds", [1, 52, 1000, 0])
def test_it_picks_a_rank_it_holds(level, ending, rounds):
    rules = Rules(Mode.OPEN, rounds, ending)
    for game in islice(play((at_random, at_random), rules, Random(rounds)), 120):
        for seat in () if game.outcome else SEATS:
            view = seat_view(game, seat)
            assert choose(view, level, game.steps) in map(rank_of, view.hand)


@every_level
def test_the_same_seed_plays_the_same_game(level):
    first, again = (
        list(play((at_random, computer(level)), USUAL_RULES, Random(3))) for _ in range(2)
    )
    assert first == again


@every_level
def test_the_opening_varies_with_the_seed(level):
    view = seat_view(start().game, GUEST)
    assert len({choose(view, level, seed) for seed in range(40)}) > 1


@every_level
def test_a_pending_pick_changes_nothing(level):
    tables = [pick(start(), HOST, rank) for rank in Rank]
    assert len({table.picks for table in tables}) == len(Rank)
    assert {answers(table, level) for table in tables} == {answers(start(), level)}


@every_level
def test_the_other_players_face_down_cards_change_nothing(level):
    def war(secret):
        return pick(pick(start(secret), HOST, Rank.NINE), GUEST, Rank.NINE)

    # Secrets that lay the same cards face down for the computer, and others for its opponent.
    seen = {}
    for number in range(1000):
        table = war(str(number).encode())
        mine, theirs = (set(table.game.sides[seat].face_down) for seat in (GUEST, HOST))
        twin = seen.setdefault(frozenset(mine), table)
        if theirs.isdisjoint(twin.game.sides[HOST].face_down):
            assert answers(table, level) == answers(twin, level)
            return
    pytest.fail("no two wars differed only in the hidden cards")


@pytest.mark.parametrize(
    ("opponent", "games", "least"),
    [(at_random, 16, 80), (newcomer, 16, 70), (highest, 4, 100), (beat_last, 4, 100)],
)
def test_hard_is_strong(opponent, games, least):
    assert score(computer(Level.HARD), opponent, games).mean >= least
