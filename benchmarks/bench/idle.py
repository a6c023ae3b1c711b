"""What waiting slow games cost: the clock's tick, which comes each second, and memory."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from timeit import repeat

from benchmarks.bench.load import megabytes
from benchmarks.bench.report import ms, table
from benchmarks.bench.rig import Rig
from bot.services import upkeep
from bot.services.transactions import Tx
from bot.store.timers import TimerKind

_FEW, _TICKS = 10, 1000
_COPIES = "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)"
_MATCHES = """
    INSERT INTO matches SELECT id + n, snapshot, phase, kind, server_id, channel_id + n,
        host_id + n, guest_id + n, auto_play, created_at, ended_at
    FROM matches, copies
"""
_TIMERS = """
    INSERT INTO timers SELECT subject_id + n, kind, due_at + n / 10.0, set_at, nonce, tried_at
    FROM timers, copies
"""


async def measure(rig: Rig) -> None:
    rows = []
    for games in (_FEW, rig.size.slow_games):
        async with rig.club() as club:
            await club.start()
            await club.table(pace="Slow")
            await club.bot.kill()
            _multiply(club.database, games)
            tick = _time_tick(club.database)
            await club.start()
            await club.person().slash("war help")
            rows.append((f"{games:,}", 1000 * ms(tick, 50), megabytes(club)))
    table(("Waiting slow games", "a tick's queries, median µs", "MB"), rows)


def _multiply(path: Path, games: int) -> None:
    """Copy the one game there is, with its clock and its reminder."""
    with closing(sqlite3.connect(path)) as db, db:
        waiting = TimerKind.TIME_OUT, TimerKind.REMIND
        db.execute("DELETE FROM timers WHERE kind NOT IN (?, ?)", waiting)
        for statement in (_MATCHES, _TIMERS):
            db.execute(_COPIES + statement, (games - 1,))


def _time_tick(path: Path) -> list[float]:
    with closing(sqlite3.connect(path)) as db:
        tx = Tx(db, time.time(), [])
        return repeat(lambda: upkeep.tick(tx, 100), number=1, repeat=_TICKS)
