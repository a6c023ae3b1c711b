"""Telling the players of a slow game that it waits for them."""

from msgspec.structs import replace

from bot.engine.seats import SEATS, Seat
from bot.engine.terms import FIRST_REMINDER_SECONDS, LAST_REMINDER_SECONDS
from bot.services import timers
from bot.services.effects import MatchView, view_of
from bot.services.saving import awaited, give_back_time, load, save
from bot.services.transactions import Tx
from bot.store.matches import MatchRow, Reminders
from bot.store.timers import Timer, TimerKind
from bot.venue import MessageRef


def whom_to_remind(tx: Tx, timer: Timer) -> tuple[MatchView, list[Seat]]:
    row = load(tx, timer.subject_id)
    if not timers.is_current(tx, timer):
        return view_of(row), []
    row = give_back_time(tx, row)
    if row.snapshot.reminders.count and _set_last_reminder(tx, row):
        return view_of(row), []  # an outage has put the deadline back
    return view_of(row), awaited(row.snapshot.match)


def note_reminded(tx: Tx, timer: Timer, posted: MessageRef | None, reached: list[Seat]) -> None:
    row = load(tx, timer.subject_id)
    reminders = before = row.snapshot.reminders
    if timers.is_current(tx, timer):
        host, guest = (before.reached[seat] or seat in reached for seat in SEATS)
        reminders = Reminders(before.count + 1, (host, guest))
        if before.count or not _set_last_reminder(tx, row):
            timers.cancel(tx, row.id, TimerKind.REMIND)
    else:  # the step was played while the reminder was on its way
        timers.owe(tx, TimerKind.REMOVE_REMINDER, row.id)
    save(tx, row, venue=replace(row.snapshot.venue, reminder=posted), reminders=reminders)


def note_removed(tx: Tx, match_id: int, removed: MessageRef) -> None:
    row = load(tx, match_id)
    if row.snapshot.venue.reminder == removed:
        save(tx, row, venue=replace(row.snapshot.venue, reminder=None))


def _set_last_reminder(tx: Tx, row: MatchRow) -> bool:
    """False if its time has come, or nearly."""
    due_at = row.due_at - LAST_REMINDER_SECONDS
    if is_ahead := due_at > tx.now + FIRST_REMINDER_SECONDS:
        timers.start(tx, TimerKind.REMIND, row.id, due_at)
    return is_ahead
