"""Tournaments won. A title hangs on its member, and so goes wherever their record goes."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.store import members, servers


class TournamentTitle(NamedTuple):
    champion: Player
    mode: Mode
    entrants: int
    won_at: float


def award(db: Connection, server_id: int, title: TournamentTitle) -> None:
    season_id = servers.open_season(db, server_id)
    member_id = members.find_or_enrol(db, season_id, title.champion)
    db.execute(
        "INSERT INTO titles (member_id, season_id, mode, entrants, won_at) VALUES (?, ?, ?, ?, ?)",
        (member_id, season_id, title.mode, title.entrants, title.won_at),
    )


def count(db: Connection, season_id: int | None) -> int:
    query = "SELECT count(*) FROM titles WHERE season_id = ?"
    return int(db.execute(query, (season_id,)).fetchone()[0])


def page(db: Connection, season_id: int | None, offset: int, limit: int) -> list[TournamentTitle]:
    """Newest first."""
    query = """
        SELECT user_id, name, mode, entrants, won_at
        FROM titles JOIN members ON members.id = member_id
        WHERE titles.season_id = ? ORDER BY won_at DESC, titles.id DESC LIMIT ? OFFSET ?
    """
    rows = db.execute(query, (season_id, limit, offset))
    return [
        TournamentTitle(Player(user_id, name), Mode(mode), *rest)
        for user_id, name, mode, *rest in rows
    ]


def won_by(db: Connection, member_id: int | None) -> int:
    query = "SELECT count(*) FROM titles WHERE member_id = ?"
    return int(db.execute(query, (member_id,)).fetchone()[0])
