"""Review, after an Open War, and Odds, during a Classic War."""

import asyncio
from collections.abc import Callable, Iterable

from discord.ext import commands

from bot.app import App
from bot.coach.review import Note, study, sum_up
from bot.delivery.content import content_of
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.engine.views import PastPick
from bot.services import learning
from bot.services.effects import MatchView
from bot.ui import controls
from bot.ui.match_text import MatchText
from bot.ui.odds import odds_page
from bot.ui.review import review_page
from bot.ui.screen import Screen


class Learning(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app
        self._studying = asyncio.Lock()

    @on_press(controls.ShowReview)
    async def review(self, reply: Reply, control: controls.ShowReview) -> None:
        game = await self._app.ask(learning.past_game, control.match_id, reply.interaction.user.id)
        review = sum_up(await self._study(game.picks), game.result)
        await _show(reply, game.view, lambda words: review_page(words, game.seat, review))

    @on_press(controls.ShowOdds)
    async def odds(self, reply: Reply, control: controls.ShowOdds) -> None:
        view, odds = await self._app.ask(learning.odds, control.match_id)
        await _show(reply, view, lambda words: odds_page(words, odds))

    async def _study(self, picks: Iterable[PastPick]) -> list[Note]:
        """One review at a time, and one pick to a turn of the event loop.

        A thread would not help: this is many small numpy calls that hold the GIL.
        """
        notes = []
        async with self._studying:
            for pick in picks:
                notes.append(study(pick))
                await asyncio.sleep(0)
        return notes


async def _show(reply: Reply, view: MatchView, page: Callable[[MatchText], Screen]) -> None:
    locale = reply.interaction.locale.value
    await reply.private(content_of(view, lambda view: page(MatchText(view, locale))))
