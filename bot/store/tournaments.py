"""Tournaments, live and lately finished."""

from sqlite3 import Connection
from typing import Literal

from msgspec import Struct, json

from bot.engine.bracket import Place
from bot.engine.tournament import Tournament
from bot.venue import Venue


class TournamentRow(Struct, frozen=True):
    id: int
    tournament: Tournament
    venue: Venue  # whose board is the sign-up, and then the bracket
    matches: dict[Place, int] = {}  # the id of the match at each pairing
    threads: dict[Place, int] = {}  # of the matches that have ended
    format: Literal[1] = 1


_decode = json.Decoder(TournamentRow).decode


def get(db: Connection, tournament_id: int) -> TournamentRow | None:
    return next(iter(_select(db, "id = ?", tournament_id)), None)


def live_in_channel(db: Connection, channel_id: int) -> TournamentRow | None:
    return next(iter(_select(db, "channel_id = ? AND ended_at IS NULL", channel_id)), None)


def live_in_server(db: Connection, server_id: int) -> list[TournamentRow]:
    return _select(db, "server_id = ? AND ended_at IS NULL", server_id)


def involving(db: Connection, user_id: int) -> list[TournamentRow]:
    """Every tournament that the user organised or entered."""
    theirs = "SELECT tournament_id FROM tournament_people WHERE user_id = ?"
    return _select(db, f"id IN ({theirs})", user_id)


def put(db: Connection, row: TournamentRow, now: float) -> None:
    tournament, venue = row.tournament, row.venue
    db.execute(
        """
        INSERT INTO tournaments VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET snapshot = excluded.snapshot, ended_at = coalesce(ended_at, excluded.ended_at)
        """,
        (
            row.id,
            json.encode(row),
            venue.server_id,
            venue.channel_id,
            now if tournament.is_over else None,
        ),
    )
    named = {player.id for player in (tournament.organiser, *tournament.entrants) if player}
    query = "SELECT user_id FROM tournament_people WHERE tournament_id = ?"
    listed = {user_id for (user_id,) in db.execute(query, (row.id,))}
    db.executemany(
        "INSERT INTO tournament_people VALUES (?, ?)", ((row.id, user) for user in named - listed)
    )
    db.executemany(
        "DELETE FROM tournament_people WHERE tournament_id = ? AND user_id = ?",
        ((row.id, user) for user in listed - named),
    )


def delete_ended(db: Connection, before: float) -> None:
    db.execute("DELETE FROM tournaments WHERE ended_at <= ?", (before,))


def delete_ended_in(db: Connection, server_id: int) -> None:
    db.execute("DELETE FROM tournaments WHERE server_id = ? AND ended_at IS NOT NULL", (server_id,))


def _select(db: Connection, where: str, value: int) -> list[TournamentRow]:
    rows = db.execute(f"SELECT snapshot FROM tournaments WHERE {where}", (value,))
    return [_decode(snapshot) for (snapshot,) in rows]
