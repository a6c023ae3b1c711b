"""Each command and control alone, from its leaving Discord to the player seeing an answer."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from benchmarks.bench import scripts
from benchmarks.bench.cast import Cast
from benchmarks.bench.report import Cell, ms, table
from benchmarks.bench.rig import FLOOR, Rig
from bot.cogs.auto_play import FRAME_SECONDS
from tests.loopback.process import until

# Lets the bot finish what follows an answer, so that the next action meets no queue.
_SETTLE_SECONDS = 0.01


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)
    calls: int = 0  # the most that any took


Timings = defaultdict[str, Timing]


async def measure(rig: Rig) -> None:
    async with rig.club() as club:
        await club.start(FLOOR)
        floor: Timings = defaultdict(Timing)
        await _time(floor, Cast(club), scripts.first_flip, rig.size.repeats)
    empty, large = [await _time_everything(rig, large=each) for each in (False, True)]

    def row(name: str) -> tuple[Cell, ...]:
        on_empty, on_large = ms(empty[name].seconds, 50), ms(large[name].seconds, 50)
        baseline = ms(floor[name].seconds, 50) if name in floor else None
        slowest, calls = ms(large[name].seconds, 100), max(empty[name].calls, large[name].calls)
        return name, baseline, on_empty, on_large, slowest, on_large / on_empty, calls

    print(f"Large is {rig.size.finished_games:,} games among {rig.size.players:,} players.\n")
    heading = "discord.py alone", "empty", "large", "large, slowest", "large / empty", "calls"
    table(("Median ms", *heading), map(row, empty))


async def _time_everything(rig: Rig, *, large: bool) -> Timings:
    timings: Timings = defaultdict(Timing)
    async with rig.club(large=large) as club:
        club.reaction_seconds = _SETTLE_SECONDS
        await club.start()
        cast = Cast(club)
        timings["Auto Play frame, beyond its pause"] = await _time_frames(cast, rig.size.repeats)
        for script in scripts.REPEATABLE:
            await _time(timings, cast, script, rig.size.repeats)
        await _time(timings, cast, scripts.reset, 1)
    return timings


async def _time(timings: Timings, cast: Cast, script: scripts.Script, repeats: int) -> None:
    for _ in range(repeats):
        async for name, interaction in script(cast):
            timing = timings[name]
            timing.seconds.append(interaction.seconds)
            timing.calls = max(timing.calls, interaction.calls)
            await asyncio.sleep(_SETTLE_SECONDS)


async def _time_frames(cast: Cast, repeats: int) -> Timing:
    """Nobody presses for a frame, so this is how much later than its pause one follows another."""

    async def gap(place: int) -> float:
        await asyncio.sleep(place * 10 * _SETTLE_SECONDS)
        table = await cast.table()
        frames = [(await table.press("Auto Play")).answer]
        for _ in range(2):
            await until(lambda: table.board is not frames[-1])
            frames.append(table.board)
        await table.press("Stop")
        return frames[-1].written_at - frames[-2].written_at - FRAME_SECONDS

    return Timing(await asyncio.gather(*map(gap, range(repeats))), calls=1)
