import pytest

from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.services import play, saving, timers, upkeep
from bot.services.effects import Finished, Redraw
from bot.store.timers import Outage, TimerKind, put_outage
from tests.engine.tables import ADA, BEA

SERVER = 7


def time_out(desk, view, at):
    desk.now = at
    desk.do(play.time_out, view.id)
    effects = desk.effects
    return desk.do(saving.look, view.id), effects


def test_a_press_that_beats_the_clock_to_the_database_wins(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.now = view.due_at
    assert [each.subject_id for each in desk.do(upkeep.tick, 9) if each.kind == "time_out"]
    desk.pick(view, ADA, 5)
    picked = desk.pick(view, BEA, 9)
    after, effects = time_out(desk, view, view.due_at + 0.5)
    assert (after.table, effects) == (picked.table, [])


@pytest.mark.parametrize(("early", "is_over"), [(0.001, False), (0, True)])
def test_an_invitation_expires_at_its_deadline_and_no_sooner(desk, early, is_over):
    view = desk.invite()
    after, _ = time_out(desk, view, view.due_at - early)
    assert bool(after.table.result) == is_over


def test_an_ending_is_reported_once_and_leaves_no_clock(desk):
    view = desk.begin()
    after, effects = time_out(desk, view, view.due_at)
    assert after.table.result.outcome.reason is Reason.ABANDONED
    assert [type(each) for each in effects if isinstance(each, Redraw | Finished)] == [
        Redraw,
        Finished,
    ]
    assert desk.timer(TimerKind.TIME_OUT, view.id) is None
    assert time_out(desk, view, view.due_at + 1)[1] == []


@pytest.mark.parametrize(
    ("outages", "given_back"),
    [
        ([(0, 10, 110)], 100),
        ([(SERVER, 10, 110)], 100),
        ([("match", 10, 110)], 100),
        ([(SERVER + 1, 10, 110)], 0),
        ([(0, -500, 50)], 50),
        ([(0, -500, -1)], 0),
        ([(0, 10, 110), (SERVER, 60, 160), ("match", 70, 80)], 150),
        ([(0, 10, 60), (0, 100, 150)], 100),
        ([(0, 10, 11)], 30),
    ],
)
def test_time_lost_is_given_back_once_and_the_new_deadline_is_shown(desk, outages, given_back):
    start, view = desk.now, desk.begin()
    for scope, began, ended in outages:
        put_outage(
            desk.db, Outage(view.id if scope == "match" else scope, start + began, start + ended)
        )
    after, effects = time_out(desk, view, view.due_at)
    if given_back:
        assert after.due_at == view.due_at + given_back
        assert [(each.view.due_at, each.messages) for each in effects] == [
            (after.due_at, [view.venue.board])
        ]
        after, _ = time_out(desk, view, after.due_at)
    assert after.table.result


def test_an_outage_after_the_deadline_gives_nothing_back(desk):
    view = desk.begin()
    put_outage(desk.db, Outage(0, view.due_at + 1, view.due_at + 500))
    assert time_out(desk, view, view.due_at + 500)[0].table.result


def test_a_timer_set_again_while_it_fires_is_kept(desk):
    fired = desk.do(timers.start, TimerKind.SCRUB, 0, desk.now)
    again = desk.do(timers.start, TimerKind.SCRUB, 0, desk.now)
    assert desk.effects == [again]
    assert desk.do(timers.done, fired) == again
    assert desk.do(timers.done, again) is None
    assert desk.do(upkeep.tick, 9) == []


def test_a_tick_does_the_same_work_however_many_games_wait(desk):
    def work():
        instructions = []
        desk.db.set_progress_handler(lambda: instructions.append(1), 1)
        desk.do(upkeep.tick, 100)
        desk.db.set_progress_handler(None, 1)
        return len(instructions)

    def add_waiting(ids):
        rows = [(each, desk.now + 3600) for each in ids]
        desk.db.executemany("INSERT INTO timers VALUES (?, 'remind', ?, 0, 0, NULL)", rows)
        desk.db.executemany(
            "INSERT INTO matches VALUES (?1, '', 'playing', 'slow', 7, ?1, 1, 2, 0, ?2, NULL)", rows
        )
        desk.db.commit()

    add_waiting(range(10))
    work()  # the first prepares the statements
    with_ten = work()
    add_waiting(range(10, 20_000))
    assert work() == with_ten


def test_an_outage_that_begins_in_time_given_back_is_given_back_too(desk):
    view = desk.begin()
    put_outage(desk.db, Outage(0, view.due_at - 100, view.due_at))
    put_outage(desk.db, Outage(0, view.due_at + 50, view.due_at + 250))
    assert time_out(desk, view, view.due_at + 250)[0].due_at == view.due_at + 300


def test_a_timer_put_off_while_it_fires_waits_for_its_new_time(desk):
    fired = desk.do(timers.start, TimerKind.SCRUB, 0, desk.now)
    later = desk.do(timers.start, TimerKind.SCRUB, 0, desk.now + 1)
    assert desk.do(timers.done, fired) is None
    assert desk.timer(TimerKind.SCRUB, 0) == later
