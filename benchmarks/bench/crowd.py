"""Many games on Auto Play, each in its own channel, while people press Flip in others."""

import asyncio
import time

from benchmarks.bench.load import (
    STEADY_PAUSE_SECONDS,
    STEADY_TABLES,
    cpu_seconds,
    flip_for,
    open_tables,
)
from benchmarks.bench.report import ms, table
from benchmarks.bench.rig import Rig
from bot.cogs.auto_play import FRAME_SECONDS
from tests.loopback.wire import Route


async def measure(rig: Rig) -> None:
    games = rig.size.auto_plays
    async with rig.club() as club:
        await club.start()
        tables, starts = await open_tables(club, STEADY_TABLES), []
        for each in await open_tables(club, games):
            starts.append(await each.press("Auto Play", wait=False))
            await asyncio.sleep(FRAME_SECONDS / games)  # strangers do not start in step

        calls, cpu, started_at = club.discord.calls, cpu_seconds(club), time.monotonic()
        edits = calls[Route.TOKEN_EDIT] + calls[Route.BOT_EDIT]
        flips = await flip_for(club, tables, 3 * rig.size.seconds, STEADY_PAUSE_SECONDS)
        edits = calls[Route.TOKEN_EDIT] + calls[Route.BOT_EDIT] - edits
        cpu, elapsed = cpu_seconds(club) - cpu, time.monotonic() - started_at

    missed = flips.missed + sum(not each.acknowledged.done() for each in starts)
    table(
        (f"{games:,} games on Auto Play", "figure"),
        [
            (f"Frames a second, of {games / FRAME_SECONDS:,.0f} at most", edits / elapsed),
            ("Share of one core, %", 100 * cpu / elapsed),
            ("Flips in other channels", flips.count),
            ("Flip, p50 ms", ms(flips.seconds, 50)),
            ("Flip, p99 ms", ms(flips.seconds, 99)),
            ("Missed deadlines", missed),
            ("429s", club.discord.rate_limited),
        ],
    )
