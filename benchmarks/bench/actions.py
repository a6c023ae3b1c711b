"""Each command and control alone, from its leaving Discord to the player seeing an answer."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import median_low

from benchmarks.bench.cast import Cast, Script
from benchmarks.bench.report import Cell, ms, table
from benchmarks.bench.rig import FLOOR, Rig
from benchmarks.bench.scripts import LAST, OFTEN, SELDOM, playing
from bot.cogs.auto_play import FRAME_SECONDS
from bot.ui import controls
from tests.loopback.interaction import Interaction
from tests.loopback.process import until
from tests.loopback.wire import Json

# Lets the bot finish what follows an answer, so that the next action meets no queue.
_SETTLE_SECONDS = 0.01


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)
    calls: list[int] = field(default_factory=list)  # by its own token, up to the answer
    all_calls: list[int] = field(default_factory=list)  # in its channel, such as other edits
    uses: list[Json] = field(default_factory=list)  # which command or control


Timings = defaultdict[str, Timing]


async def measure(rig: Rig) -> None:
    async with rig.club() as club:
        await club.start(FLOOR)
        floor: Timings = defaultdict(Timing)
        await _time(floor, Cast(club), playing.first_flip, rig.size.repeats)
    empty, offered = await _time_everything(rig, large=False)
    large, _ = await _time_everything(rig, large=True)

    def row(name: str) -> tuple[Cell, ...]:
        one, other = empty[name], large[name]
        on_empty, on_large = ms(one.seconds, 50), ms(other.seconds, 50)
        baseline = ms(floor[name].seconds, 50) if name in floor else None
        calls = max(one.calls + other.calls), median_low(one.all_calls + other.all_calls)
        return (
            name,
            baseline,
            on_empty,
            on_large,
            ms(other.seconds, 100),
            on_large / on_empty,
            *calls,
        )

    print(f"Large is {rig.size.finished_games:,} games among {rig.size.players:,} players.")
    print("Calls are those up to the answer: the most that it took itself, and the median of all")
    print("in its channel, where edits of other messages may get in first.\n")
    heading = "discord.py alone", "empty", "large", "large, slowest", "large / empty"
    table(("Median ms", *heading, "calls", "all calls"), map(row, empty))
    used = {name for timing in empty.values() for use in timing.uses for name in _names(use)}
    unused = ", ".join(sorted(offered - used)) or "none"
    print(f"Never used, of {len(offered)} commands and controls: {unused}")


async def _time_everything(rig: Rig, *, large: bool) -> tuple[Timings, set[str]]:
    """Also gives the name of everything that the bot offers."""
    timings: Timings = defaultdict(Timing)
    often = rig.size.repeats
    async with rig.club(large=large) as club:
        club.reaction_seconds = _SETTLE_SECONDS
        await club.start()
        cast = Cast(club)
        timings["Auto Play frame, beyond its pause"] = await _time_frames(cast, often)
        for group, repeats in ((OFTEN, often), (SELDOM, often // 3), (LAST, 1)):
            for script in group:
                await _time(timings, cast, script, repeats)
    commands = {name for each in club.discord.api.commands[None] for name in _command_names(each)}
    return timings, commands | {each.__name__ for each in controls.Control.__subclasses__()}


async def _time(timings: Timings, cast: Cast, script: Script, repeats: int) -> None:
    for _ in range(repeats):
        async for name, interaction in script(cast):
            timing = timings[name]
            timing.seconds.append(interaction.seconds)
            timing.calls.append(interaction.calls)
            timing.all_calls.append(_calls_before_answer(cast, interaction))
            timing.uses.append(interaction.data)
            await asyncio.sleep(_SETTLE_SECONDS)


def _calls_before_answer(cast: Cast, interaction: Interaction) -> int:
    since = takewhile(lambda call: call.at > interaction.sent_at, reversed(cast.club.discord.heard))
    until_answer = (call for call in since if call.at <= interaction.answer.written_at)
    return sum(call.channel_id == interaction.channel_id for call in until_answer)


def _names(data: Json) -> list[str]:
    if "custom_id" in data:
        return [type(controls.parse(data["custom_id"])).__name__]
    return _command_names(data)


def _command_names(command: Json) -> list[str]:
    """Of a command as it is registered, or as it is used."""
    name = command["name"]
    return [f"/{name} {each['name']}" for each in command.get("options", ())] or [name]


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

    return Timing(await asyncio.gather(*map(gap, range(repeats))), [1], [1])
