"""What a game is played on, and what it counts for."""

import pytest
from msgspec.structs import replace

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.rules import Ending, Mode, Rules
from bot.engine.terms import Unranked
from bot.services import learning, play, saving, settings
from bot.services.settings import AUTOMATIC, Amendment
from bot.store.matches import Options
from bot.store.servers import HouseRules
from tests.engine.tables import ADA, BEA, CY

SERVER = 7
CLASSIC, OPEN = Rules(Mode.CLASSIC, 0, Ending.LAST_CARD), Rules(Mode.OPEN, 30, Ending.LAST_CARD)
HOUSE = HouseRules((CLASSIC, OPEN), 45, False, "de", 9)


@pytest.mark.parametrize(
    ("change", "changed"),
    [
        (Amendment(), {}),
        (Amendment(Mode.OPEN, rounds=0), {"defaults": (CLASSIC, replace(OPEN, rounds=0))}),
        (Amendment(pick_seconds=60), {"pick_seconds": 60}),
        (Amendment(pictures=True), {"pictures": True}),
        (Amendment(language=AUTOMATIC), {"language": None}),
        (Amendment(announce=10), {"announce": 10}),
    ],
)
def test_changing_one_house_rule_keeps_the_rest(desk, change, changed):
    desk.do(settings.amend, SERVER, Amendment(Mode.OPEN, 30, Ending.LAST_CARD, 45, False, "de", 9))
    assert desk.do(settings.amend, SERVER, change).house == replace(HOUSE, **changed)


@pytest.mark.parametrize(
    ("options", "unranked"),
    [
        (Options(rounds=0), None),
        (Options(rounds=1), Unranked.TOO_SHORT),
        (Options(rounds=25), Unranked.TOO_SHORT),
        (Options(rounds=26), None),
        (Options(ranked=False), Unranked.BY_CHOICE),
    ],
)
def test_which_options_make_a_game_unranked(desk, options, unranked):
    assert desk.begin(options=options).table.terms.unranked is unranked


@pytest.mark.parametrize(
    ("tenth", "counts"),
    [
        ({}, True),
        ({"host": CY}, False),
        ({"mode": Mode.OPEN}, False),
        ({"options": Options(ranked=False)}, False),
    ],
)
def test_only_the_pairs_like_games_under_way_use_up_their_ten_a_day(desk, tenth, counts):
    for channel in range(1, 10):
        desk.begin(channel=channel)
    desk.invite(channel=10)
    desk.begin(channel=11, **tenth)
    assert bool(desk.invite(channel=12).table.terms.unranked) == counts


def test_a_finished_game_keeps_its_rating_changes_and_each_review_its_own_result(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.pick(view, ADA, Rank.KING)
    desk.pick(view, BEA, Rank.KING)  # so it ends with no round settled
    desk.do(play.act, view.id, ADA.id, moves.Resign())
    host, guest = desk.do(saving.look, view.id).ratings
    assert host.after < host.before == guest.before < guest.after
    assert [desk.do(learning.past_game, view.id, each.id).result for each in (ADA, BEA)] == [0, 1]
