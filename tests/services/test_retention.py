"""What is kept for thirty days is there a second before, and gone after."""

import pytest

from bot.engine import moves
from bot.services import play, upkeep
from bot.store import matches, servers
from tests.engine.tables import ADA

SERVER = 7
THIRTY_DAYS = 30 * 24 * 3600

pytestmark = pytest.mark.parametrize(
    ("later", "is_kept"), [(THIRTY_DAYS - 1, True), (THIRTY_DAYS + 1, False)]
)


def test_a_finished_game(desk, later, is_kept):
    view = desk.begin()
    desk.do(play.act, view.id, ADA.id, moves.Resign())
    desk.now += later
    desk.do(upkeep.tick, 9)
    assert bool(matches.get(desk.db, view.id)) == is_kept


def test_the_standings_of_a_server_that_removed_the_bot(desk, later, is_kept):
    desk.begin()
    desk.do(upkeep.server_left, SERVER)
    desk.now += later
    desk.do(upkeep.purge_servers, set())
    assert bool(servers.season(desk.db, SERVER)) == is_kept
