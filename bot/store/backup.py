"""A consistent copy of the database, taken while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import StartupError
from bot.store import schema


def back_up(source: Path, target: Path) -> None:
    if target.exists():
        raise StartupError(f"{target} already exists. Name a new file for the backup.")
    try:
        if not schema.version_of(source):
            raise StartupError(f"There is no database at {source.resolve()}. Check DATABASE_PATH.")
        # Renamed only when complete, so that an interrupted copy never passes for a backup.
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(schema.OWNER_ONLY)
            with schema.read_only(source) as db, closing(sqlite3.connect(draft)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise StartupError(f"Could not back up {source} to {target}: {reason}.") from None
