"""Leaderboards: one for each season, game and period."""

from contextlib import closing
from sqlite3 import Connection, Cursor
from typing import NamedTuple

from msgspec.structs import astuple

from bot.engine.rules import Mode
from bot.engine.standing import Standing
from bot.engine.terms import Player

ALL_TIME = "all"
_FIELDS = ", ".join(Standing.__struct_fields__)
_ON_LADDER = "season_id = ? AND mode = ? AND period = ?"
TITLE_GAMES = 5  # also written into the `contenders` index
_CONTENDS = f"wins + losses + draws >= {TITLE_GAMES}"


class Ladder(NamedTuple):
    season_id: int | None
    mode: Mode
    period: str


class StandingRow(NamedTuple):
    member_id: int
    player: Player
    standing: Standing


def get(db: Connection, ladder: Ladder, member_id: int | None) -> Standing | None:
    query = f"SELECT {_FIELDS} FROM standings WHERE member_id = ? AND mode = ? AND period = ?"
    row = db.execute(query, (member_id, ladder.mode, ladder.period)).fetchone()
    return Standing(*row) if row else None


def put(db: Connection, ladder: Ladder, member_id: int, standing: Standing) -> None:
    values = (member_id, *ladder, standing.score(ladder.mode), *astuple(standing))
    changes = ", ".join(f"{name} = excluded.{name}" for name in Standing.__struct_fields__)
    db.execute(
        f"""
        INSERT INTO standings (member_id, season_id, mode, period, score, {_FIELDS}, listed)
        VALUES ({", ".join("?" * len(values))}, (SELECT present FROM members WHERE id = ?1))
        ON CONFLICT (member_id, mode, period) DO UPDATE SET score = excluded.score, {changes}
        """,
        values,
    )


def size(db: Connection, ladder: Ladder) -> int:
    query = f"SELECT total(players) FROM scores WHERE {_ON_LADDER}"
    return int(db.execute(query, ladder).fetchone()[0])


def place(db: Connection, ladder: Ladder, standing: Standing) -> int:
    """Equal scores share a place."""
    query = f"SELECT 1 + total(players) FROM scores WHERE {_ON_LADDER} AND score > ?"
    return int(db.execute(query, (*ladder, standing.score(ladder.mode))).fetchone()[0])


def tied_ahead(db: Connection, ladder: Ladder, row: StandingRow) -> int:
    """How many who share this row's place are listed before it."""
    query = f"""
        SELECT count(*) FROM standings WHERE {_ON_LADDER} AND score = ? AND member_id < ? AND listed
    """
    values = (*ladder, row.standing.score(ladder.mode), row.member_id)
    return int(db.execute(query, values).fetchone()[0])


def page(db: Connection, ladder: Ladder, offset: int, limit: int) -> list[StandingRow]:
    """Best first."""
    top, skipped = _score_at(db, ladder, offset)
    # The inner query skips along the index alone, which keeps a long tie quick.
    query = f"""
        SELECT member_id, user_id, name, {_FIELDS}
        FROM (
            SELECT member_id, mode, period FROM standings
            WHERE {_ON_LADDER} AND score <= ? AND listed
            ORDER BY score DESC, member_id LIMIT ? OFFSET ?
        ) AS page
        JOIN standings USING (member_id, mode, period)
        JOIN members ON members.id = member_id
        ORDER BY score DESC, member_id
    """
    return _rows(db.execute(query, (*ladder, top, limit, skipped)))


def month_before(db: Connection, ladder: Ladder) -> Ladder | None:
    """The latest earlier month in which anyone had games enough for a title."""
    query = f"""
        SELECT max(period) FROM standings INDEXED BY contenders
        WHERE season_id = ? AND mode = ? AND period < ? AND {_CONTENDS}
    """
    (month,) = db.execute(query, ladder).fetchone()
    return ladder._replace(period=month) if month else None


def best_contenders(db: Connection, ladder: Ladder) -> list[StandingRow]:
    """The best of those with games enough for a title, whether or not they have since left."""
    contenders = f"standings.season_id = ?1 AND mode = ?2 AND period = ?3 AND {_CONTENDS}"
    query = f"""
        SELECT member_id, user_id, name, {_FIELDS}
        FROM standings INDEXED BY contenders JOIN members ON members.id = member_id
        WHERE {contenders}
        AND score = (SELECT max(score) FROM standings INDEXED BY contenders WHERE {contenders})
        ORDER BY member_id
    """
    return _rows(db.execute(query, ladder))


def top_score(db: Connection, ladder: Ladder) -> float:
    query = f"SELECT max(score) FROM standings WHERE {_ON_LADDER}"
    return float(db.execute(query, ladder).fetchone()[0])


def _score_at(db: Connection, ladder: Ladder, offset: int) -> tuple[float | None, int]:
    """The score of the row at that offset, and how many rows of that score come before it."""
    query = f"SELECT score, players FROM scores WHERE {_ON_LADDER} ORDER BY score DESC"
    with closing(db.execute(query, ladder)) as scores:
        for score, players in scores:
            if offset < players:
                return score, offset
            offset -= players
    return None, 0


def _rows(found: Cursor) -> list[StandingRow]:
    return [
        StandingRow(member_id, Player(user_id, name), Standing(*fields))
        for member_id, user_id, name, *fields in found
    ]
