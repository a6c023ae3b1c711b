"""What `war-bot status` reports."""

from sqlite3 import Connection
from typing import NamedTuple


class Activity(NamedTuple):
    games: int
    players: int


def live_games(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches WHERE phase = 'playing'").fetchone()[0])


def activity(db: Connection, since: float) -> Activity:
    """Of the games that ended since then. An invitation alone is no game."""
    query = """
        SELECT host_id, guest_id FROM matches WHERE phase = 'over' AND ended_at > ?
        AND json_type(CAST(snapshot AS TEXT), '$.match.game') = 'object'
    """
    tables = db.execute(query, (since,)).fetchall()
    return Activity(len(tables), len({user for table in tables for user in table if user}))
