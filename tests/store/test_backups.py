import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.errors import StartupError
from bot.store.backup import back_up, rotate
from bot.store.database import open_database
from bot.store.restore import restore


@pytest.fixture
async def path(tmp_path):
    """A database in which user 1 is blocking."""
    path = tmp_path / "my games #1" / "war.db"
    path.parent.mkdir()
    await block(path, 1)
    return path


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def copy(path, folder):
    back_up(path, folder / "copy.db")
    return folder / "copy.db"


def blocking(user_id):
    return lambda db: db.execute("INSERT INTO blocks VALUES (?)", (user_id,)).rowcount


async def block(path, user_id):
    async with open_database(path) as database:
        await database.write(blocking(user_id))


def blocked(path):
    with closing(sqlite3.connect(path)) as db:
        return [user_id for (user_id,) in db.execute("SELECT user_id FROM blocks")]


def damage(path):
    """In a table that opening the file does not read."""
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rivalries'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 100)


async def test_a_backup_is_one_complete_file(path, folder):
    async with open_database(path) as database:
        await database.write(blocking(2))
        back_up(path, folder / "copy.db")
    assert [each.name for each in folder.iterdir()] == ["copy.db"]
    assert blocked(folder / "copy.db") == [1, 2]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_only_the_host_can_read_the_database_and_its_copies(path, copy):
    kept = restore(copy, path)
    async with open_database(path):
        for file in (path, path.with_name("war.db-wal"), copy, kept):
            assert file.stat().st_mode & 0o077 == 0


def test_a_backup_never_overwrites_or_invents(path, folder):
    with pytest.raises(StartupError, match="There is no database"):
        back_up(folder / "war.db", folder / "copy.db")
    with pytest.raises(StartupError, match="already exists"):
        back_up(path, path)
    with pytest.raises(StartupError, match="Could not back up"):
        back_up(path, folder / "missing" / "copy.db")
    with pytest.raises(StartupError, match="There is no folder"):
        rotate(path, folder / "missing", keep=1)


def test_rotation_deletes_only_its_own_oldest_copies(path, folder):
    oldest, older = (f"war-backup-2020-01-0{day}T000000.000Z.db" for day in (1, 2))
    others = {"war-2020-01-01.db", "war-backup-mine.db", f"other-{oldest}", f"{oldest}.gz"}
    for name in (oldest, older, *others):
        (folder / name).touch()
    newest = rotate(path, folder, keep=2)
    assert {each.name for each in folder.iterdir()} == {older, newest.name, *others}
    assert blocked(newest) == [1]


def test_the_new_copy_stays_though_the_clock_has_stepped_back(path, folder):
    (folder / "war-backup-2999-01-01T000000.000Z.db").touch()
    newest = rotate(path, folder, keep=1)
    assert list(folder.iterdir()) == [newest]


def test_a_damaged_database_pushes_out_no_good_copy(path, folder):
    good = rotate(path, folder, keep=1)
    damage(path)
    with pytest.raises(StartupError, match="damaged"):
        rotate(path, folder, keep=1)
    assert list(folder.iterdir()) == [good]


async def test_a_restore_keeps_what_it_replaces_down_to_a_crashs_last_move(path, copy, folder):
    async with open_database(path) as database:
        await database.write(blocking(2))
        for name in ("war.db", "war.db-wal"):
            shutil.copy(path.with_name(name), folder)
    kept = restore(copy, folder / "war.db")
    assert (blocked(folder / "war.db"), blocked(kept), blocked(copy)) == ([1], [1, 2], [1])


def test_a_restore_replaces_a_ruined_database_or_none(path, copy, folder):
    path.write_bytes(b"ruined")
    assert restore(copy, path).read_bytes() == b"ruined"
    assert restore(copy, folder / "new.db") is None
    assert blocked(path) == blocked(folder / "new.db") == [1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "damaged"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:9000]), "damaged"),
        (lambda copy: copy.write_text("a shopping list\n" * 50), "not this bot's database"),
        (lambda copy: copy.write_text(""), "There is no backup"),
        (lambda copy: copy.unlink(), "There is no backup"),
    ],
)
async def test_a_bad_copy_is_named_and_changes_nothing(path, copy, spoil, cause):
    await block(path, 2)
    spoil(copy)
    with pytest.raises(StartupError, match=cause):
        restore(copy, path)
    assert blocked(path) == [1, 2]


async def test_a_restore_is_refused_while_the_bot_runs(path, copy):
    async with open_database(path):
        with pytest.raises(StartupError, match="Stop that one first"):
            restore(copy, path)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
@pytest.mark.parametrize("name", ["war.db", "lost.db"])
def test_what_root_restores_belongs_to_the_service(path, copy, name):
    os.chown(path.parent, 1234, 5678)
    database = path.with_name(name)
    restore(copy, database)
    for file in (database, path.with_name(f"{name}.lock")):
        assert (file.stat().st_uid, file.stat().st_gid) == (1234, 5678)
