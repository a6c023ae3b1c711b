"""Puts a backup in the database's place."""

import os
import shutil
import sys
from pathlib import Path

from bot.errors import StartupError
from bot.store import lock, schema
from bot.store.backup import dated, drafted
from bot.store.faults import or_explain


def restore(backup: Path, database: Path) -> Path | None:
    """Gives where the replaced database is kept, if there was one."""
    database = database.resolve()
    with or_explain(f"restore {backup}"):
        if not (backup.is_file() and schema.version_of(backup)):
            raise StartupError(f"There is no backup at {backup.absolute()}.")
        with lock.held(database):
            _give_to_owner(lock.file_of(database), database)
            with drafted(backup, beside=database) as draft:
                if not schema.is_sound(draft):
                    raise StartupError(f"{backup} is damaged. Try an older backup.")
                _give_to_owner(draft, database)
                kept = _keep(database) if database.exists() else None
                for suffix in ("-wal", "-shm"):  # SQLite would replay them into the new file
                    Path(f"{database}{suffix}").unlink(missing_ok=True)
                draft.replace(database)
    return kept


def _keep(database: Path) -> Path:
    """Byte for byte, as it may be damaged, and by copying, so that its place is never empty."""
    kept = database.with_name(dated(database, "replaced"))
    for suffix in ("", "-wal"):
        if (file := Path(f"{database}{suffix}")).exists():
            _give_to_owner(Path(shutil.copy(file, f"{kept}{suffix}")), database)
    return kept


def _give_to_owner(file: Path, database: Path) -> None:
    """What root makes must go to whoever runs the bot: the database's owner, or its folder's."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owners = (each.stat() for each in (database, database.parent) if each.exists())
        if owner := next((each for each in owners if each.st_uid != 0), None):
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
