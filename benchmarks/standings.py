"""Times each page of a large server's standings. Run with `python -m benchmarks.standings`."""

import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.bench import history
from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.services import hall_of_fame, leaderboard, stats
from bot.services.leaderboard import Period
from bot.services.transactions import Tx
from tests.loopback.wire import GUILD_ID

_GAMES, _PLAYERS = 1_000_000, 100_000
_REPEATS = 9


def pages(tx: Tx) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each page as the reader who costs most sees it: whoever is last."""
    for mode in (*Mode, None):
        reader = _last(tx, mode or Mode.OPEN)
        for name, number in (("first page", 1), ("last page", _PLAYERS), ("My place", None)):
            if mode or number != _PLAYERS:
                read = partial(leaderboard.page, tx, GUILD_ID, reader.id, mode, Period.LAST_MONTH)
                yield f"{mode or 'overview'}, {name}", partial(read, number)
    yield "Hall of fame, last page", partial(hall_of_fame.hall, tx, GUILD_ID, _GAMES)
    for name, player in (("last", reader), ("busiest", Player(history.user_id(1), "Ada"))):
        yield f"stats of the {name} player", partial(stats.stats, tx, GUILD_ID, player, reader.id)


def _last(tx: Tx, mode: Mode) -> Player:
    page = leaderboard.page(tx, GUILD_ID, None, mode, Period.LAST_MONTH, _PLAYERS)
    return page.excerpts[0].entries[-1].player


def _cpu_ms(read: Callable[[], object]) -> float:
    started_at = time.process_time()
    read()
    return 1000 * (time.process_time() - started_at)


def main() -> None:
    """A path keeps the database, which takes a minute to make, for the next run."""
    with TemporaryDirectory() as folder:
        path = Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "war.db")
        if not path.exists():
            history.generate(path, _GAMES, _PLAYERS)
        with closing(sqlite3.connect(path)) as db:
            for name, read in pages(Tx(db, time.time(), [])):
                print(f"{median(_cpu_ms(read) for _ in range(_REPEATS)):5.1f} ms  {name}")


if __name__ == "__main__":
    main()
