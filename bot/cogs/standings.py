"""`/war leaderboard` and `/war stats`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.cogs.options import ModeOption, PeriodOption
from bot.delivery import incoming
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.errors import Refusal, RefusalReason
from bot.services import leaderboard, stats
from bot.services.leaderboard import Period
from bot.ui import controls
from bot.ui import descriptions as about
from bot.ui import leaderboard as leaderboard_ui
from bot.ui import stats as stats_ui


class Standings(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._ask = app, app.ask

    @app_commands.command(description=about.LEADERBOARD)
    @app_commands.describe(mode=about.MODE, period=about.PERIOD)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        period: PeriodOption = Period.ALL_TIME,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            server_id = incoming.required_server_id(interaction)
            asker = incoming.player(interaction.user)
            if mode:
                page = await self._ask(leaderboard.page, server_id, asker, mode, period, 1)
                await reply.public(leaderboard_ui.page(reply.say, page))
            else:
                tops = await self._ask(leaderboard.overview, server_id, asker, period)
                await reply.public(leaderboard_ui.overview(reply.say, tops))

    @app_commands.command(description=about.STATS)
    @app_commands.describe(player=about.PLAYER)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            asker, server_id = interaction.user, incoming.server_id(interaction)
            if server_id is None and player and player.id != asker.id:
                raise Refusal(RefusalReason.SERVERS_ONLY)
            card = await self._ask(
                stats.stats, server_id, incoming.player(player or asker), asker.id
            )
            can_attach = incoming.access(interaction).attach
            await reply.private(stats_ui.stats(reply.say, card, can_attach=can_attach))

    @on_press(controls.ShowPage)
    async def turn_page(self, reply: Reply, to: controls.ShowPage) -> None:
        server_id = incoming.required_server_id(reply.interaction)
        reader = incoming.player(reply.interaction.user)
        found = await self._ask(leaderboard.page, server_id, reader, to.mode, to.period, to.number)
        await reply.show(leaderboard_ui.page(reply.say, found))
