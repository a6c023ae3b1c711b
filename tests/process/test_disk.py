"""The database, when the disk lets it down and when the host copies it."""

import sqlite3
import time
from contextlib import closing

import psutil
import pytest

from bot import status
from bot.store import lifecycle
from tests.loopback.club import SLOW_DISK
from tests.loopback.faults import Hold
from tests.loopback.process import until
from tests.loopback.slow_disk import STALL
from tests.loopback.wire import Route
from tests.process.boards import steps, steps_stored


async def war_bot(club, *arguments):
    process = await club.launch("bot", *arguments, DISCORD_TOKEN="")
    return await process.exit_code(), process.output


async def test_a_backup_taken_during_play_needs_no_token_and_restores_the_game(club):
    await club.start()
    table = await club.table()
    await table.press("Flip")
    assert (await war_bot(club, "backup", "copy.db"))[0] == 0
    await table.press("Flip")
    await club.bot.kill()

    assert (await war_bot(club, "restore", "copy.db"))[0] == 0
    await club.start()
    board = (await table.host.slash("war board")).answer
    assert steps(board) == 1
    assert steps((await table.guest.press(board, "Flip")).answer) == 2


async def test_status_succeeds_only_while_the_bot_is_connected(club):
    await club.start()
    await club.table()
    with closing(sqlite3.connect(club.database)) as db:
        await until(lambda: lifecycle.pulsed_at(db))
    code, text = await war_bot(club, "status")
    assert (code, text.splitlines()[:2]) == (
        0,
        ["The bot is connected and saving.", "Live games: 1"],
    )
    assert not status.report(club.database, time.time() + 60)[0]  # the pulse has stopped

    await club.bot.kill()
    code, text = await war_bot(club, "status")
    assert (code, text.splitlines()[0]) == (1, "The bot is not running.")

    club.discord.inject(Route.LOGIN, None, hold := Hold())
    await club.launch()
    await until(lambda: hold.has_caught)
    is_healthy, text = status.report(club.database, time.time())
    assert not is_healthy
    assert "running, but is not connected" in text


async def test_a_stalled_database_still_gets_an_acknowledgement_in_time(club):
    await club.start(SLOW_DISK)
    table = await club.table()
    (club.folder / STALL).touch()
    flip = await table.press("Flip", wait=False)
    challenge = await club.person().slash("war challenge", wait=False)
    await flip.wait_until_acknowledged()
    await challenge.wait_until_acknowledged()
    assert steps(table.board) == 0

    (club.folder / STALL).unlink()
    await until(lambda: steps(table.board) == 1)
    await until(lambda: len(challenge.sent) == 2)  # the private placeholder, then the invitation
    invitation = club.discord.api.message(max(challenge.sent))
    assert invitation.button("Accept")
    assert not invitation.is_private


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
async def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(club):
    await club.start()
    table = await club.table()
    process = psutil.Process(club.bot.child.pid)
    room, ceiling = process.rlimit(psutil.RLIMIT_FSIZE)

    process.rlimit(psutil.RLIMIT_FSIZE, (0, ceiling))
    refusal = (await table.press("Flip")).answer
    assert refusal.is_private
    assert "over its quota" in refusal.text
    assert steps(table.board) == 0
    await until(lambda: "Could not write to the database" in club.bot.output)

    process.rlimit(psutil.RLIMIT_FSIZE, (room, ceiling))
    await table.press("Flip")
    assert await steps_stored(table) == 1
