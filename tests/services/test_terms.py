"""What a game is played on, and what it counts for."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.rules import Ending, Level, Mode, Rules
from bot.engine.terms import Pace, Unranked
from bot.errors import Refusal
from bot.services import admin, learning, openings, play, saving, settings
from bot.services.openings import Challenge
from bot.services.settings import AUTOMATIC, Amendment
from bot.store.matches import Options
from bot.store.servers import HouseRules
from bot.store.timers import TimerKind
from bot.venue import Access, Venue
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


def test_a_game_without_a_result_is_reviewed_without_one(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.pick(view, ADA, Rank.KING)
    desk.pick(view, BEA, Rank.FIVE)
    desk.do(admin.end_game, SERVER, view.id, only_invitation=False)
    assert desk.do(learning.past_game, view.id, ADA.id).result is None


@pytest.mark.parametrize(
    ("mode", "level", "server_id"),
    [(Mode.CLASSIC, None, SERVER), (Mode.OPEN, Level.EASY, SERVER), (Mode.OPEN, None, None)],
)
def test_a_slow_game_needs_open_war_a_person_and_the_bot_in_the_server(
    desk, mode, level, server_id
):
    asked = Challenge(ADA, mode, level=level, pace=Pace.SLOW)
    with pytest.raises(Refusal, match="CANNOT_BE_SLOW"):
        desk.do(openings.challenge, 1, asked, Venue(8, SERVER, server_id, "en-US", Access()))


@pytest.mark.parametrize(
    ("today", "first"), [("2027-01-31", "2027-02-01"), ("2028-02-01", "2028-03-01")]
)
def test_the_podium_is_due_as_the_month_ends_and_a_later_setting_cannot_put_it_off(
    desk, today, first
):
    desk.now, due_at = (
        datetime.fromisoformat(f"{day}T00:00Z").timestamp() for day in (today, first)
    )
    desk.do(settings.amend, SERVER, Amendment(announce=9))
    desk.now = due_at + 1
    desk.do(settings.amend, SERVER, Amendment(announce=10))
    assert desk.timer(TimerKind.ANNOUNCE_MONTH, SERVER).due_at == due_at
