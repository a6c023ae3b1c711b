"""`/war rules`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.cogs.options import ModeOption
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.engine.rules import Mode
from bot.ui import controls
from bot.ui import descriptions as about
from bot.ui.rules import rules_page


class Help(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app

    @app_commands.command(description=about.RULES)
    @app_commands.describe(mode=about.MODE)
    async def rules(
        self, interaction: discord.Interaction, mode: ModeOption = Mode.CLASSIC
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            await reply.private(rules_page(reply.say, mode))

    @on_press(controls.ShowRules)
    async def show_rules(self, reply: Reply, control: controls.ShowRules) -> None:
        await reply.show(rules_page(reply.say, control.mode))
