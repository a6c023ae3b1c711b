"""Wipes deleted rows from the files themselves.

`secure_delete` blanks a row, but not its older versions in the write-ahead log, nor the copies
that moving it between pages left behind. Only rewriting the whole file clears those.
"""

from sqlite3 import Connection

# Moves wait for a rewrite, so a larger file gets it at the next start.
LARGEST_REWRITE_BYTES = 32 << 20


def scrub(db: Connection) -> bool:
    """False while a reader holds the log."""
    if not _empty_log(db):
        return False
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    (size,) = db.execute(query).fetchone()
    if size > LARGEST_REWRITE_BYTES:
        db.execute("UPDATE bot SET owes_rewrite = TRUE")
        return True
    return rewrite(db)


def owes_rewrite(db: Connection) -> bool:
    return bool(db.execute("SELECT owes_rewrite FROM bot").fetchone()[0])


def rewrite(db: Connection) -> bool:
    db.execute("PRAGMA temp_store = FILE")  # the working copy may not fit in memory
    try:
        db.execute("VACUUM")
    finally:
        db.execute("PRAGMA temp_store = MEMORY")
    db.execute("UPDATE bot SET owes_rewrite = FALSE")
    return _empty_log(db)


def _empty_log(db: Connection) -> bool:
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")  # moves queue behind this, so it must not wait
    try:
        is_busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")
    return not is_busy
