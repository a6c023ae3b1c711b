"""Tells a fault of the storage from a bug in our own SQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import StartupError, StorageCause, StorageError

_CAUSES = {
    sqlite3.SQLITE_FULL: StorageCause.FULL,
    sqlite3.SQLITE_BUSY: StorageCause.LOCKED,
    sqlite3.SQLITE_PROTOCOL: StorageCause.LOCKED,
    sqlite3.SQLITE_READONLY: StorageCause.READ_ONLY,
    sqlite3.SQLITE_PERM: StorageCause.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: StorageCause.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: StorageCause.DAMAGED,
    sqlite3.SQLITE_NOTADB: StorageCause.DAMAGED,
    sqlite3.SQLITE_IOERR: StorageCause.IO,
}


@contextmanager
def storage_faults() -> Iterator[None]:
    """Raise a `StorageError` for a fault of the storage, and let any other error pass as it is."""
    try:
        yield
    except sqlite3.Error as error:
        # Errors raised by Python's wrapper have no code. The low byte of SQLite's is the kind.
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StorageError(cause) from error
        raise


@contextmanager
def or_explain(attempt: str) -> Iterator[None]:
    """End the program with "Could not <attempt>" and the cause, if a file lets it down."""
    try:
        with storage_faults():
            yield
    except (OSError, StorageError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StartupError(f"Could not {attempt}: {cause}.") from None
