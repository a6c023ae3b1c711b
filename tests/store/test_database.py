import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from bot.errors import StartupError, StorageCause, StorageError
from bot.store import schema, scrub
from bot.store.database import open_database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my games #1" / "war.db"


@pytest.fixture(autouse=True)
def folder(path):
    path.parent.mkdir()


async def create(path, *statements):
    async with open_database(path) as database:
        for statement in statements:
            await database.write(lambda db, sql=statement: db.execute(sql).rowcount)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def files(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def block(user_id):
    return lambda db: db.execute("INSERT INTO blocks VALUES (?)", (user_id,)).rowcount


def blocked(db):
    return [user_id for (user_id,) in db.execute("SELECT user_id FROM blocks")]


async def test_a_job_that_fails_is_undone_without_its_neighbours(path):
    def half_done(db):
        block(2)(db)
        raise ValueError

    async with open_database(path) as database:
        jobs = map(database.write, (block(1), half_done, block(3)))
        first, failed, last = await asyncio.gather(*jobs, return_exceptions=True)
        assert (first, type(failed), last) == (1, ValueError, 1)
        assert await database.read(blocked) == [1, 3]


async def test_when_the_disk_fills_nothing_that_shared_the_commit_is_reported_saved(path):
    def fill(db):
        db.execute("PRAGMA max_page_count = 1")
        db.execute("UPDATE bot SET commands_digest = zeroblob(1000000)")

    async with open_database(path) as database:
        jobs = map(database.write, (block(1), fill, block(3)))
        outcomes = await asyncio.gather(*jobs, return_exceptions=True)
        saved = [user for user, outcome in zip((1, 2, 3), outcomes, strict=True) if outcome == 1]
        assert outcomes[1].cause is StorageCause.FULL
        assert await database.read(blocked) == saved


async def test_every_commit_is_synced_to_disk(path):
    async with open_database(path) as database:
        assert await database.write(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (2,)


@pytest.mark.parametrize("kind", ["text", "sqlite"])
async def test_a_file_that_is_not_ours_is_named_and_left_untouched(path, kind):
    if kind == "text":
        path.write_text("my shopping list, and not a database at all\n" * 50)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("CREATE TABLE matches (wood)")
    before = files(path)
    with pytest.raises(StartupError, match=r"war\.db is not this bot's database"):
        await create(path)
    assert files(path) == before


async def test_a_database_from_a_newer_release_is_named_and_left_untouched(path):
    await create(path, "INSERT INTO war_schema VALUES (99)")
    before = path.read_bytes()
    with pytest.raises(StartupError, match=r"war\.db is from a newer release"):
        await create(path)
    assert path.read_bytes() == before


async def test_a_damaged_database_is_named_and_left_untouched(path):
    await create(path)
    path.write_bytes(damaged := path.read_bytes()[:5000])
    with pytest.raises(StartupError, match=r"war\.db: it is damaged"):
        await create(path)
    assert path.read_bytes() == damaged


async def test_an_empty_file_becomes_the_database(path):
    path.touch()
    await create(path)
    assert schema.version_of(path) == len(schema.MIGRATIONS)


async def test_a_path_that_cannot_be_a_file_is_named(path):
    with pytest.raises(StartupError, match="Could not open"):
        await create(path.parent)


async def test_migrations_apply_all_or_not_at_all(path, tmp_path, monkeypatch):
    await create(path, "INSERT INTO blocks VALUES (7)")
    before = dump(path)
    good, bad = tmp_path / "good.sql", tmp_path / "bad.sql"
    good.write_text("UPDATE blocks SET user_id = 8; -- with no newline at the end")
    bad.write_text("DROP TABLE matches; INSERT INTO nowhere VALUES (1);")
    released = schema.MIGRATIONS

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, good, bad])
    with pytest.raises(StartupError, match="unchanged: no such table: nowhere"):
        await create(path)
    assert dump(path) == before

    monkeypatch.setattr(schema, "MIGRATIONS", [*released, good])
    async with open_database(path) as database:
        assert await database.read(blocked) == [8]


async def test_a_second_copy_is_refused_by_any_name_for_the_file(path):
    async with open_database(path):
        with pytest.raises(StartupError, match="Another copy of the bot"):
            await create(path.parent / ".." / path.parent.name / path.name)
    await create(path)


async def test_only_a_fault_of_the_storage_is_reported_as_one(path, monkeypatch):
    monkeypatch.setattr("bot.store.database._BUSY_SECONDS", 0)
    async with open_database(path) as database:
        for run in (database.write, database.read):
            with pytest.raises(sqlite3.OperationalError, match="no such column"):
                await run(lambda db: db.execute("SELECT usre_id FROM blocks"))
        with closing(sqlite3.connect(path)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StorageError, match="locked"):
                await database.write(block(1))
        with pytest.raises(StorageError, match="read-only"):
            await database.write(lambda db: block(1)(db.execute("PRAGMA query_only = ON")))


async def test_the_log_shrinks_again_after_a_large_write(path):
    async with open_database(path) as database:
        await database.write(
            lambda db: db.execute("CREATE TABLE t AS SELECT zeroblob(1e7)").rowcount
        )
        await database.write(block(1))
        assert path.with_name("war.db-wal").stat().st_size <= 8 << 20


async def delete_many(path):
    """Enough people that pages have split, which leaves copies of their ids behind."""
    users = random.Random(1).sample(range(1 << 58, 1 << 60), 4000)
    rows = [(user,) for user in users]
    async with open_database(path) as database:
        for sql, some in (
            ("INSERT INTO solo_records VALUES (?, 0, 'hard', 1, 1, 1)", rows),
            ("DELETE FROM solo_records WHERE user_id = ?", rows[::4]),
        ):
            await database.write(lambda db, sql=sql, some=some: db.executemany(sql, some).rowcount)
        assert await database.scrub()
        return users[::4], path.with_name("war.db-wal").read_bytes()


def traces(users, path):
    stored = path.read_bytes()
    return sum(user.to_bytes(8) in stored for user in users)


async def test_a_scrub_leaves_no_trace_of_what_was_deleted(path):
    deleted, log = await delete_many(path)
    assert (traces(deleted, path), log) == (0, b"")


async def test_a_large_file_loses_its_last_traces_at_the_next_start(path, monkeypatch):
    monkeypatch.setattr(scrub, "LARGEST_REWRITE_BYTES", 0)
    deleted, _ = await delete_many(path)
    assert traces(deleted, path) > 0
    await create(path)
    assert traces(deleted, path) == 0
