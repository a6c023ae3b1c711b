"""Many Open Wars at a human pace, while the largest tournament signs up, starts and is played.

Each game, the tournament's too, gets one pick every 5 seconds. Its two players take turns, so a
step is settled every 10. The games are spread evenly over that time, and all have pictures.
"""

import asyncio
import time
from dataclasses import dataclass, field

from benchmarks.bench.knockout import entrants, first_round, sign_up
from benchmarks.bench.load import Hand, cpu_seconds, megabytes, open_hands, open_tables
from benchmarks.bench.report import ms, table
from benchmarks.bench.rig import Rig
from tests.loopback.club import Club, Table
from tests.loopback.interaction import Interaction, UnansweredError
from tests.loopback.people import Channel

_PICK_SECONDS = 5
_STEP_SECONDS = 2 * _PICK_SECONDS


@dataclass
class Run:
    ends_at: float
    picks: list[float] = field(default_factory=list)  # seconds to the answer
    other_hands: list[float] = field(default_factory=list)  # from a pick that settles a step
    missed: int = 0

    async def play(self, first: Hand, second: Hand, due_at: float) -> None:
        """Until the run ends, or a pick goes unanswered."""
        try:
            while await self._pick(first, due_at):
                if not (settling := await self._pick(second, due_at + _PICK_SECONDS)):
                    return
                await asyncio.sleep(1)  # the hand notes when it was written, so nobody need watch
                self.other_hands.append((await first.open_to_picks()).written_at - settling.sent_at)
                due_at += _STEP_SECONDS
        except UnansweredError:
            self.missed += 1

    async def _pick(self, hand: Hand, due_at: float) -> Interaction | None:
        if due_at > self.ends_at:
            return None
        await asyncio.sleep(due_at - time.monotonic())
        self.picks.append((pick := await hand.pick()).seconds)
        return pick


async def measure(rig: Rig) -> None:
    games, seconds = rig.size.open_wars, _PICK_SECONDS + 5 * rig.size.seconds
    async with rig.club() as club:
        await club.start()
        pairs = [await open_hands(each) for each in await open_tables(club, games, mode="Open War")]
        started_at = time.monotonic()
        run = Run(started_at + seconds)
        async with asyncio.TaskGroup() as tasks:
            for place, pair in enumerate(pairs):
                tasks.create_task(run.play(*pair, started_at + _STEP_SECONDS * place / games))
            await asyncio.sleep(_PICK_SECONDS)  # from here on, picks come at the full rate
            run.picks.clear()
            cpu, own_cpu, started_at = cpu_seconds(club), time.process_time(), time.monotonic()
            tasks.create_task(_hold_tournament(club, rig.size.entrants, run))
            await asyncio.sleep(run.ends_at - started_at)
            cpu, own_cpu = cpu_seconds(club) - cpu, time.process_time() - own_cpu
            elapsed = time.monotonic() - started_at
        memory = megabytes(club)

    print(f"Each game gets a pick every {_PICK_SECONDS} s, from its two players in turn.\n")
    table(
        (f"{games} Open Wars and a tournament of {rig.size.entrants}", "figure", "target"),
        [
            ("Picks a second", len(run.picks) / elapsed, None),
            ("Pick answered, p50 ms", ms(run.picks, 50), None),
            ("Pick answered, p99 ms", ms(run.picks, 99), 100),
            ("Other hand updated, p50 ms", ms(run.other_hands, 50), None),
            ("Other hand updated, p99 ms", ms(run.other_hands, 99), 250),
            ("Missed deadlines", run.missed, 0),
            ("429s", club.discord.rate_limited, 0),
            ("Share of one core, %", 100 * cpu / elapsed, None),
            ("The same for Discord and the players", 100 * own_cpu / elapsed, None),
            ("Memory, MB", memory, None),
        ],
    )


async def _hold_tournament(club: Club, size: int, run: Run) -> None:
    async def turn_up(table: Table) -> None:
        try:
            await table.press("Ready")
            await table.guest.press(table.board, "Ready")
            await run.play(*await open_hands(table), time.monotonic())
        except UnansweredError:
            run.missed += 1

    people = entrants(club, Channel(), size)
    notice, _ = await sign_up(club, people)
    calls = first_round(club, people)
    await people[0].press(notice, "Start")
    async with asyncio.TaskGroup() as tasks:
        async for each in calls:
            tasks.create_task(turn_up(each))
