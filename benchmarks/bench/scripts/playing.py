"""Games, from the challenge to the rematch."""

import asyncio

from benchmarks.bench.cast import Cast, Steps
from benchmarks.bench.load import open_hands
from bot.engine.terms import MIN_RANKED_ROUNDS
from tests.loopback.process import until

_THINKING_SECONDS = 0.05  # the computer picks as a step opens, and no person is quicker than this


async def first_flip(cast: Cast) -> Steps:
    """All that the baselines can do."""
    host, guest = cast.pair()
    yield "/war challenge", (challenge := await host.slash("war challenge", opponent=guest))
    yield "Accept", (accept := await guest.press(challenge.answer, "Accept"))
    yield "Flip", await host.press(accept.answer, "Flip")


async def whole_game(cast: Cast) -> Steps:
    table = await cast.table(rounds=MIN_RANKED_ROUNDS)
    await table.press("Flip")
    yield "Odds", await table.press("Odds")
    while (flip := await table.press("Flip")).answer.button("Flip"):
        pass
    yield "Last Flip: ranked result with recap", flip
    yield "Verify", await table.press("Verify")
    yield "Rematch, on the board", (rematch := await table.press("Rematch"))
    yield "Rules, on a challenge", await table.guest.press(rematch.answer, "Rules")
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
    yield "List", (listed := await host.press(opened.answer, "List"))
    yield "Pick from the list, first of two", (picked := await host.select(listed.answer, 0))
    yield "Keypad", (keypad := await host.press(picked.answer, "Keypad"))
    yield "Refresh", await host.press(keypad.answer, "Refresh")
    yield "Key that settles the round", (settled := await guest.choose(other_hand, -1))
    await until(lambda: " vs " in table.board.text)
    yield "Key, first of two", await guest.choose(settled.answer, 0)
    yield "Resign", (asked := await table.press("Resign"))
    yield "Yes, resign: rated result", await host.press(asked.answer, "Yes")


async def whole_open_war(cast: Cast) -> Steps:
    table = await cast.table(mode="Open War")
    first, second = await open_hands(table)
    while True:
        await first.pick()
        if (last := await second.pick()).answer.button("Review"):
            break
    yield "Last key: rated result", last
    await until(lambda: table.board.button("Review"))
    yield "Review, of a whole game", await table.guest.press(last.answer, "Review")
    yield "Rematch, on a hand", await table.guest.press(last.answer, "Rematch")


async def solo(cast: Cast) -> Steps:
    for level in ("Easy", "Normal", "Hard"):
        player = cast.member()
        yield "/war solo", (begun := await player.slash("war solo", level=level))
        hand = (await player.press(begun.answer, "Pick a card")).answer
        await asyncio.sleep(_THINKING_SECONDS)
        yield f"Solo move, {level}", await player.choose(hand, 4)
    player = cast.member()
    board = (await player.slash("war solo")).answer
    yield "Restart, before any card", (restarted := await player.press(board, "Restart"))
    board = (await player.press(restarted.answer, "Flip")).answer
    yield "Restart, which asks", (asked := await player.press(board, "Restart"))
    yield "Yes, restart", await player.press(asked.answer, "Yes")
