"""Pages to read: `/war help`, the rules, and the proof of a deal."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import incoming
from bot.delivery.options import ModeOption
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.engine.rules import Mode
from bot.services import saving, settings
from bot.ui import controls
from bot.ui import descriptions as about
from bot.ui.help import help_page
from bot.ui.rules import rules_page
from bot.ui.screen import Screen
from bot.ui.verify import proof


class Help(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app

    @app_commands.command(description=about.HELP)
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            await reply.private(help_page(reply.say))

    @app_commands.command(description=about.RULES)
    @app_commands.describe(mode=about.MODE)
    async def rules(
        self, interaction: discord.Interaction, mode: ModeOption = Mode.CLASSIC
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            await reply.private(await self._rules_page(reply, mode))

    @on_press(controls.ShowRules)
    async def show_rules(self, reply: Reply, control: controls.ShowRules) -> None:
        await reply.show(await self._rules_page(reply, control.mode))

    @on_press(controls.Verify)
    async def verify(self, reply: Reply, control: controls.Verify) -> None:
        view = await self._app.ask(saving.look, control.match_id)
        await reply.private(proof(view, reply.interaction.locale.value))

    async def _rules_page(self, reply: Reply, mode: Mode) -> Screen:
        server_id = incoming.server_id(reply.interaction)
        return rules_page(reply.say, mode, await self._app.ask(settings.house_rules, server_id))
