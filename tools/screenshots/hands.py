"""The scenes of Open War, with the hand in each of its states."""

from random import Random

from bot.engine.cards import Rank
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import PICK_SECONDS
from bot.ui import controls
from tools.screenshots.studio import Studio
from tools.screenshots.table import Table, press

_OPEN = Mode.OPEN.value
_OPENING = (
    (Rank.FIVE, Rank.NINE),
    (Rank.QUEEN, Rank.JACK),
    (Rank.FIVE, Rank.KING),
    (Rank.TEN, Rank.THREE),
    (Rank.FOUR, Rank.NINE),
    (Rank.EIGHT, Rank.THREE),
)


async def open_war(studio: Studio) -> None:
    table = await studio.invite(studio.alice, studio.bob, mode=_OPEN)
    await studio.shoot("open-invitation", table.board)
    await table.press(controls.Accept, GUEST)
    hand = await table.hand()
    await studio.shoot("first-hand", hand)
    await _play_opening(table)
    await table.step(Rank.TWO, Rank.ACE)
    await studio.shoot("hand", hand)
    await table.pick(HOST, Rank.KING)
    await studio.shoot("hand-locked-in", hand)
    await studio.shoot("open-board", table.board)
    await table.pick(GUEST, Rank.KING)
    await studio.shoot("hand-in-a-war", hand)
    await table.tie()
    await table.tie()
    await studio.shoot("hand-in-a-triple-war", hand)
    await studio.shoot("triple-war", table.board)
    await table.pick_to_end(Random(0))
    await studio.shoot("last-hand", hand)
    await studio.shoot("open-result", table.board)


async def other_hands(studio: Studio) -> None:
    """In a slow game, without pictures, and as a list."""
    studio.forbid_threads()
    table = await studio.start(mode=_OPEN, pace="slow")
    await studio.shoot("slow-first-hand", await table.hand())
    await _play_opening(table)
    await studio.shoot("slow-hand", await table.hand())

    await studio.command("war-admin settings", pictures=False)
    table = await studio.start(mode=_OPEN)
    hand = await table.hand()
    await _play_opening(table)
    await studio.shoot("text-hand", hand)
    await table.tie()
    await studio.shoot("text-hand-in-a-war", hand)
    await studio.shoot("text-open-board", table.board)
    await studio.shoot("list", await press(studio.alice, hand, controls.ShowHandAs))


async def missed_picks(studio: Studio) -> None:
    table = await studio.start(mode=_OPEN)
    hand = await table.hand()
    for name in ("missed-pick", "missed-again", "end-forfeited"):
        await table.pick(GUEST, max(await table.ranks(GUEST)))
        await studio.env.advance_time(PICK_SECONDS + 1)
        await studio.shoot(name, table.board)
        await studio.shoot(f"{name}-hand", hand)


async def close_finish(studio: Studio) -> None:
    """Alice plays her lowest card each time, and Bob the lowest that beats it."""
    table = await studio.start(mode=_OPEN, rounds=0)
    await _play_opening(table)
    hand, shots = await table.hand(), {"⚠️": "near-six-cards", "📥": "picked-up"}
    for _ in range(2):  # a lead, so that her hand runs out before the game does
        await table.step(Rank.ACE, Rank.FOUR)
    while mine := await table.ranks(HOST):
        theirs = await table.ranks(GUEST)
        await table.step(mine[0], next((rank for rank in theirs if rank > mine[0]), theirs[0]))
        for sign in [sign for sign in shots if sign in str(hand.embeds[0].description)]:
            name = shots.pop(sign)
            await studio.shoot(name, table.board)
            await studio.shoot(f"{name}-hand", hand)


async def _play_opening(table: Table) -> None:
    for ranks in _OPENING:
        await table.step(*ranks)
