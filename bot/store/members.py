"""Who is who in a season, and who takes no challenges."""

from sqlite3 import Connection

from bot.engine.terms import Player

_BLANK = "season_id = NULL, user_id = NULL, name = NULL"


def enrol(db: Connection, season_id: int, player: Player) -> int:
    """The player's member id, with their stored name brought up to date."""
    query = """
        INSERT INTO members (season_id, user_id, name) VALUES (?, ?, ?)
        ON CONFLICT (season_id, user_id) DO UPDATE SET name = excluded.name
    """
    db.execute(query, (season_id, player.id, player.name))
    member_id = find(db, season_id, player.id)
    assert member_id
    return member_id


def find_or_enrol(db: Connection, season_id: int, player: Player) -> int:
    """For a player last seen a while ago, whose stored name may be the newer."""
    return find(db, season_id, player.id) or enrol(db, season_id, player)


def find(db: Connection, season_id: int | None, user_id: int) -> int | None:
    query = "SELECT id FROM members WHERE season_id = ? AND user_id = ?"
    row = db.execute(query, (season_id, user_id)).fetchone()
    return row[0] if row else None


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
    set_blocking(db, user_id, blocking=False)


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


def is_blocking(db: Connection, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM blocks WHERE user_id = ?", (user_id,)).fetchone())


def set_blocking(db: Connection, user_id: int, *, blocking: bool) -> None:
    if blocking:
        db.execute("INSERT INTO blocks VALUES (?) ON CONFLICT DO NOTHING", (user_id,))
    else:
        db.execute("DELETE FROM blocks WHERE user_id = ?", (user_id,))
