"""`/war privacy`: what is stored, blocking challenges, and deleting one's data."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery.reply import Reply
from bot.delivery.router import on_press, on_timer
from bot.services import privacy
from bot.store.timers import Timer, TimerKind
from bot.ui import controls, dialogs
from bot.ui import descriptions as about
from bot.ui.privacy import privacy_page
from bot.ui.screen import Screen

# A scrub rewrites the file, so deletions that come close together share the next one.
_BETWEEN_SCRUBS_SECONDS = 60


class Privacy(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app

    @app_commands.command(description=about.PRIVACY)
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            blocking = await self._app.ask(privacy.is_blocking, interaction.user.id)
            await reply.private(self._page(reply, blocking=blocking))

    @on_press(controls.Block)
    async def block(self, reply: Reply, control: controls.Block) -> None:
        await self._app.do(
            privacy.set_blocking, reply.interaction.user.id, blocking=control.blocking
        )
        await reply.update(self._page(reply, blocking=control.blocking))

    @on_press(controls.AskForget)
    async def ask_forget(self, reply: Reply, control: controls.AskForget) -> None:
        await reply.update(dialogs.ask_forget(reply.say))

    @on_press(controls.Forget)
    async def forget(self, reply: Reply, control: controls.Forget) -> None:
        await self._app.do(privacy.forget, reply.interaction.user.id)
        await reply.update(dialogs.forgotten(reply.say))

    @on_timer(TimerKind.SCRUB)
    async def scrub(self, timer: Timer) -> None:
        while not await self._app.database.scrub():
            await self._app.tasks.sleep(1)
        await self._app.tasks.sleep(_BETWEEN_SCRUBS_SECONDS)

    def _page(self, reply: Reply, *, blocking: bool) -> Screen:
        application = self._app.client.application
        policy = application.privacy_policy_url if application else None
        return privacy_page(reply.say, policy, blocking=blocking)
