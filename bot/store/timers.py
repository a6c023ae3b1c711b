"""Everything that falls due, and the outages that players' clocks give back."""

from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

EVERYWHERE = 0


class TimerKind(StrEnum):
    """A subject has at most one timer of each kind. The values are stored."""

    # About a match
    TIME_OUT = "time_out"
    REDRAW = "redraw"
    POST_BOARD = "post_board"
    COMPUTER_PICK = "computer_pick"
    HAND_ASLEEP = "hand_asleep"
    CALL_HOST = "call_host"
    CALL_ABSENT = "call_absent"
    REMIND = "remind"
    REMOVE_REMINDER = "remove_reminder"
    ANNOUNCE_END = "announce_end"
    # About a tournament
    START_TOURNAMENT = "start_tournament"
    SHOW_TOURNAMENT = "show_tournament"
    CLOSE_TOURNAMENT = "close_tournament"
    # About a thread
    ARCHIVE_THREAD = "archive_thread"
    # About a server
    DELETE_PAST_GAMES = "delete_past_games"
    ANNOUNCE_MONTH = "announce_month"
    PURGE_SERVER = "purge_server"
    # About the database
    SCRUB = "scrub"


class Timer(NamedTuple):
    subject_id: int
    kind: TimerKind
    due_at: float
    set_at: float
    nonce: int
    tried_at: float | None = None


class Outage(NamedTuple):
    scope_id: int
    began_at: float
    ended_at: float


def put(db: Connection, timer: Timer) -> None:
    query = """
        INSERT INTO timers VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (subject_id, kind)
        DO UPDATE SET due_at = ?3, set_at = ?4, nonce = ?5, tried_at = ?6
    """
    db.execute(query, timer)


def get(db: Connection, kind: TimerKind, subject_id: int) -> Timer | None:
    return next(iter(_select(db, "subject_id = ? AND kind = ?", subject_id, kind)), None)


def due(db: Connection, now: float, limit: int) -> list[Timer]:
    return _select(db, "due_at <= ? ORDER BY due_at LIMIT ?", now, limit)


def unshown(db: Connection, moved_since: float) -> list[int]:
    """The matches that are owed a redraw, or whose clock was wound since then."""
    query = "SELECT DISTINCT subject_id FROM timers WHERE kind = ? OR (kind = ? AND set_at > ?)"
    rows = db.execute(query, (TimerKind.REDRAW, TimerKind.TIME_OUT, moved_since))
    return [subject_id for (subject_id,) in rows]


def delete(db: Connection, subject_id: int, *kinds: TimerKind) -> None:
    query = "DELETE FROM timers WHERE subject_id = ? AND kind = ?"
    db.executemany(query, [(subject_id, kind) for kind in kinds])


def put_outage(db: Connection, outage: Outage) -> None:
    db.execute("INSERT OR REPLACE INTO outages VALUES (?, ?, ?)", outage)


def outages_since(
    db: Connection, since: float, server_id: int | None, subject_id: int
) -> list[Outage]:
    """Those that touched the subject, earliest first."""
    query = "SELECT * FROM outages WHERE scope_id IN (?, ?, ?) AND ended_at > ? ORDER BY began_at"
    return [Outage(*row) for row in db.execute(query, (EVERYWHERE, server_id, subject_id, since))]


def delete_outages(db: Connection, ended_before: float) -> None:
    db.execute("DELETE FROM outages WHERE ended_at < ?", (ended_before,))


def _select(db: Connection, where: str, *values: float | str) -> list[Timer]:
    rows = db.execute(f"SELECT * FROM timers WHERE {where}", values)
    return [Timer(subject_id, TimerKind(kind), *rest) for subject_id, kind, *rest in rows]
