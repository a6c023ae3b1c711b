"""Finished games, and running tallies so that no question has to count them."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.standing import Tally, Verdict
from bot.engine.terms import Player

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
    uncounted: bool  # ranked, but the opponent had already thrown a game that day
    opponent_mark: bytes


class Meeting(NamedTuple):
    """How a ranked game against a known opponent ended."""

    verdict: Verdict
    reason: Reason
    rounds: int


class PastGame(NamedTuple):
    mode: Mode
    verdict: Verdict
    opponent: Player | None  # None once they are off the standings
    counted: bool
    ended_at: float


def add(db: Connection, result: ResultRow) -> None:
    columns, places = ", ".join(ResultRow._fields), ", ".join("?" * len(result))
    db.execute(f"INSERT INTO results ({columns}) VALUES ({places})", result)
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


def meetings(
    db: Connection,
    member_id: int | None,
    opponent_id: int | None,
    opponent_mark: bytes,
    mode: Mode,
    since: float,
) -> list[Meeting]:
    query = """
        SELECT verdict, reason, rounds FROM results
        WHERE member_id = ? AND (opponent_id = ? OR opponent_mark = ?)
        AND mode = ? AND ended_at >= ? AND ranked
    """
    rows = db.execute(query, (member_id, opponent_id, opponent_mark, mode, since))
    return [Meeting(Verdict(verdict), Reason(reason), rounds) for verdict, reason, rounds in rows]


def latest(db: Connection, member_id: int | None, limit: int) -> list[PastGame]:
    query = """
        SELECT mode, verdict, user_id, name, ranked AND NOT uncounted, ended_at
        FROM results LEFT JOIN members ON members.id = opponent_id
        WHERE member_id = ? ORDER BY ended_at DESC, results.id DESC LIMIT ?
    """
    return [
        PastGame(Mode(mode), Verdict(verdict), user and Player(user, name), bool(counted), ended_at)
        for mode, verdict, user, name, counted, ended_at in db.execute(query, (member_id, limit))
    ]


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
