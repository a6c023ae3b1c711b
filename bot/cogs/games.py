"""The `/war` commands."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.cogs.options import EndingOption, LevelOption, ModeOption, PeriodOption, RoundsOption
from bot.delivery import incoming
from bot.engine.rules import Level, Mode
from bot.errors import Refusal, RefusalReason
from bot.services import leaderboard, privacy, stats
from bot.services.leaderboard import Period
from bot.services.openings import Challenge
from bot.ui import descriptions as about
from bot.ui import leaderboard as leaderboard_ui
from bot.ui import pages
from bot.ui import stats as stats_ui


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Games(commands.GroupCog, group_name="war", group_description=about.WAR):
    def __init__(self, services: App) -> None:
        self._replies, self._tables = services.replies, services.tables
        self._ask = services.dealer.ask

    @app_commands.command(description=about.CHALLENGE)
    @app_commands.describe(
        opponent=about.OPPONENT, mode=about.MODE, rounds=about.ROUNDS, ending=about.ENDING
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        mode: ModeOption = Mode.CLASSIC,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            guest = level = None
            if opponent and opponent == interaction.client.user:
                level = Level.NORMAL
            elif opponent and opponent.bot:
                raise Refusal(RefusalReason.OTHER_BOT)
            elif opponent:
                guest = incoming.player(opponent)
            host = incoming.player(interaction.user)
            await self._tables.challenge(reply, Challenge(host, mode, rounds, ending, guest, level))

    @app_commands.command(description=about.SOLO)
    @app_commands.describe(
        mode=about.MODE, level=about.LEVEL, rounds=about.ROUNDS, ending=about.ENDING
    )
    async def solo(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        level: LevelOption | None = None,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            # Only Open War has levels, so whoever names one means that game.
            mode = mode or (Mode.OPEN if level else Mode.CLASSIC)
            host = incoming.player(interaction.user)
            asked = Challenge(host, mode, rounds, ending, level=level or Level.NORMAL)
            await self._tables.challenge(reply, asked)

    @app_commands.command(description=about.BOARD)
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._tables.repost(reply)

    @app_commands.command(description=about.RESIGN)
    async def resign(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._tables.resign_by_command(reply)

    @app_commands.command(description=about.LEADERBOARD)
    @app_commands.describe(mode=about.MODE, period=about.PERIOD)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        period: PeriodOption = Period.ALL_TIME,
    ) -> None:
        async with self._replies.to(interaction) as reply:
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
        async with self._replies.to(interaction) as reply:
            asker, server_id = interaction.user, incoming.server_id(interaction)
            if server_id is None and player and player.id != asker.id:
                raise Refusal(RefusalReason.SERVERS_ONLY)
            card = await self._ask(
                stats.stats, server_id, incoming.player(player or asker), asker.id
            )
            can_attach = incoming.access(interaction).attach
            await reply.private(stats_ui.stats(reply.say, card, can_attach=can_attach))

    @app_commands.command(description=about.RULES)
    @app_commands.describe(mode=about.MODE)
    async def rules(
        self, interaction: discord.Interaction, mode: ModeOption = Mode.CLASSIC
    ) -> None:
        async with self._replies.to(interaction) as reply:
            await reply.private(pages.rules(reply.say, mode))

    @app_commands.command(description=about.PRIVACY)
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            blocking = await self._ask(privacy.is_blocking, interaction.user.id)
            await reply.private(pages.privacy(reply.say, blocking=blocking))
