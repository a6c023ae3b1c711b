"""Tells our database from any other file, and brings it up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import StartupError, StorageError
from bot.store.faults import storage_faults

# Inside the package once installed, and beside it in a checkout.
_HOME = next(folder for folder in Path(__file__).parents if (folder / "migrations").is_dir())
MIGRATIONS = sorted(_HOME.glob("migrations/*.sql"))

OWNER_ONLY = 0o600  # a database holds hidden cards and live tokens


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def version_of(path: Path) -> int:
    """How many migrations the file has had. Refuses, without writing, what we must not touch."""
    if not path.exists():
        return 0
    try:
        with read_only(path) as db:
            version = _version(db)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
            raise
        version = None
    if version is None:
        raise StartupError(f"{path} is not this bot's database. Name another file.")
    if version > len(MIGRATIONS):
        raise StartupError(f"{path} is from a newer release. Upgrade the bot, or restore a backup.")
    return version


def is_sound(path: Path) -> bool:
    with read_only(path) as db:
        return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def migrate(db: sqlite3.Connection) -> None:
    """Apply every pending migration, or none."""
    pending = MIGRATIONS[_version(db) :]
    if not pending:
        return
    steps = "\n".join(path.read_text(encoding="utf-8") for path in pending)
    # The script carries BEGIN and COMMIT, as executescript ends any transaction opened before it.
    script = f"""
        BEGIN;
        CREATE TABLE IF NOT EXISTS war_schema (version INTEGER NOT NULL);
        {steps}
        INSERT INTO war_schema VALUES ({len(MIGRATIONS)});
        COMMIT;
    """
    try:
        with storage_faults():
            db.executescript(script)
    except (sqlite3.Error, StorageError) as error:
        db.rollback()
        raise StartupError(
            f"Could not upgrade the database, which is unchanged: {error}."
        ) from None


def _version(db: sqlite3.Connection) -> int | None:
    tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master")]
    if "war_schema" not in tables:
        return None if tables else 0
    return int(db.execute("SELECT max(version) FROM war_schema").fetchone()[0])
