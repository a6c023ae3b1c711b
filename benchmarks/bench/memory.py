"""The bot's resident memory, as games open, presses add up and servers join."""

from benchmarks.bench.load import flip_until, megabytes, open_tables
from benchmarks.bench.report import Cell, table
from benchmarks.bench.rig import Rig
from tests.loopback.club import Table
from tests.loopback.guild import CHANNELS, ROLES
from tests.loopback.process import until
from tests.loopback.wire import GUILD_ID

_READINGS = 10


async def measure(rig: Rig) -> None:
    size = rig.size
    async with rig.club() as club:
        await club.start()
        rows = [("Just started", megabytes(club))]
        tables: list[Table] = []
        for games in (size.open_games // 10, size.open_games):
            tables += await open_tables(club, games - len(tables))
            rows.append((f"{games:,} open games", megabytes(club)))

        # A tenth have pictures: enough to fill their cache, while the whole stays quick.
        busy = tables[: size.tables // 10]
        busy += await open_tables(club, size.tables - len(busy), pictures=False)
        presses = 0
        for _ in range(_READINGS):
            flips = await flip_until(club, busy, lambda so: so.count >= size.presses / _READINGS)
            presses += flips.count
            rows.append((f"and {presses:,} presses", megabytes(club)))
            club.discord.api.interactions.clear()  # or this process would grow by gigabytes
    table(("Memory", "MB"), rows)


async def measure_servers(rig: Rig) -> None:
    alone = await _megabytes_in(rig, 1)
    rows: list[tuple[Cell, ...]] = [("1", alone, None)]
    for servers in (rig.size.servers * 2 // 5, rig.size.servers):
        used = await _megabytes_in(rig, servers)
        rows.append((f"{servers:,}", used, 1000 * (used - alone) / (servers - 1)))
    print("Each channel has a topic and two permission overwrites.\n")
    table((f"Servers of {CHANNELS} channels and {ROLES} roles", "MB", "kB for each more"), rows)


async def _megabytes_in(rig: Rig, servers: int) -> float:
    async with rig.club() as club:
        club.discord.gateway.guild_ids = [GUILD_ID + (n << 22) for n in range(servers)]
        await club.start()
        # This comes after every server on the gateway, so its answer shows that all were read.
        asked = await club.person().slash("war help", wait=False)
        await until(asked.shown.done)
        return megabytes(club)
