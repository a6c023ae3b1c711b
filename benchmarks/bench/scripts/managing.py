"""What managers decide for a server, and members for themselves."""

import asyncio

from benchmarks.bench.cast import Cast, Steps
from tests.loopback.guild import channel_ids
from tests.loopback.people import Channel
from tests.loopback.wire import GUILD_ID


async def privacy(cast: Cast) -> Steps:
    reader = cast.member()
    yield "/war privacy", (page := await reader.slash("war privacy"))
    yield "Block challenges", (page := await reader.press(page.answer, "Block"))
    yield "Allow challenges", (page := await reader.press(page.answer, "Allow"))
    yield "Delete my data", await reader.press(page.answer, "Delete my data")


async def settings(cast: Cast) -> Steps:
    admin, line, news = cast.member(), "war-admin settings", Channel(channel_ids(GUILD_ID)[0])
    yield "Settings: pick clock", await admin.slash(line, pick_clock=120)
    yield "Settings: pictures", await admin.slash(line, pictures=True)
    yield "Settings: language", await admin.slash(line, language="Automatic")
    yield "Settings: announce", (shown := await admin.slash(line, announce=news))
    yield "Stop announcing", await admin.press(shown.answer, "Stop announcing")


async def moderation(cast: Cast) -> Steps:
    table, admin = await cast.table(), cast.member()
    yield "/war-admin end", (asked := await admin.slash("war-admin end", member=table.host))
    yield "Yes, end it", await admin.press(asked.answer, "Yes")
    yield "/war-admin remove", (asked := await admin.slash("war-admin remove", member=table.host))
    yield "Yes, remove", await admin.press(asked.answer, "Yes")


async def deletion(cast: Cast) -> Steps:
    player = cast.heavy_player()
    asked = await player.press((await player.slash("war privacy")).answer, "Delete my data")
    yield "Yes, delete: heavy player", await player.press(asked.answer, "Yes")
    await asyncio.sleep(1)  # a small file is now rewritten, and the next action would wait for that


async def reset(cast: Cast) -> Steps:
    admin = cast.member()
    yield "/war-admin reset", (asked := await admin.slash("war-admin reset"))
    yield "Yes, reset", await admin.press(asked.answer, "Yes")
