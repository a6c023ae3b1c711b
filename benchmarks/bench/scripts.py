"""Every command and control, in short visits. Each script names the interactions to be timed."""

from collections.abc import AsyncIterator, Callable

from benchmarks.bench.cast import Cast
from bot.engine.rules import Mode
from bot.engine.terms import MIN_RANKED_ROUNDS
from bot.services.leaderboard import Period
from bot.ui.controls import ShowPage, custom_id
from tests.loopback.interaction import Interaction
from tests.loopback.message import Message
from tests.loopback.people import Person
from tests.loopback.process import until

Steps = AsyncIterator[tuple[str, Interaction]]
Script = Callable[[Cast], Steps]


async def first_flip(cast: Cast) -> Steps:
    """All that the baselines can do."""
    host, guest = cast.pair()
    yield "/war challenge", (challenge := await host.slash("war challenge", opponent=guest))
    yield "Accept", (accept := await guest.press(challenge.answer, "Accept"))
    yield "Flip", await host.press(accept.answer, "Flip")


async def whole_game(cast: Cast) -> Steps:
    table = await cast.table(rounds=MIN_RANKED_ROUNDS)
    while (flip := await table.press("Flip")).answer.button("Flip"):
        pass
    yield "Last Flip: ranked result with recap", flip
    yield "Rematch", (rematch := await table.press("Rematch"))
    yield "Decline", await table.guest.press(rematch.answer, "Decline")


async def auto_play(cast: Cast) -> Steps:
    table = await cast.table()
    yield "Auto Play", await table.press("Auto Play")
    yield "Speed", await table.press("4×")
    yield "Stop", await table.press("Stop")
    await table.press("Auto Play")
    yield "Skip to end, first vote", await table.press("Skip to end")
    yield "Skip to end", await table.guest.press(table.board, "Skip to end")


async def open_war(cast: Cast) -> Steps:
    table = await cast.table(mode="Open War")
    host, guest = table.host, table.guest
    yield "Pick a card", (opened := await table.press("Pick a card"))
    other_hand = (await guest.press(table.board, "Pick a card")).answer
    yield "Pick, first of two", (picked := await host.choose(opened.answer, 3))
    yield "Refresh", await host.press(picked.answer, "Refresh")
    yield "Pick that settles the round", await guest.choose(other_hand, 5)
    await until(lambda: " vs " in table.board.text)
    yield "Resign", (asked := await table.press("Resign"))
    yield "Yes, resign: rated result", await host.press(asked.answer, "Yes")


async def solo(cast: Cast) -> Steps:
    for level in ("Easy", "Normal", "Hard"):
        player = cast.member()
        yield "/war solo", (begun := await player.slash("war solo", level=level))
        hand = (await player.press(begun.answer, "Pick a card")).answer
        yield f"Solo move, {level}", await player.choose(hand, 4)
    player = cast.member()
    yield "Restart", await player.press((await player.slash("war solo")).answer, "Restart")


async def finding_and_leaving(cast: Cast) -> Steps:
    host = (await cast.table()).host
    yield "/war board", await host.slash("war board")
    yield "/war resign", (asked := await host.slash("war resign"))
    yield "Cancel", await host.press(asked.answer, "Cancel")


async def standings(cast: Cast) -> Steps:
    reader = cast.member()
    yield "Leaderboard overview", (overview := await reader.slash("war leaderboard"))
    yield "Leaderboard, first page", (first := await reader.press(overview.answer, "Open War"))
    yield "Leaderboard, deepest page", await deepest_page(reader, first.answer)
    yield "Leaderboard, this month", await reader.press(first.answer, "This month")
    yield "/war stats", await reader.slash("war stats")
    yield "/war stats, heavy player", await reader.slash("war stats", player=cast.heavy_player())


async def last_place(cast: Cast) -> Steps:
    """A newcomer who has lost their only game, and so has everyone else to be counted past."""
    table = await cast.club.table()
    await table.press("Flip")
    await table.host.press((await table.press("Resign")).answer, "Yes")
    yield (
        "Leaderboard, own place last",
        await table.host.slash("war leaderboard", mode="Classic War"),
    )


async def pages(cast: Cast) -> Steps:
    reader = cast.member()
    yield "/war rules", (rules := await reader.slash("war rules"))
    yield "Rules of the other game", await reader.press(rules.answer, "Open War")
    yield "/war privacy", (privacy := await reader.slash("war privacy"))
    yield "Block challenges", (blocked := await reader.press(privacy.answer, "Block"))
    yield "Allow challenges", await reader.press(blocked.answer, "Allow")


async def management(cast: Cast) -> Steps:
    table, admin = await cast.table(), cast.member()
    yield "/war-admin settings", await admin.slash("war-admin settings", pick_clock=120)
    yield "/war-admin end", (asked := await admin.slash("war-admin end", member=table.host))
    yield "Yes, end it", await admin.press(asked.answer, "Yes")
    yield "/war-admin remove", (asked := await admin.slash("war-admin remove", member=table.host))
    yield "Yes, remove", await admin.press(asked.answer, "Yes")


async def deletion(cast: Cast) -> Steps:
    player = cast.heavy_player()
    privacy = await player.slash("war privacy")
    yield "Delete my data", (asked := await player.press(privacy.answer, "Delete my data"))
    yield "Yes, delete: heavy player", await player.press(asked.answer, "Yes")


async def reset(cast: Cast) -> Steps:
    admin = cast.member()
    yield "/war-admin reset", (asked := await admin.slash("war-admin reset"))
    yield "Yes, reset", await admin.press(asked.answer, "Yes")


async def deepest_page(reader: Person, page: Message) -> Interaction:
    """Where thousands of presses on Next would lead. The bot shows the nearest page there is."""
    return await reader.press_id(page, custom_id(ShowPage(Mode.OPEN, Period.ALL_TIME, 10**6)))


# Those that delete come last, as they leave rows to be swept up in the background.
REPEATABLE: tuple[Script, ...] = (
    first_flip,
    whole_game,
    auto_play,
    open_war,
    solo,
    finding_and_leaving,
    standings,
    last_place,
    pages,
    management,
    deletion,
)
