"""What a member has chosen: whether they take challenges, and how they like their hand."""

from sqlite3 import Connection


def is_blocking(db: Connection, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM blocks WHERE user_id = ?", (user_id,)).fetchone())


def set_blocking(db: Connection, user_id: int, *, blocking: bool) -> None:
    if blocking:
        db.execute("INSERT INTO blocks VALUES (?) ON CONFLICT DO NOTHING", (user_id,))
    else:
        db.execute("DELETE FROM blocks WHERE user_id = ?", (user_id,))


def prefers_list(db: Connection, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM list_readers WHERE user_id = ?", (user_id,)).fetchone())


def set_prefers_list(db: Connection, user_id: int, *, as_list: bool) -> None:
    if as_list:
        db.execute("INSERT INTO list_readers VALUES (?) ON CONFLICT DO NOTHING", (user_id,))
    else:
        db.execute("DELETE FROM list_readers WHERE user_id = ?", (user_id,))
