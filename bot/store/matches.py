"""Matches, live and lately finished."""

from sqlite3 import Connection
from typing import Literal

from msgspec import DecodeError, Struct, json

from bot.engine.match import Match
from bot.engine.rules import Ending
from bot.engine.seats import Pair, Seat
from bot.engine.terms import Kind
from bot.store.timers import TimerKind
from bot.venue import Venue

_LIVE = "phase IN ('invited', 'playing')"
_ENDED = "phase IN ('over', 'unreadable')"
_WITH_CLOCKS = (
    f"matches LEFT JOIN timers ON subject_id = id AND timers.kind = '{TimerKind.TIME_OUT}'"
)


class RatingChange(Struct, frozen=True):
    before: int
    after: int
    provisional: bool


class Options(Struct, frozen=True, omit_defaults=True):
    """What a challenger chose. The server's house rules fill in the rest."""

    rounds: int | None = None
    ending: Ending | None = None
    ranked: bool = True


class LastFlip(Struct, frozen=True, array_like=True):
    step: int
    by: Seat
    at: float  # by Discord's clock
    seen: int  # stands for the board as it was pressed


class Reminders(Struct, frozen=True):
    """What a slow game's players have been told of the step that is open."""

    count: int = 0
    reached: Pair[bool] = (False, False)


class Snapshot(Struct, frozen=True):
    match: Match
    venue: Venue
    ratings: Pair[RatingChange] | None = None
    options: Options | None = None
    last_flip: LastFlip | None = None
    reminders: Reminders = Reminders()
    uncounted_win: bool = False
    format: Literal[1] = 1


class MatchRow(Struct, frozen=True):
    id: int
    snapshot: Snapshot
    due_at: float  # when a live match times out


class UnreadableError(Exception):
    """Carries no detail, as a decoder's message can quote hidden cards."""

    def __init__(self, match_id: int) -> None:
        self.match_id = match_id


_decode = json.Decoder(Snapshot).decode


def get(db: Connection, match_id: int) -> MatchRow | None:
    return next(iter(_select(db, "id = ? AND phase <> 'unreadable'", match_id)), None)


def live_with(db: Connection, user_id: int) -> list[MatchRow]:
    """Every live match that the user hosts, plays or is invited to, newest first."""
    rows = _select(db, f"host_id = ? AND {_LIVE}", user_id)
    rows += _select(db, f"guest_id = ? AND {_LIVE}", user_id)
    return sorted(rows, key=lambda row: row.id, reverse=True)


def live_in_channel(db: Connection, channel_id: int) -> list[MatchRow]:
    return _select(db, f"channel_id = ? AND {_LIVE}", channel_id)


def live_in_server(db: Connection, server_id: int) -> list[MatchRow]:
    return _select(db, f"server_id = ? AND {_LIVE}", server_id)


def newest_playing(db: Connection, server_id: int, kind: Kind, limit: int) -> list[MatchRow]:
    where = "server_id = ? AND phase = 'playing' AND matches.kind = ? ORDER BY id DESC LIMIT ?"
    return _select(db, where, server_id, kind, limit)


def insert(db: Connection, match_id: int, snapshot: Snapshot, now: float) -> None:
    match, venue = snapshot.match, snapshot.venue
    place = venue.server_id, venue.channel_id
    db.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, FALSE, ?, NULL)",
        (match_id, json.encode(snapshot), match.phase, match.terms.kind, *place, *_ids(match), now),
    )


def update(db: Connection, old: MatchRow, new: Snapshot, now: float) -> None:
    db.execute(
        "UPDATE matches SET snapshot = ?, auto_play = ? WHERE id = ?",
        (json.encode(new), new.match.speed is not None, old.id),
    )
    # Apart, because naming these columns rewrites their indexes whether or not they change.
    if (indexed := _indexed(new)) != _indexed(old.snapshot):
        query = """
            UPDATE matches
            SET phase = ?, channel_id = ?, host_id = ?, guest_id = ?,
                ended_at = coalesce(ended_at, ?)
            WHERE id = ?
        """
        db.execute(query, (*indexed, now if new.match.outcome else None, old.id))


def set_aside(db: Connection, match_id: int, now: float) -> None:
    db.execute(
        "UPDATE matches SET phase = 'unreadable', ended_at = ? WHERE id = ?", (now, match_id)
    )


def count_playing(db: Connection, channel_id: int, kind: Kind, moved_since: float = 0) -> int:
    query = f"""
        SELECT count(*) FROM {_WITH_CLOCKS}
        WHERE channel_id = ? AND phase = 'playing' AND matches.kind = ? AND set_at > ?
    """
    return int(db.execute(query, (channel_id, kind, moved_since)).fetchone()[0])


def on_auto_play(db: Connection) -> list[tuple[int, int]]:
    """Each one's channel and id."""
    query = "SELECT channel_id, id FROM matches WHERE phase = 'playing' AND auto_play"
    return db.execute(query).fetchall()


def delete_ended(db: Connection, before: float, limit: int) -> None:
    _delete(db, f"{_ENDED} AND ended_at <= ?", before, limit=limit)


def delete_between_members(db: Connection, server_id: int, before: float, limit: int) -> int:
    """Delete some of a server's finished games, but for solo ones, and say how many."""
    kinds = ", ".join(f"'{kind}'" for kind in Kind if kind is not Kind.SOLO)
    where = f"server_id = ? AND {_ENDED} AND kind IN ({kinds}) AND +ended_at <= ?"
    return _delete(db, where, server_id, before, limit=limit)


def delete_with(db: Connection, user_id: int) -> None:
    db.execute("DELETE FROM matches WHERE host_id = :id OR guest_id = :id", {"id": user_id})


def _delete(db: Connection, where: str, *values: float, limit: int) -> int:
    query = f"DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE {where} LIMIT ?)"
    return db.execute(query, (*values, limit)).rowcount


def _select(db: Connection, where: str, *values: float | str) -> list[MatchRow]:
    query = f"SELECT id, snapshot, due_at FROM {_WITH_CLOCKS} WHERE {where}"
    rows = []
    for match_id, snapshot, due_at in db.execute(query, values).fetchall():
        try:
            rows.append(MatchRow(match_id, _decode(snapshot), due_at or 0))
        except (DecodeError, TypeError, ValueError):
            raise UnreadableError(match_id) from None
    return rows


def _indexed(snapshot: Snapshot) -> tuple[str, int, int, int | None]:
    return snapshot.match.phase, snapshot.venue.channel_id, *_ids(snapshot.match)


def _ids(match: Match) -> tuple[int, int | None]:
    return match.terms.host.id, match.terms.guest.id if match.terms.guest else None
