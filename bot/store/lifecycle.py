"""What the bot remembers about itself from one run to the next."""

from sqlite3 import Connection


def alive_at(db: Connection) -> float:
    return float(db.execute("SELECT alive_at FROM bot").fetchone()[0])


def set_alive_at(db: Connection, now: float) -> None:
    db.execute("UPDATE bot SET alive_at = ?", (now,))
