import pytest

from benchmarks.ratings import League, lifted
from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.terms import Unranked
from bot.services import scoring
from bot.services.leaderboard import Period
from bot.store import members
from tests.standings.ledger import ADA, BEA, CY, DAY


def forget(ledger, player):
    members.remove_everywhere(ledger.db, player.id)
    members.sweep(ledger.db, 100)


@pytest.mark.parametrize("period", [Period.ALL_TIME, Period.THIS_MONTH])
def test_ten_resignations_are_ten_losses_and_one_win(ledger, period):
    uncounted = [ledger.throw(BEA, to=ADA).uncounted_win for _ in range(10)]
    assert uncounted == [False] + [True] * 9
    assert ledger.records(period=period) == [("Ada", 1, 0), ("Bea", 0, 10)]
    assert ledger.card(ADA).entries[Mode.CLASSIC].standing.streak == 1


@pytest.mark.parametrize(
    ("mode", "reason", "in_round", "wins"),
    [
        (Mode.CLASSIC, Reason.RESIGNED, 30, 1),
        (Mode.CLASSIC, Reason.LAST_CARD, 2, 2),
        (Mode.OPEN, Reason.RESIGNED, 9, 1),
        (Mode.OPEN, Reason.FORFEITED, 9, 1),
        (Mode.OPEN, Reason.RESIGNED, 10, 2),
        (Mode.OPEN, Reason.FORFEITED, 10, 2),
        (Mode.OPEN, Reason.SIX_CARDS, 5, 2),
    ],
)
def test_which_games_are_thrown(ledger, mode, reason, in_round, wins):
    for _ in range(2):
        ledger.play(ADA, BEA, mode, reason, in_round)
    assert ledger.records(mode) == [("Ada", wins, 0), ("Bea", 0, 2)]


def test_one_thrown_game_uses_up_nothing_else(ledger):
    ledger.play(ADA, BEA)
    scored = [
        ledger.throw(BEA, to=ADA),
        ledger.throw(ADA, to=BEA),
        ledger.throw(CY, to=ADA),
        ledger.throw(BEA, to=CY),
        ledger.throw(BEA, to=ADA, mode=Mode.OPEN),
        ledger.play(ADA, BEA),
    ]
    ledger.now += DAY / 2
    scored.append(ledger.throw(BEA, to=ADA))
    assert not any(each.uncounted_win for each in scored)


def test_an_uncounted_win_moves_only_the_losers_rating(ledger):
    first = ledger.throw(BEA, to=ADA, mode=Mode.OPEN).ratings
    winner, loser = ledger.throw(BEA, to=ADA, mode=Mode.OPEN).ratings
    assert winner.before == winner.after == first[0].after
    assert loser.after < loser.before
    assert ledger.card(ADA).ratings == (1000, winner.after)


@pytest.mark.parametrize("deleting", [False, True])
def test_a_week_of_an_accomplices_help_lifts_a_rating_little(ledger, deleting):
    for _ in range(7):
        for _ in range(10):
            ledger.throw(BEA, to=ADA, mode=Mode.OPEN)
            if deleting:
                forget(ledger, BEA)
        ledger.now += DAY
    assert ledger.card(ADA).ratings[-1] == lifted(League(2), deleting=deleting) < 1250


@pytest.mark.parametrize("leaver", [ADA, BEA])
def test_the_daily_limit_outlasts_deletion_and_touches_nobody_else(ledger, leaver):
    for _ in range(10):
        assert ledger.terms(ADA, BEA).unranked is None
        ledger.throw(BEA, to=ADA)
    forget(ledger, leaver)
    assert ledger.terms(BEA, ADA).unranked is Unranked.DAILY_LIMIT
    assert [ledger.terms(CY, each).unranked for each in (ADA, BEA)] == [None, None]
    assert not ledger.throw(CY, to=ADA).uncounted_win
    ledger.now += DAY
    assert ledger.terms(BEA, ADA).unranked is None


def test_the_database_alone_cannot_recognise_someone_who_deleted_their_data(ledger):
    for _ in range(10):
        ledger.play(ADA, BEA)
    scoring._key_of.cache_clear()  # as a restart does
    assert ledger.terms(ADA, BEA).unranked is Unranked.DAILY_LIMIT
    forget(ledger, BEA)
    assert ledger.terms(ADA, BEA).unranked is None


def test_an_opponents_mark_cannot_be_followed_from_one_day_to_the_next(ledger):
    for _ in range(2):
        ledger.play(ADA, BEA)
        ledger.now += DAY
    assert len(set(ledger.db.execute("SELECT opponent_mark FROM results"))) == 4
