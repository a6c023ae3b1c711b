"""What Discord was last told about the commands."""

from sqlite3 import Connection
from typing import NamedTuple


class Registration(NamedTuple):
    digest: str | None
    test_server_id: int | None  # where an earlier release put them


def load(db: Connection) -> Registration:
    query = "SELECT commands_digest, commands_guild_id FROM bot"
    return Registration(*db.execute(query).fetchone())


def save(db: Connection, digest: str) -> None:
    db.execute("UPDATE bot SET commands_digest = ?, commands_guild_id = NULL", (digest,))
