"""Finding a first game, and the way back to one."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from benchmarks.bench.cast import Cast, Steps
from benchmarks.bench.load import posts_with
from bot.store.timers import TimerKind
from tests.loopback.interaction import Interaction
from tests.loopback.people import Channel
from tests.loopback.process import until


async def help_page(cast: Cast) -> Steps:
    host, guest = cast.pair()
    yield "/war help", (page := await host.slash("war help"))
    yield "Help: solo", await host.press(page.answer, "Open War solo")
    yield "Help: Challenge anyone", await host.press(page.answer, "Challenge anyone")
    yield "Help: Rules", await host.press(page.answer, "Rules")
    yield "/war rules", (rules := await host.slash("war rules"))
    yield "Rules of the other game", await host.press(rules.answer, "Open War")
    yield "Challenge from the user menu", await guest.use_on(cast.member(), "Challenge to War")


async def one_game(cast: Cast) -> Steps:
    host = (await cast.table()).host
    yield "/war games", await host.slash("war games")
    yield "/war board", await host.slash("war board")
    yield "/war resign", (asked := await host.slash("war resign"))
    yield "Cancel", await host.press(asked.answer, "Cancel")


async def which_game(cast: Cast) -> Steps:
    host = (await cast.table()).host
    await host.slash("war solo")
    yield "/war board, which asks", (asked := await host.slash("war board"))
    yield "Which game to show", await host.press(asked.answer, "1")
    yield "/war resign, which asks", (asked := await host.slash("war resign"))
    yield "Which game to leave", await host.press(asked.answer, "1")


async def coming_back(cast: Cast) -> Steps:
    """To a slow game that has sent its reminder, and to a challenge that has expired."""
    host, guest = cast.pair()
    reminders, api = posts_with(cast.club, "Pick a card"), cast.club.discord.api
    yield "Slow challenge", (slow := await host.slash("war challenge", opponent=guest, pace="Slow"))
    yield "Accept a slow challenge", await guest.press(slow.answer, "Accept")
    await until(lambda: "are playing in" in api.message(slow.answer.id).text)
    ignored = await host.slash("war challenge")
    _bring_forward(cast, TimerKind.REMIND, slow)
    _bring_forward(cast, TimerKind.TIME_OUT, ignored)

    reminder = await anext(each async for each in reminders if not each.payload["embeds"])
    await until(lambda: api.message(ignored.answer.id).button("Challenge again"))
    in_thread = replace(guest, channel=Channel(reminder.channel_id))
    yield "Pick a card, on a reminder", await in_thread.press(reminder, "Pick a card")
    yield "Challenge again", await host.press(api.message(ignored.answer.id), "Challenge again")


def _bring_forward(cast: Cast, kind: TimerKind, challenge: Interaction) -> None:
    """In place of a wait of several minutes. A match has the id of the command that made it."""
    query = "UPDATE timers SET due_at = set_at WHERE kind = ? AND subject_id = ?"
    with closing(sqlite3.connect(cast.club.database)) as db, db:
        db.execute(query, (kind, challenge.id))
