"""The largest tournament: everyone joins at once, and then its first round is called."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from dataclasses import replace

from benchmarks.bench.load import posts_with
from benchmarks.bench.report import Cell, ms, table
from benchmarks.bench.rig import Rig
from tests.loopback.club import Club, Table
from tests.loopback.message import Message
from tests.loopback.people import Channel, Person
from tests.loopback.process import until
from tests.loopback.wire import Route

_JOINING_SECONDS = 2
_LATENCY_SECONDS = 0.05  # each way, or no press would ever wait behind another
# Calls in a channel go out one a second, so that bot is all but idle while the other is timed.
_HEAD_START_SECONDS = 6


async def measure(rig: Rig) -> None:
    in_channel = asyncio.create_task(_hold(rig, "in the channel", Channel(threads=False)))
    await asyncio.sleep(_HEAD_START_SECONDS)
    rows = [await _hold(rig, "in threads", Channel()), await in_channel]
    heading = "Join p50 ms", "slowest ms", "missed", "all called, s", "calls", "429s"
    table((f"{rig.size.entrants} join in {_JOINING_SECONDS} s, to play", *heading), rows)


def entrants(club: Club, channel: Channel, count: int) -> list[Person]:
    return [club.person(f"{n} Wolfeschlegelsteinhausen", channel) for n in range(count)]


async def sign_up(club: Club, people: list[Person]) -> tuple[Message, list[float]]:
    """All rush to join an Open War tournament. Gives its notice, and how long each one waited."""
    notice = (await people[0].slash("war tournament", mode="Open War")).answer
    seconds: list[float] = []
    for person in people:
        join = await person.press(notice, "Join", wait=False)
        join.acknowledged.add_done_callback(lambda _, join=join: seconds.append(join.age))
        await asyncio.sleep(_JOINING_SECONDS / len(people))
    await until(lambda: f"{len(people)} players" in club.discord.api.message(notice.id).text)
    return notice, seconds


def first_round(club: Club, people: list[Person]) -> AsyncIterator[Table]:
    """Each pairing as it is called from now on, with its players gone to where the call is."""
    by_id = {person.id: person for person in people}

    def seat(call: Message) -> Table:
        called = re.findall(r"<@(\d+)>", call.payload["content"])
        host, guest = (replace(by_id[int(n)], channel=Channel(call.channel_id)) for n in called)
        return Table(host, guest, call.id)

    calls = posts_with(club, "Ready")
    return (seat(await anext(calls)) for _ in range(len(people) // 2))


async def _hold(rig: Rig, name: str, channel: Channel) -> tuple[Cell, ...]:
    async with rig.club() as club:
        await club.start()
        discord, people = club.discord, entrants(club, channel, rig.size.entrants)
        discord.latency = _LATENCY_SECONDS
        notice, seconds = await sign_up(club, people)
        await asyncio.sleep(1)

        calls, started_at = first_round(club, people), time.monotonic()
        await people[0].press(notice, "Start")
        *_, last = [each.board async for each in calls]
        return (
            *(name, ms(seconds, 50), ms(seconds, 100), len(people) - len(seconds)),
            *(last.written_at - started_at, discord.calls[Route.BOT_SEND], discord.rate_limited),
        )
