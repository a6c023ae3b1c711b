"""Keeps a database to one bot. The lock goes with the process, however that ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import StartupError

_PATIENCE_SECONDS = 0.25  # `is_held` takes the lock for a moment


def file_of(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")


@contextmanager
def held(database: Path) -> Iterator[None]:
    try:
        lock = FileLock(file_of(database)).acquire(_PATIENCE_SECONDS)
    except Timeout:
        raise StartupError(
            f"Another copy of the bot is using {database}. Stop that one first."
        ) from None
    with lock:
        yield


def is_held(database: Path) -> bool:
    if not file_of(database).exists():  # and one made by root would shut the bot out
        return False
    try:
        with FileLock(file_of(database), timeout=_PATIENCE_SECONDS):
            return False
    except Timeout:
        return True
