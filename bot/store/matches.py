"""Matches, live and lately finished."""

from sqlite3 import Connection
from typing import Literal

from msgspec import DecodeError, Struct, json

from bot.engine.match import Match
from bot.engine.seats import Pair
from bot.venue import Venue

_LIVE = "phase IN ('invited', 'playing')"
_ENDED = "phase IN ('over', 'unreadable')"


class RatingChange(Struct, frozen=True):
    before: int
    after: int
    provisional: bool


class Snapshot(Struct, frozen=True):
    match: Match
    venue: Venue
    ratings: Pair[RatingChange] | None = None
    format: Literal[1] = 1


class Row(Struct, frozen=True):
    id: int
    snapshot: Snapshot
    created_at: float
    moved_at: float
    due_at: float


class UnreadableError(Exception):
    """Carries no detail, as a decoder's message can quote hidden cards."""

    def __init__(self, match_id: int) -> None:
        self.match_id = match_id


_decode = json.Decoder(Snapshot).decode


def get(db: Connection, match_id: int) -> Row | None:
    return next(iter(_select(db, "id = ? AND phase <> 'unreadable'", match_id)), None)


def live_with(db: Connection, user_id: int) -> list[Row]:
    """Every live match that the user hosts, plays or is invited to, newest first."""
    rows = _select(db, f"host_id = ? AND {_LIVE}", user_id)
    rows += _select(db, f"guest_id = ? AND {_LIVE}", user_id)
    return sorted(rows, key=lambda row: row.id, reverse=True)


def live_in_channel(db: Connection, channel_id: int) -> list[Row]:
    return _select(db, f"channel_id = ? AND {_LIVE}", channel_id)


def live_in_server(db: Connection, server_id: int) -> list[Row]:
    return _select(db, f"server_id = ? AND {_LIVE}", server_id)


def latest_over(db: Connection, due_after: float, limit: int) -> list[Row]:
    return _select(
        db, "phase = 'over' AND due_at > ? ORDER BY due_at DESC LIMIT ?", due_after, limit
    )


def insert(db: Connection, row: Row) -> None:
    match, venue = row.snapshot.match, row.snapshot.venue
    place = venue.server_id, venue.channel_id, match.terms.host.id, _guest_id(match)
    times = row.created_at, row.moved_at, row.due_at
    db.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, FALSE, ?, ?, ?)",
        (row.id, json.encode(row.snapshot), match.phase, *place, *times),
    )


def update(db: Connection, old: Row, new: Row) -> None:
    match = new.snapshot.match
    db.execute(
        "UPDATE matches SET snapshot = ?, auto_play = ?, moved_at = ?, due_at = ? WHERE id = ?",
        (json.encode(new.snapshot), match.speed is not None, new.moved_at, new.due_at, new.id),
    )
    # Apart, because naming these columns rewrites four indexes whether or not they change.
    if match.phase is not old.snapshot.match.phase:
        db.execute(
            "UPDATE matches SET phase = ?, guest_id = ? WHERE id = ?",
            (match.phase, _guest_id(match), new.id),
        )


def set_aside(db: Connection, match_id: int, until: float) -> None:
    db.execute(
        "UPDATE matches SET phase = 'unreadable', due_at = ? WHERE id = ?", (until, match_id)
    )


def count_hosted_since(db: Connection, user_id: int, since: float) -> int:
    query = """
        SELECT count(*) FROM matches
        WHERE host_id = ? AND phase IN ('invited', 'playing', 'over') AND created_at > ?
    """
    return int(db.execute(query, (user_id, since)).fetchone()[0])


def count_playing(db: Connection, channel_id: int, solo_since: float) -> int:
    """Games under way in a channel, leaving out solo games untouched since `solo_since`."""
    query = """
        SELECT count(*) FROM matches
        WHERE channel_id = ? AND phase = 'playing' AND (guest_id IS NOT NULL OR moved_at > ?)
    """
    return int(db.execute(query, (channel_id, solo_since)).fetchone()[0])


def due(db: Connection, now: float, limit: int) -> list[int]:
    query = f"SELECT id FROM matches WHERE {_LIVE} AND due_at <= ? LIMIT ?"
    return [match_id for (match_id,) in db.execute(query, (now, limit))]


def on_auto_play(db: Connection) -> list[tuple[int, int]]:
    """Each one's channel and id."""
    query = "SELECT channel_id, id FROM matches WHERE phase = 'playing' AND auto_play"
    return db.execute(query).fetchall()


def postpone(db: Connection, down_at: float, up_at: float) -> None:
    """Give every live match back the time that it spent waiting between those two moments."""
    db.execute(
        f"""
        UPDATE matches
        SET due_at = due_at + :up - CASE WHEN moved_at > :down THEN moved_at ELSE :down END
        WHERE {_LIVE}
        """,
        {"down": down_at, "up": up_at},
    )


def delete_expired(db: Connection, now: float, limit: int) -> None:
    expired = f"SELECT id FROM matches WHERE {_ENDED} AND due_at <= ? LIMIT ?"
    db.execute(f"DELETE FROM matches WHERE id IN ({expired})", (now, limit))


def delete_with(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM matches WHERE host_id = :id OR guest_id = :id", {"id": user_id})


def _select(db: Connection, where: str, *values: float) -> list[Row]:
    query = f"SELECT id, snapshot, created_at, moved_at, due_at FROM matches WHERE {where}"
    rows = []
    for match_id, snapshot, created_at, moved_at, due_at in db.execute(query, values).fetchall():
        try:
            rows.append(Row(match_id, _decode(snapshot), created_at, moved_at, due_at))
        except (DecodeError, TypeError, ValueError):
            raise UnreadableError(match_id) from None
    return rows


def _guest_id(match: Match) -> int | None:
    return match.terms.guest.id if match.terms.guest else None
