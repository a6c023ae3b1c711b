"""Who is who in a season."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.engine.terms import Player

_BLANK = "season_id = NULL, user_id = NULL, name = NULL"


class Member(NamedTuple):
    id: int
    name: str
    present: bool  # in the server, as far as is known


def enrol(db: Connection, season_id: int, player: Player) -> int:
    """The member id of a player who is in the server now, under this name."""
    query = "INSERT INTO members (season_id, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING"
    db.execute(query, (season_id, player.id))
    member_id = find(db, season_id, player.id)
    assert member_id
    mark_present(db, member_id, player.name)
    return member_id


def find_or_enrol(db: Connection, season_id: int, player: Player) -> int:
    """For a player last seen a while ago, whose stored name may be the newer."""
    return find(db, season_id, player.id) or enrol(db, season_id, player)


def find(db: Connection, season_id: int | None, user_id: int) -> int | None:
    member = get(db, season_id, user_id)
    return member.id if member else None


def get(db: Connection, season_id: int | None, user_id: int) -> Member | None:
    query = "SELECT id, name, present FROM members WHERE season_id = ? AND user_id = ?"
    row = db.execute(query, (season_id, user_id)).fetchone()
    return Member(*row) if row else None


def mark_present(db: Connection, member_id: int, name: str) -> None:
    db.execute("UPDATE members SET name = ?, present = TRUE WHERE id = ?", (name, member_id))
    db.execute("UPDATE standings SET listed = TRUE WHERE member_id = ? AND NOT listed", [member_id])


def mark_absent(db: Connection, member_id: int) -> None:
    db.execute("UPDATE members SET present = FALSE WHERE id = ?", (member_id,))
    db.execute("UPDATE standings SET listed = FALSE WHERE member_id = ?", (member_id,))


def absent(db: Connection, season_id: int | None, limit: int) -> list[int]:
    """User ids of those who have left, the longest unchecked first."""
    query = """
        SELECT user_id FROM members WHERE season_id = ? AND NOT present ORDER BY checked_at LIMIT ?
    """
    return [user_id for (user_id,) in db.execute(query, (season_id, limit))]


def mark_checked(
    db: Connection, season_id: int | None, user_id: int, now: float, unless_since: float
) -> bool:
    query = """
        UPDATE members SET checked_at = ? WHERE season_id = ? AND user_id = ? AND checked_at <= ?
    """
    return bool(db.execute(query, (now, season_id, user_id, unless_since)).rowcount)


def remove(db: Connection, member_id: int) -> None:
    """Take a member off the standings. Their nameless results are left for `sweep`."""
    db.execute("DELETE FROM standings WHERE member_id = ?", (member_id,))
    db.execute("DELETE FROM titles WHERE member_id = ?", (member_id,))
    db.execute(f"UPDATE members SET {_BLANK} WHERE id = ?", (member_id,))


def remove_everywhere(db: Connection, user_id: int) -> None:
    query = "SELECT id FROM members WHERE user_id = ?"
    for (member_id,) in db.execute(query, (user_id,)).fetchall():
        remove(db, member_id)
    db.execute("DELETE FROM solo_records WHERE user_id = ?", (user_id,))


def sweep(db: Connection, limit: int) -> None:
    """Delete a little of what ended seasons and removed members left, so no game waits long."""
    ended = "SELECT id FROM seasons WHERE server_id IS NULL"
    stranded = f"SELECT id FROM members WHERE season_id IN ({ended}) LIMIT :limit"
    db.execute(f"UPDATE members SET {_BLANK} WHERE id IN ({stranded})", {"limit": limit})
    db.execute("""
        DELETE FROM seasons WHERE server_id IS NULL
        AND NOT EXISTS (SELECT 1 FROM members WHERE season_id = seasons.id)
    """)
    blanks = "SELECT id FROM members WHERE season_id IS NULL LIMIT :limit"
    leftovers = f"SELECT id FROM results WHERE member_id IN ({blanks}) LIMIT :limit"
    swept = db.execute(f"DELETE FROM results WHERE id IN ({leftovers})", {"limit": limit}).rowcount
    if swept < limit:
        db.execute(f"DELETE FROM members WHERE id IN ({blanks})", {"limit": limit})
