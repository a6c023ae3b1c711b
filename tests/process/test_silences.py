"""Discord stops answering, and closes nothing."""

import asyncio
import sqlite3
import time
from contextlib import closing

from tests.loopback.faults import Hold
from tests.loopback.process import until
from tests.loopback.wire import Route


def sql(club, query, *values):
    with closing(sqlite3.connect(club.database)) as db, db:
        return db.execute(query, values).fetchall()


async def test_an_edit_that_gets_no_reply_is_made_again(club):
    await club.start("tests.loopback.impatient")
    table = await club.table(mode="Open War")
    hand = (await table.press("Pick a card")).answer
    club.discord.inject(Route.TOKEN_EDIT, table.channel_id, hung := Hold())
    await table.host.choose(hand, 0)
    await until(lambda: "ready" in table.board.text)
    assert hung.has_caught


async def test_no_clock_runs_out_until_a_silent_gateway_speaks_again(club):
    await club.start()
    await until(lambda: sql(club, "SELECT alive_at FROM bot") != [(0,)])
    invitation = (await club.person().slash("war challenge")).answer
    club.discord.gateway.is_silent = True
    sql(club, "UPDATE timers SET due_at = ?", time.time() + 0.2)
    await asyncio.sleep(2.5)
    assert club.discord.api.message(invitation.id).button("Accept")
    club.discord.gateway.is_silent = False
    # Long before the next regular heartbeat.
    await until(lambda: not club.discord.api.message(invitation.id).button("Accept"), 20)
