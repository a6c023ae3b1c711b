"""The bot: its cogs on an open database, from login to a clean close."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from bot import computer
from bot.app import App
from bot.cogs.admin import Admin
from bot.cogs.clock import Clock
from bot.cogs.games import Games
from bot.cogs.router import Router
from bot.delivery.incoming import PERMISSIONS
from bot.delivery.tasks import Sleep
from bot.errors import Refusal, RefusalReason
from bot.registration import register
from bot.store.database import Database
from bot.ui import art

_SHUTDOWN_GRACE_SECONDS = 4

# There is no voice here, so its missing libraries deserve no warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class WarBot(commands.AutoShardedBot):
    def __init__(
        self, database: Database, *, test_guild_id: int | None = None, sleep: Sleep = asyncio.sleep
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
        )
        self.services = App(self, database, sleep)
        self._test_guild_id = test_guild_id
        self.tree.error(self._on_command_error)

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        services = self.services
        art.warm_up()
        computer.warm_up()
        for cog in (Games(services), Admin(services), Router(services), Clock(self, services)):
            await self.add_cog(cog)
        await register(self.tree, services.dealer, self._test_guild_id)
        await services.auto_play.resume()

    async def close(self) -> None:
        await self.services.tasks.close(_SHUTDOWN_GRACE_SECONDS)
        await super().close()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that failed before its own code ran, as one from another release does."""
        async with self.services.replies.to(interaction):
            if isinstance(
                error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
            ):
                raise Refusal(RefusalReason.UNKNOWN_CONTROL)
            raise error
