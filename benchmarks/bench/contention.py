"""Flip on the large database, while the bot has something heavy to do for others."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.bench.cast import Cast
from benchmarks.bench.load import (
    STEADY_PAUSE_SECONDS,
    STEADY_TABLES,
    Flips,
    flip_until,
    open_tables,
    turn_to,
)
from benchmarks.bench.report import ms, table
from benchmarks.bench.rig import Rig
from benchmarks.bench.scripts.managing import reset
from benchmarks.bench.scripts.standings import DEEPEST_PAGE
from tests.loopback.club import Club, Table
from tests.loopback.message import Message
from tests.loopback.people import Person
from tests.loopback.process import until

_READERS = 5

# Works until the deadline, and gives the seconds that each of its own answers took.
Disturbance = Callable[[Cast, float], Awaitable[list[float]]]


async def measure(rig: Rig) -> None:
    solos = rig.size.tables // 2
    disturbances: dict[str, Disturbance] = {
        "nothing else": _nothing,
        f"{_READERS} read the deepest leaderboard page": partial(_together, _READERS, _read),
        f"{solos} solo Hard games pick at once": partial(_pick_at_once, solos),
        "a reset is swept up": _reset,
    }
    rows = []
    async with rig.club(large=True) as club:
        await club.start()
        cast, tables = Cast(club), await open_tables(club, STEADY_TABLES)
        for name, disturb in disturbances.items():
            work = asyncio.ensure_future(disturb(cast, time.monotonic() + rig.size.seconds))
            flips = await _flip_during(work, club, tables)
            theirs = ms(work.result(), 100) if work.result() else None
            percentiles = (ms(flips.seconds, each) for each in (50, 99, 100))
            rows.append((name, flips.count, *percentiles, flips.missed, theirs))
    heading = "flips", "p50 ms", "p99 ms", "slowest ms", "missed", "their slowest ms"
    table(("Flip while", *heading), rows)


async def _flip_during(work: asyncio.Future[list[float]], club: Club, tables: list[Table]) -> Flips:
    return await flip_until(club, tables, lambda _: work.done(), STEADY_PAUSE_SECONDS)


async def _nothing(cast: Cast, deadline: float) -> list[float]:
    await asyncio.sleep(deadline - time.monotonic())
    return []


async def _together(count: int, each: Disturbance, cast: Cast, deadline: float) -> list[float]:
    everyones = await asyncio.gather(*(each(cast, deadline) for _ in range(count)))
    return [seconds for ones in everyones for seconds in ones]


async def _read(cast: Cast, deadline: float) -> list[float]:
    reader, seconds = cast.member(), []
    overview = (await reader.slash("war leaderboard")).answer
    while time.monotonic() < deadline:
        seconds.append((await turn_to(DEEPEST_PAGE, reader, overview)).seconds)
    return seconds


async def _pick_at_once(games: int, cast: Cast, deadline: float) -> list[float]:
    """In waves: all pick together, and again once the computer has answered them all."""
    players = [cast.member() for _ in range(games)]
    hands = [await _new_hand(player) for player in players]
    seconds: list[float] = []
    while True:
        moves = await asyncio.gather(*map(_move, players, hands))
        seconds += (took for took, _ in moves)
        hands = [hand for _, hand in moves]
        if time.monotonic() > deadline or not all(hand.keys for hand in hands):
            return seconds


async def _move(player: Person, hand: Message) -> tuple[float, Message]:
    """A pick that comes before the computer's is answered at once, and settled later."""
    pick, latest = await player.choose(hand, 0), partial(player.discord.api.message, hand.id)
    await until(lambda: not latest().button("Refresh") or latest().keys)
    return latest().written_at - pick.sent_at, latest()


async def _new_hand(player: Person) -> Message:
    board = (await player.slash("war solo", level="Hard", rounds=0, ending="Last card")).answer
    return (await player.press(board, "Pick a card")).answer


async def _reset(cast: Cast, deadline: float) -> list[float]:
    """The sweep goes on for far longer than this, so this is a sample of it."""
    seconds = [interaction.seconds async for _, interaction in reset(cast)]
    return seconds + await _nothing(cast, deadline)
