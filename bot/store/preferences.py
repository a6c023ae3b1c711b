"""How a member likes their hand."""

from sqlite3 import Connection


def prefers_list(db: Connection, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM list_readers WHERE user_id = ?", (user_id,)).fetchone())


def set_prefers_list(db: Connection, user_id: int, *, as_list: bool) -> None:
    if as_list:
        db.execute("INSERT INTO list_readers VALUES (?) ON CONFLICT DO NOTHING", (user_id,))
    else:
        db.execute("DELETE FROM list_readers WHERE user_id = ?", (user_id,))
