"""What the bot sends for a move: the bodies of all its calls, pictures included."""

import asyncio

from benchmarks.bench.load import Hand, cpu_seconds, flip_until, open_hands, open_tables
from benchmarks.bench.report import Cell, table
from benchmarks.bench.rig import Rig
from tests.loopback.club import Club

_FLIPS, _STEPS = 20, 8  # at each table
# Enough that no edit of the board waits on a rate limit, to be dropped for a newer one.
_PAUSE_SECONDS = 0.5


async def measure(rig: Rig) -> None:
    async with rig.club() as club:
        await club.start()
        rows = [await _flips(club, rig.size.tables), await _steps(club, rig.size.tables // 4)]
    heading = "moves", "calls a move", "kB a move", "largest call, kB", "CPU ms a move, caches cold"
    table(("Sent for", *heading), rows)


async def _flips(club: Club, games: int) -> tuple[Cell, ...]:
    tables = await open_tables(club, games)
    cpu = _start_counting(club)
    flips = await flip_until(club, tables, lambda so: so.count >= games * _FLIPS)
    return _row(club, "A Flip, wars included", flips.count, cpu)


async def _steps(club: Club, games: int) -> tuple[Cell, ...]:
    async def play(hands: tuple[Hand, Hand], delay: float) -> None:
        await asyncio.sleep(delay)
        for hand in hands * _STEPS:
            await hand.pick()
            await asyncio.sleep(_PAUSE_SECONDS)

    pairs = [await open_hands(each) for each in await open_tables(club, games, mode="Open War")]
    cpu = _start_counting(club)
    await asyncio.gather(*(play(pair, _PAUSE_SECONDS * n / games) for n, pair in enumerate(pairs)))
    return _row(club, "An Open War step, board and hands", games * _STEPS, cpu)


def _start_counting(club: Club) -> float:
    club.discord.heard.clear()
    return cpu_seconds(club)


def _row(club: Club, name: str, moves: int, cpu_before: float) -> tuple[Cell, ...]:
    sizes = [call.size / 1000 for call in club.discord.heard]
    cpu_ms = 1000 * (cpu_seconds(club) - cpu_before)
    return name, moves, len(sizes) / moves, sum(sizes) / moves, max(sizes), cpu_ms / moves
