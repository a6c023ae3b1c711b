"""However the process ends, it takes no game with it."""

import asyncio
import sys
from signal import SIGINT, SIGTERM

import pytest

from tests.loopback.club import SLOW_DISK
from tests.loopback.faults import Hold
from tests.loopback.process import until
from tests.loopback.wire import Route
from tests.process.boards import steps, steps_stored

needs_signals = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows cannot send these signals to one process"
)


@needs_signals
async def test_either_signal_exits_cleanly_during_auto_play_which_then_resumes(club):
    await club.start()
    table = await club.table()
    await table.press("Auto Play")
    assert await club.bot.stop(SIGTERM) == 0

    stopped_at = steps(table.board)
    await club.start()
    await until(lambda: steps(table.board) > stopped_at)
    assert await club.bot.stop(SIGINT) == 0


@needs_signals
@pytest.mark.parametrize("signal", [SIGTERM, SIGINT], ids=lambda each: each.name)
async def test_a_signal_while_the_code_still_loads_exits_cleanly(club, signal):
    bot = await club.launch(PYTHONPROFILEIMPORTTIME="1")
    await until(lambda: "bot.engine.match" in bot.output)
    assert await bot.stop(signal) == 0


@needs_signals
async def test_a_signal_while_discord_keeps_start_up_waiting_exits_cleanly(club):
    club.discord.inject(Route.REGISTER, None, hold := Hold())
    bot = await club.launch()
    await until(lambda: hold.has_caught)
    assert await bot.stop(SIGTERM) == 0


@needs_signals
async def test_a_signal_during_a_call_that_hangs_exits_cleanly(club):
    await club.start()
    table = await club.table()
    club.discord.inject(Route.CALLBACK, table.channel_id, hold := Hold())
    await table.press("Flip", wait=False)
    await until(lambda: hold.has_caught)
    assert await club.bot.stop(SIGTERM) == 0
    assert "ERROR" not in club.bot.output


async def test_a_kill_loses_no_move_that_a_player_saw(club):
    # A slow disk widens the gap in which a move could be shown but not yet saved.
    await club.start(SLOW_DISK, SYNC_SECONDS="0.05")
    tables = await asyncio.gather(*(club.table() for _ in range(10)))
    await asyncio.gather(*(table.press("Flip") for table in tables))
    flips = [await table.press("Flip", wait=False) for table in tables]
    await until(lambda: any(flip.shown.done() for flip in flips))
    await club.bot.kill()

    await club.start()
    seen = [steps(table.board) for table in tables]
    stored = await asyncio.gather(*map(steps_stored, tables))
    assert all(shown <= kept <= 2 for shown, kept in zip(seen, stored, strict=True))
