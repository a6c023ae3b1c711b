"""The leaderboards, the Hall of fame and stats, with the pages that cost most."""

from benchmarks.bench.cast import Cast, Steps
from benchmarks.bench.load import turn_to
from bot.engine.rules import Mode
from bot.services.leaderboard import Period
from bot.ui.controls import ShowHall, ShowPage

_BEYOND_THE_END = 10**6  # the bot shows the nearest page there is
DEEPEST_PAGE = ShowPage(Mode.OPEN, Period.ALL_TIME, _BEYOND_THE_END)


async def leaderboard(cast: Cast) -> Steps:
    reader = cast.member()
    yield "Leaderboard overview", (overview := await reader.slash("war leaderboard"))
    yield "Leaderboard, first page", (page := await reader.press(overview.answer, "Open War"))
    yield "This month", (page := await reader.press(page.answer, "This month"))
    yield "Last month", (page := await reader.press(page.answer, "Last month"))
    yield "Leaderboard, deepest page", await turn_to(DEEPEST_PAGE, reader, page.answer)
    yield "Hall of fame", (hall := await reader.press(overview.answer, "Hall of fame"))
    yield "Hall of fame, last page", await turn_to(ShowHall(_BEYOND_THE_END), reader, hall.answer)
    yield "/war stats, heavy player", await reader.slash("war stats", player=cast.heavy_player())


async def last_place(cast: Cast) -> Steps:
    """A newcomer who has lost their only game, and so has everyone else to be counted past."""
    table = await cast.club.table()
    loser, own_place = table.host, ShowPage(Mode.CLASSIC, Period.ALL_TIME, None)
    await table.press("Flip")
    await loser.press((await table.press("Resign")).answer, "Yes")
    page = await loser.slash("war leaderboard", mode="Classic War")
    yield "Leaderboard, own place last", page
    yield "My place, last", await turn_to(own_place, loser, page.answer)
    yield "/war stats", (stats := await loser.slash("war stats"))
    yield "Share", await loser.press(stats.answer, "Share")
