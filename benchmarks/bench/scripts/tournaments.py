"""Every control of a tournament, in a small one and in the largest."""

import asyncio

from benchmarks.bench.cast import Cast, Steps
from benchmarks.bench.knockout import entrants, first_round
from benchmarks.bench.load import turn_to
from bot.engine.bracket import MAX_PLAYERS
from bot.ui.controls import ShowBracket
from tests.loopback.people import Channel

_SMALL = 4
_REDRAW_SECONDS = 0.3  # for the bracket to follow what has just happened


async def small(cast: Cast) -> Steps:
    channel = Channel()
    people = [cast.member(channel) for _ in range(_SMALL)]
    host, api = people[0], cast.club.discord.api
    yield "/war tournament", (notice := await host.slash("war tournament"))
    yield "/war tournament, with one here", (told := await host.slash("war tournament"))
    yield "Post it again", (notice := await host.press(told.answer, "Post it again"))
    for person in people:
        yield "Join", await person.press(notice.answer, "Join")
    yield "Leave", await people[-1].press(notice.answer, "Leave")
    await people[-1].press(notice.answer, "Join")

    calls = first_round(cast.club, people)
    yield f"Start, with {_SMALL}", await host.press(notice.answer, "Start")
    for table in [each async for each in calls]:
        await asyncio.sleep(_REDRAW_SECONDS)
        yield "Ready, first of two", await table.press("Ready")
        yield "Ready that deals", await table.guest.press(table.board, "Ready")
    bracket = api.message(notice.answer.id)
    yield "Cancel a tournament", (asked := await host.press(bracket, "Cancel"))
    yield "Keep it", await host.press(asked.answer, "Keep")
    asked = await host.press(bracket, "Cancel")
    yield f"Yes, cancel, with {_SMALL}", await host.press(asked.answer, "Yes")
    await asyncio.sleep(_REDRAW_SECONDS)


async def largest(cast: Cast) -> Steps:
    people = entrants(cast.club, Channel(), MAX_PLAYERS)
    host = people[0]
    announced = await host.slash("war tournament")
    notice, second_page = announced.answer, ShowBracket(announced.id, 2)
    for person in people:
        joined = await person.press(notice, "Join")
    yield f"Join, last of {MAX_PLAYERS}", joined
    yield f"Start, with {MAX_PLAYERS}", (started := await host.press(notice, "Start"))
    asked = await host.press(started.answer, "Cancel")
    yield "More, as the games are called", await turn_to(second_page, host, started.answer)
    yield f"Yes, cancel, with {MAX_PLAYERS}", await host.press(asked.answer, "Yes")
    await asyncio.sleep(10 * _REDRAW_SECONDS)
