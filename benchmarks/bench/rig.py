"""What every section works with: the sizes, and a fresh server to measure in."""

import gc
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import history
from tests.loopback.club import Club, open_club

FLOOR = "benchmarks.bench.baselines.floor"
TEXTBOOK = "benchmarks.bench.baselines.textbook"


@dataclass(frozen=True)
class Size:
    finished_games: int
    players: int
    repeats: int  # of each action
    seconds: float  # of each steady load
    tables: int  # flipping at once, as fast as they are answered
    auto_plays: int
    open_wars: int  # played at a human pace
    open_games: int
    presses: int
    entrants: int  # in a tournament
    servers: int
    slow_games: int


FULL = Size(1_000_000, 100_000, 7, 5, 100, 1_000, 500, 10_000, 100_000, 128, 2_500, 100_000)
QUICK = Size(20_000, 2_000, 3, 1.5, 20, 50, 30, 500, 2_000, 16, 250, 2_000)


@dataclass
class Rig:
    folder: Path
    size: Size

    @cached_property
    def large_database(self) -> Path:
        path = self.folder / "large.db"
        history.generate(path, self.size.finished_games, self.size.players)
        return path

    @asynccontextmanager
    async def club(self, *, large: bool = False) -> AsyncIterator[Club]:
        """A server whose bot is not started yet."""
        with TemporaryDirectory(dir=self.folder) as folder:
            async with open_club(Path(folder), versions_kept=2) as club:
                if large:
                    _copy(self.large_database, club.database)
                    club.discord.api.names |= history.names(self.size.players)
                gc.collect()
                try:
                    yield club
                finally:
                    for process in club.processes:
                        if "Traceback" in process.output:
                            print(f"The log has a traceback:\n{process.output[-2000:]}")


def _copy(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    with target.open("rb+") as copy:
        os.fsync(copy.fileno())  # or the bot's first sync would pay for the whole copy
