"""The open database: one connection that writes, and one that answers slow questions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.errors import StorageError
from bot.store import lock, schema, scrub
from bot.store.faults import or_explain, storage_faults

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

_BUSY_SECONDS = 1


class Connection(aiosqlite.Connection):
    """Runs a whole job in one trip to aiosqlite's thread, instead of one trip a statement."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(_connect, path), iter_chunk_size=64)

    async def run(self, job: Job[T]) -> T:
        with storage_faults():
            result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, writer: Connection, reader: Connection) -> None:
        self._writer, self._reader = writer, reader
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    def write(self, job: Job[T]) -> asyncio.Future[T]:
        """Run `job` atomically. Results arrive once they are on disk, in the order they were made.

        A job is a plain function, so nothing can wait on Discord inside a transaction.
        """
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return future

    async def read(self, job: Job[T]) -> T:
        """Run `job` on one consistent view of the data, without holding up writes."""
        return await self._reader.run(partial(_read, job))

    async def scrub(self) -> bool:
        """Wipe what was deleted from the files themselves. False if that has to wait."""
        return await self._writer.run(scrub.scrub)

    async def flush(self) -> None:
        if self._committer:
            await self._committer

    async def _commit_waiting(self) -> None:
        # Jobs that arrive during one commit share the next, so a slow disk costs little.
        while batch := self._waiting:
            self._waiting = []
            try:
                outcomes = await self._writer.run(partial(_write, [job for job, _ in batch]))
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if not future.cancelled():
                    failed = isinstance(outcome, Exception)
                    (future.set_exception if failed else future.set_result)(outcome)
        self._committer = None


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Create or upgrade the database at `path`, and keep other copies of the bot out of it."""
    path = await asyncio.to_thread(path.resolve)
    writer, reader = Connection(path), Connection(path)
    async with AsyncExitStack() as stack:
        with or_explain(f"open {path}"):
            schema.version_of(path)  # before anything is written beside a file that is not ours
            stack.enter_context(lock.held(path))
            if not path.exists():
                path.touch(schema.OWNER_ONLY)
            await stack.enter_async_context(writer)
            await writer.run(schema.migrate)
            await stack.enter_async_context(reader)
        await _rewrite_if_owed(writer)
        database = Database(writer, reader)
        stack.push_async_callback(database.flush)
        yield database


async def _rewrite_if_owed(writer: Connection) -> None:
    try:
        if await writer.run(scrub.owes_rewrite):
            log.info("Rewriting the database, to clear the last traces of deleted data")
            await writer.run(scrub.rewrite)
    except StorageError as error:
        log.warning("Could not rewrite the database, so the next start tries again: %s", error)


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
    db.executescript("""
        PRAGMA journal_mode = WAL;
        PRAGMA journal_size_limit = 8388608;  -- or the log stays as large as it has ever been
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;  -- macOS syncs only to the drive's cache without it
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
    """)
    return db


def _read(job: Job[T], db: sqlite3.Connection) -> T:
    db.execute("BEGIN")
    try:
        return job(db)
    finally:
        db.rollback()


def _write(jobs: list[Job[Any]], db: sqlite3.Connection) -> list[Any]:
    """Commit `jobs` together. One that raises is undone alone, and gives its exception."""
    outcomes = []
    with db:
        db.execute("BEGIN IMMEDIATE")
        for job in jobs:
            db.execute("SAVEPOINT job")
            try:
                with storage_faults():
                    outcomes.append(job(db))
            except Exception as error:
                if not db.in_transaction:  # a full disk, say, has undone the whole batch
                    raise
                db.execute("ROLLBACK TO job")
                outcomes.append(error)
            db.execute("RELEASE job")
    return outcomes
