"""The bot: its cogs on an open database, from login to a clean close."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot import computer
from bot.app import App
from bot.cogs.admin import Admin
from bot.cogs.auto_play import AutoPlayer
from bot.cogs.clock import Clock
from bot.cogs.events import Events
from bot.cogs.finding import Finding
from bot.cogs.games import Games
from bot.cogs.help import Help
from bot.cogs.learning import Learning
from bot.cogs.notices import Notices
from bot.cogs.privacy import Privacy
from bot.cogs.reminders import Reminding
from bot.cogs.standings import Standings
from bot.cogs.table import Table
from bot.cogs.tournaments import Tournaments
from bot.delivery.connection import BoundedConnector
from bot.delivery.tasks import Sleep
from bot.errors import Refusal, RefusalReason
from bot.registration import register
from bot.store.database import Database
from bot.ui import art
from bot.ui import descriptions as about

_SHUTDOWN_GRACE_SECONDS = 4
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
)

# There is no voice here, so its missing libraries deserve no warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class WarBot(commands.AutoShardedBot):
    def __init__(self, database: Database, *, sleep: Sleep = asyncio.sleep) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            connector=BoundedConnector(),
        )
        self.app = App(self, database, sleep)
        self.tree.error(self._on_command_error)

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=_PERMISSIONS)

    async def setup_hook(self) -> None:
        app = self.app
        art.warm_up()
        computer.warm_up()
        games, auto_player = Games(app), AutoPlayer(app)
        cogs = (
            games,
            Table(app, auto_player),
            Tournaments(app),
            Finding(app),
            Standings(app),
            Learning(app),
            Help(app),
            Privacy(app),
            Admin(app),
            Notices(app),
            Reminding(app),
            Events(app),
            Clock(app),
            auto_player,
        )
        for cog in cogs:
            app.router.add(cog)
        for cog in cogs:
            await self.add_cog(cog)
        self._gather_under_war()
        self.tree.add_command(games.user_menu)
        await register(self.tree, app.transactions)

    async def refresh_application(self) -> None:
        """Read the developer portal's settings again, and offer the commands where they now say."""
        self._application = await self.application_info()
        await register(self.tree, self.app.transactions)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.app.router.press(interaction)

    async def close(self) -> None:
        await self.app.tasks.close(_SHUTDOWN_GRACE_SECONDS)
        await super().close()

    def _gather_under_war(self) -> None:
        """discord.py has no group that several cogs can share, so `/war` is put together here."""
        war = app_commands.Group(name="war", description=about.WAR)
        for command in self.tree.get_commands():
            if isinstance(command, app_commands.Command):
                self.tree.remove_command(command.name)
                war.add_command(command)
        self.tree.add_command(war)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that failed before its own code ran, as one from another release does."""
        async with self.app.reply_to(interaction):
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal(RefusalReason.UNKNOWN_CONTROL)
            raise error
