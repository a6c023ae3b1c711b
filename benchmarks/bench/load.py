"""People who keep playing, and what it costs the bot."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from random import Random

import psutil

from bot.ui.controls import Control, custom_id
from tests.loopback.club import Club, Table
from tests.loopback.interaction import Interaction, UnansweredError
from tests.loopback.message import BUTTON, Message
from tests.loopback.people import Channel, Person, Value
from tests.loopback.process import until

_OPENED_AT_ONCE = 100
# 100 presses a second: enough for a 99th percentile, and far from saturating the bot.
STEADY_TABLES, STEADY_PAUSE_SECONDS = 10, 0.1

_chance = Random(1)


@dataclass
class Flips:
    seconds: list[float] = field(default_factory=list)  # from each press to its answer
    missed: int = 0  # the 3-second deadline

    @property
    def count(self) -> int:
        return len(self.seconds) + self.missed


@dataclass(frozen=True)
class Hand:
    player: Person
    message_id: int

    async def open_to_picks(self) -> Message:
        latest = partial(self.player.discord.api.message, self.message_id)
        await until(lambda: latest().keys)
        return latest()

    async def pick(self) -> Interaction:
        shown = await self.open_to_picks()
        return await self.player.choose(shown, _chance.randrange(len(shown.keys)))


async def open_hands(table: Table) -> tuple[Hand, Hand]:
    async def open_hand(player: Person) -> Hand:
        return Hand(player, (await player.press(table.board, "Pick a card")).answer.id)

    return await open_hand(table.host), await open_hand(table.guest)


async def turn_to(control: Control, reader: Person, page: Message) -> Interaction:
    """Put the button there and press it: a short list has none, and a long one's is far in."""
    button = {"type": BUTTON, "style": 2, "label": "Turn", "custom_id": custom_id(control)}
    page = page.edited({"components": [{"type": 1, "components": [button]}]})
    reader.discord.api.versions[page.id].append(page)
    return await reader.press(page, "Turn")


def posts_with(club: Club, label: str) -> AsyncIterator[Message]:
    """Each message that is posted from now on with that button."""
    api = club.discord.api

    async def after(seen: int) -> AsyncIterator[Message]:
        def news() -> list[int]:
            return list(islice(reversed(api.versions), len(api.versions) - seen))[::-1]

        while True:
            await until(news)
            seen += len(posted := news())
            for message in map(api.message, posted):
                if message.button(label):
                    yield message

    return after(len(api.versions))


async def open_tables(
    club: Club, count: int, *, pictures: bool = True, **options: Value
) -> list[Table]:
    """Each in a channel of its own."""
    tables: list[Table] = []
    while batch := range(min(_OPENED_AT_ONCE, count - len(tables))):
        opening = (club.table(Channel(pictures=pictures), **options) for _ in batch)
        tables += await asyncio.gather(*opening)
    return tables


async def flip_until(
    club: Club, tables: list[Table], is_over: Callable[[Flips], bool], pause: float = 0
) -> Flips:
    """Flip at every table at once. A new game takes the place of each that ends."""
    flips = Flips()

    async def play(place: int) -> None:
        await asyncio.sleep(pause * place / len(tables))  # so that they do not press in step
        while not is_over(flips):
            table = tables[place]
            try:
                if table.board.button("Flip"):
                    flip = await table.press("Flip")
                    assert flip.answer.id == table.board_id, flip.answer.text
                    flips.seconds.append(flip.seconds)
                else:
                    tables[place] = await club.table(table.host.channel)
            except UnansweredError:
                assert club.bot.is_running, club.bot.output
                flips.missed += 1
            await asyncio.sleep(pause)

    await asyncio.gather(*map(play, range(len(tables))))
    return flips


async def flip_for(club: Club, tables: list[Table], seconds: float, pause: float = 0) -> Flips:
    deadline = time.monotonic() + seconds
    return await flip_until(club, tables, lambda _: time.monotonic() > deadline, pause)


def cpu_seconds(club: Club) -> float:
    times = psutil.Process(club.bot.child.pid).cpu_times()
    return float(times.user + times.system)


def megabytes(club: Club) -> float:
    return float(psutil.Process(club.bot.child.pid).memory_info().rss / 1e6)
