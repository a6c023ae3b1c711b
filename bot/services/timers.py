"""Setting and settling timers. Whatever must happen later, or must not be forgotten, is one."""

from random import getrandbits

from bot.services.transactions import Tx
from bot.store import timers as stored_timers
from bot.store.timers import Timer, TimerKind

# After an outage there is always time to see the position again and answer.
_GRACE_SECONDS = 30


def start(tx: Tx, kind: TimerKind, subject_id: int, due_at: float) -> Timer:
    """Set the timer, in place of any that the subject has of that kind."""
    timer = Timer(subject_id, kind, due_at, tx.now, getrandbits(63))
    stored_timers.put(tx.db, timer)
    if due_at <= tx.now:
        tx.report(timer)
    return timer


def owe(tx: Tx, kind: TimerKind, subject_id: int) -> None:
    """Have something done straight after the commit or, failing that, after a restart."""
    start(tx, kind, subject_id, tx.now)


def cancel(tx: Tx, subject_id: int, *kinds: TimerKind) -> None:
    stored_timers.delete(tx.db, subject_id, *kinds)


def is_current(tx: Tx, timer: Timer) -> bool:
    """False once it has been cancelled or set again."""
    stored = stored_timers.get(tx.db, timer.kind, timer.subject_id)
    return stored is not None and stored.nonce == timer.nonce


def give_back(tx: Tx, kind: TimerKind, subject_id: int, server_id: int | None) -> Timer | None:
    """A player's clock, put back by any time in which they could not see or answer."""
    if (timer := stored_timers.get(tx.db, kind, subject_id)) is None:
        return None
    lost, counted_to = 0.0, timer.set_at
    for outage in stored_timers.outages_since(tx.db, timer.set_at, server_id, subject_id):
        if outage.began_at < timer.due_at + lost:
            lost += max(outage.ended_at - max(outage.began_at, counted_to), 0)
            counted_to = max(counted_to, outage.ended_at)
    if not lost:
        return timer
    return start(tx, kind, subject_id, max(timer.due_at + lost, tx.now + _GRACE_SECONDS))


def note_attempt(tx: Tx, timer: Timer) -> float | None:
    """Note that the timer's message is about to be sent. Gives when it was before, if ever."""
    stored = stored_timers.get(tx.db, timer.kind, timer.subject_id)
    if stored is None or stored.nonce != timer.nonce:
        return None
    if stored.tried_at is None:
        stored_timers.put(tx.db, stored._replace(tried_at=tx.now))
    return stored.tried_at


def done(tx: Tx, timer: Timer) -> Timer | None:
    """Drop a timer that has fired. If it was set again meanwhile and is due, gives the new one."""
    stored = stored_timers.get(tx.db, timer.kind, timer.subject_id)
    if stored and stored.nonce == timer.nonce:
        cancel(tx, timer.subject_id, timer.kind)
        return None
    return stored if stored and stored.due_at <= tx.now else None
