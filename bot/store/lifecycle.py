"""When the bot was last known to be alive, for its next run and for `war-bot status`."""

import time
from sqlite3 import Connection


def alive_at(db: Connection) -> float:
    return float(db.execute("SELECT alive_at FROM bot").fetchone()[0])


def set_alive_at(db: Connection, now: float) -> None:
    """Also by the host's clock, right or wrong, as `war-bot status` has no other."""
    db.execute("UPDATE bot SET alive_at = ?, pulsed_at = ?", (now, time.time()))


def pulsed_at(db: Connection) -> float:
    return float(db.execute("SELECT pulsed_at FROM bot").fetchone()[0])


def clear_pulse(db: Connection) -> None:
    db.execute("UPDATE bot SET pulsed_at = 0")
