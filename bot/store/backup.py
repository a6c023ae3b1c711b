"""Consistent copies of the database, taken while the bot runs."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.errors import StartupError
from bot.store import schema
from bot.store.faults import or_explain

_STAMP = r"\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z"


def back_up(source: Path, target: Path) -> None:
    with or_explain(f"back up {source} to {target}"):
        if target.exists():
            raise StartupError(f"{target} already exists. Name a new file for the backup.")
        with drafted(source, beside=target) as draft:
            draft.replace(target)


def rotate(source: Path, folder: Path, keep: int | None) -> Path:
    """Add a dated copy to `folder`, and delete this database's oldest ones beyond `keep`."""
    target = folder / dated(source, "backup")
    ours = re.compile(rf"{re.escape(source.stem)}-backup-{_STAMP}\.db")
    with or_explain(f"back up {source} to {folder}"):
        if not folder.is_dir():
            raise StartupError(f"There is no folder {folder.absolute()}. Make it first.")
        # Listed first, so that the new copy stays even if a wrong clock makes it look oldest.
        earlier = sorted(each for each in folder.iterdir() if ours.fullmatch(each.name))
        with drafted(source, beside=target) as draft:
            if not schema.is_sound(draft):  # or damaged copies would push out the good ones
                raise StartupError(f"{source} is damaged. Restore one of the backups in {folder}.")
            draft.replace(target)
        while keep and len(earlier) >= keep:
            earlier.pop(0).unlink()
    return target


def dated(database: Path, label: str) -> str:
    now = datetime.now(UTC)
    return f"{database.stem}-{label}-{now:%Y-%m-%dT%H%M%S}.{now.microsecond // 1000:03}Z.db"


@contextmanager
def drafted(source: Path, *, beside: Path) -> Iterator[Path]:
    """A whole copy, to be renamed into place, so that a partial one never passes for a backup."""
    if not schema.version_of(source):
        raise StartupError(f"There is no database at {source.absolute()}. Check DATABASE_PATH.")
    with TemporaryDirectory(dir=beside.parent) as folder:
        draft = Path(folder, beside.name)
        draft.touch(schema.OWNER_ONLY)
        with schema.read_only(source) as db, closing(sqlite3.connect(draft)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no log beside it
        yield draft
