"""Finished games, and running tallies so that no question has to count them."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.standing import Tally, Verdict

_ADD_TALLY = """
    DO UPDATE SET wins = {0}.wins + excluded.wins, losses = {0}.losses + excluded.losses,
        draws = {0}.draws + excluded.draws
"""


class ResultRow(NamedTuple):
    """One player's side of a finished game."""

    member_id: int
    match_id: int
    opponent_id: int
    mode: Mode
    ranked: bool
    verdict: Verdict
    reason: Reason
    rounds: int
    rating: int | None
    ended_at: float


class PastGame(NamedTuple):
    mode: Mode
    verdict: Verdict
    opponent: str | None  # None once they are off the standings
    ended_at: float


def add(db: Connection, result: ResultRow) -> None:
    db.execute(
        f"INSERT INTO results ({', '.join(ResultRow._fields)})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        result,
    )
    db.execute(
        "INSERT INTO rivalries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (member_id, opponent_id, mode)"
        + _ADD_TALLY.format("rivalries"),
        (result.member_id, result.opponent_id, result.mode, *result.verdict.tally),
    )


def add_solo(
    db: Connection, user_id: int, server_id: int | None, opponent: str, verdict: Verdict
) -> None:
    db.execute(
        "INSERT INTO solo_records VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, server_id, opponent)" + _ADD_TALLY.format("solo_records"),
        (user_id, server_id or 0, opponent, *verdict.tally),
    )


def count_ranked(
    db: Connection, member_id: int | None, opponent_id: int | None, mode: Mode, since: float
) -> int:
    """Games against a former player count too, or deleting one's data would reset the count."""
    query = """
        SELECT count(*) FROM results LEFT JOIN members ON members.id = opponent_id
        WHERE member_id = ? AND ended_at >= ? AND (opponent_id = ? OR user_id IS NULL)
        AND mode = ? AND ranked
    """
    return int(db.execute(query, (member_id, since, opponent_id, mode)).fetchone()[0])


def latest(db: Connection, member_id: int | None, limit: int) -> list[PastGame]:
    query = """
        SELECT mode, verdict, name, ended_at
        FROM results LEFT JOIN members ON members.id = opponent_id
        WHERE member_id = ? ORDER BY ended_at DESC, results.id DESC LIMIT ?
    """
    rows = db.execute(query, (member_id, limit))
    return [PastGame(Mode(mode), Verdict(verdict), *rest) for mode, verdict, *rest in rows]


def latest_ratings(db: Connection, member_id: int | None, limit: int) -> list[int]:
    """Oldest first."""
    query = """
        SELECT rating FROM results WHERE member_id = ? AND rating IS NOT NULL
        ORDER BY ended_at DESC, id DESC LIMIT ?
    """
    return [rating for (rating,) in db.execute(query, (member_id, limit))][::-1]


def head_to_head(db: Connection, member_id: int | None, rival_id: int | None) -> dict[Mode, Tally]:
    query = (
        "SELECT mode, wins, losses, draws FROM rivalries WHERE member_id = ? AND opponent_id = ?"
    )
    return {Mode(mode): Tally(*tally) for mode, *tally in db.execute(query, (member_id, rival_id))}


def solo_records(db: Connection, user_id: int, server_id: int | None) -> dict[str, Tally]:
    query = """
        SELECT opponent, wins, losses, draws FROM solo_records WHERE user_id = ? AND server_id = ?
    """
    rows = db.execute(query, (user_id, server_id or 0))
    return {opponent: Tally(*tally) for opponent, *tally in rows}
