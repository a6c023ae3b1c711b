"""The largest tournament: everyone joins at once, and then its first round is called."""

import asyncio
import time

from benchmarks.bench.report import ms, table
from benchmarks.bench.rig import Rig
from tests.loopback.club import Club
from tests.loopback.people import Channel
from tests.loopback.process import until
from tests.loopback.wire import Route

_JOINING_SECONDS = 2
_LATENCY_SECONDS = 0.05  # each way, or no press would ever wait behind another


async def measure(rig: Rig) -> None:
    rows = []
    async with rig.club() as club:
        await club.start()
        club.discord.latency = _LATENCY_SECONDS
        for name, channel in (
            ("in threads", Channel()),
            ("in the channel", Channel(threads=False)),
        ):
            rows.append((name, *await _hold(club, channel, rig.size.entrants)))
    heading = "Join p50 ms", "slowest ms", "missed", "all called, s", "calls", "429s"
    table((f"{rig.size.entrants} join in {_JOINING_SECONDS} s, to play", *heading), rows)


async def _hold(club: Club, channel: Channel, size: int) -> tuple[float, ...]:
    discord = club.discord
    discord.refusals.clear()
    people = [club.person(f"{n} Wolfeschlegelsteinhausen", channel) for n in range(size)]
    notice = (await people[0].slash("war tournament", mode="Open War")).answer
    seconds: list[float] = []
    for person in people:
        join = await person.press(notice, "Join", wait=False)
        join.acknowledged.add_done_callback(lambda _, join=join: seconds.append(join.age))
        await asyncio.sleep(_JOINING_SECONDS / size)
    await until(lambda: f"{size} players" in discord.api.message(notice.id).text)
    await asyncio.sleep(1)

    posted, started_at = len(discord.api.versions), time.monotonic()
    sends = discord.calls[Route.BOT_SEND]
    await people[0].press(notice, "Start")
    await until(lambda: len(discord.api.versions) >= posted + size // 2, seconds=size)
    called_in = time.monotonic() - started_at
    await asyncio.sleep(1)
    return (
        *(ms(seconds, 50), ms(seconds, 100), size - len(seconds)),
        *(called_in, discord.calls[Route.BOT_SEND] - sends),
        sum(each.status == 429 for each in discord.refusals),
    )
