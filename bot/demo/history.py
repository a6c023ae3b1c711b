"""The games that the simulated members play before anyone looks, which fill the standings."""

from datetime import UTC, datetime, timedelta
from itertools import combinations, pairwise

from bot.demo import internals
from bot.demo.club import Club
from bot.demo.regulars import Regular
from bot.demo.shapes import Run
from bot.engine.terms import MIN_RANKED_ROUNDS

_QUIET_SECONDS = 3  # by then the bot has posted whatever it owed


async def play(club: Club) -> None:
    regulars, now = club.regulars, datetime.now(UTC)
    manager = regulars[0]
    await _jump_to(club, now.replace(day=1) - timedelta(days=1))
    await _run(club, manager, "war-admin settings", pictures="False")  # drawing takes time
    for host, guest in combinations(regulars, 2):
        await _game(club, host, guest, "Classic War")
    await _run(club, manager, "war tournament", starts_in="1")
    await club.env.advance_time(60)
    await _play_out(club)

    await _jump_to(club, now)
    for host, guest in pairwise([*regulars, regulars[0]]):
        await _game(club, host, guest, "Classic War")
        await _game(club, host, guest, "Open War")
    await _run(club, manager, "war-admin settings", pictures="True")


async def _game(club: Club, host: Regular, guest: Regular, mode: str) -> None:
    rounds = str(MIN_RANKED_ROUNDS)
    await _run(club, host, "war challenge", opponent=guest.name, mode=mode, rounds=rounds)


async def _run(club: Club, regular: Regular, command: str, **options: str) -> None:
    await club.do(regular.id, Run(str(club.back_room.id), command, options))
    await _play_out(club)


async def _play_out(club: Club) -> None:
    quiet = 0
    while quiet < _QUIET_SECONDS and not club.stopped.is_set():
        if await club.let_regulars_press(pause=0):
            quiet = 0
        else:
            await club.env.advance_time(1)
            quiet += 1


async def _jump_to(club: Club, when: datetime) -> None:
    internals.jump(club.env, max(when.timestamp() - club.now(), 0))
    await club.env.advance_time(1)
