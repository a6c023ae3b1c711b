"""Servers: their house rules, their seasons, and their departure."""

from collections.abc import Set
from sqlite3 import Connection

from msgspec import Struct, json

from bot.engine.rules import DEFAULT_RULES, Mode, Rules
from bot.engine.terms import PICK_SECONDS


class HouseRules(Struct, frozen=True):
    defaults: tuple[Rules, ...] = tuple(DEFAULT_RULES.values())
    pick_seconds: int = PICK_SECONDS
    pictures: bool = True
    language: str | None = None  # a Discord locale, for what the whole channel reads
    announce: int | None = None  # the channel that gets each month's podium

    def default(self, mode: Mode) -> Rules:
        return next(rules for rules in self.defaults if rules.mode is mode)


def house_rules(db: Connection, server_id: int | None) -> HouseRules:
    row = db.execute("SELECT house_rules FROM servers WHERE id = ?", (server_id,)).fetchone()
    return json.decode(row[0], type=HouseRules) if row and row[0] else HouseRules()


def set_house_rules(db: Connection, server_id: int, rules: HouseRules) -> None:
    add(db, server_id)
    db.execute("UPDATE servers SET house_rules = ? WHERE id = ?", (json.encode(rules), server_id))


def unannounced(db: Connection, server_id: int) -> str | None:
    row = db.execute("SELECT unannounced FROM servers WHERE id = ?", (server_id,)).fetchone()
    return row[0] if row else None


def set_unannounced(db: Connection, server_id: int, month: str | None) -> None:
    db.execute("UPDATE servers SET unannounced = ? WHERE id = ?", (month, server_id))


def add(db: Connection, server_id: int) -> None:
    db.execute("INSERT INTO servers (id) VALUES (?) ON CONFLICT DO NOTHING", (server_id,))


def season(db: Connection, server_id: int | None) -> int | None:
    row = db.execute("SELECT id FROM seasons WHERE server_id = ?", (server_id,)).fetchone()
    return row[0] if row else None


def open_season(db: Connection, server_id: int) -> int:
    """The server's season, begun now if it has none."""
    if current := season(db, server_id):
        return current
    add(db, server_id)
    begun = db.execute("INSERT INTO seasons (server_id) VALUES (?)", (server_id,)).lastrowid
    assert begun
    return begun


def end_season(db: Connection, server_id: int) -> None:
    db.execute("UPDATE seasons SET server_id = NULL WHERE server_id = ?", (server_id,))


def mark_left(db: Connection, server_id: int, now: float) -> None:
    db.execute("UPDATE servers SET left_at = ? WHERE id = ? AND left_at IS NULL", (now, server_id))


def mark_present(db: Connection, server_id: int) -> None:
    db.execute("UPDATE servers SET left_at = NULL WHERE id = ?", (server_id,))


def misfiled(db: Connection, present: Set[int]) -> list[int]:
    """The servers on record as present that are not, and the reverse."""
    rows = db.execute("SELECT id, left_at IS NULL FROM servers")
    return [server_id for server_id, was_here in rows if bool(was_here) != (server_id in present)]


def delete_departed(db: Connection, left_before: float) -> None:
    departed = "SELECT id FROM servers WHERE left_at <= ?"
    db.execute(f"DELETE FROM solo_records WHERE server_id IN ({departed})", (left_before,))
    db.execute(f"DELETE FROM servers WHERE id IN ({departed})", (left_before,))
