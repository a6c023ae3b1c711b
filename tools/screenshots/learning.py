"""The scenes of Review and Odds."""

from random import Random

from bot.engine.rules import Level, Mode
from bot.engine.seats import HOST
from bot.ui import controls
from tools.screenshots.studio import Studio


async def reviews(studio: Studio) -> None:
    """Alice takes on Hard: first with any card, then always with one of her best two."""
    rng = Random(0)
    for name in ("review", "review-of-a-habit"):
        table = await studio.solo(mode=Mode.OPEN.value, level=Level.HARD.value, rounds=26)
        while ranks := await table.ranks(HOST):
            await table.pick(HOST, rng.choice(ranks if name == "review" else ranks[-2:]))
        await studio.shoot(name, await table.press(controls.ShowReview))


async def odds(studio: Studio) -> None:
    table = await studio.start()
    await studio.shoot("first-odds", await table.press(controls.ShowOdds))
    for _ in range(14):
        await table.press(controls.Flip)
    await studio.shoot("odds", await table.press(controls.ShowOdds))
