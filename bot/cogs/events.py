"""Channels and servers that go away."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from bot.app import App
from bot.delivery.codes import UNDELIVERED
from bot.delivery.router import on_timer
from bot.errors import StorageError
from bot.services import upkeep
from bot.store.timers import Timer, TimerKind

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5


class Events(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._insist(lambda: self._do(upkeep.channel_deleted, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._insist(lambda: self._do(upkeep.channel_deleted, event.thread_id))

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")  # never sent for an outage
    async def on_membership_change(self, guild: discord.Guild) -> None:
        async def note() -> None:
            is_member = self._app.client.get_guild(guild.id)
            await self._do(upkeep.server_joined if is_member else upkeep.server_left, guild.id)

        self._insist(note)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self.on_shard_ready()

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int | None = None) -> None:
        """A new session is not told of the servers that removed the bot before it."""

        async def catch_up() -> None:
            await self._do(upkeep.catch_up_on_servers, await self._servers())

        if self._app.client.is_ready():  # at the start, once for all shards
            self._insist(catch_up)

    @on_timer(TimerKind.PURGE_SERVER)
    async def purge(self, timer: Timer) -> None:
        await self._do(upkeep.purge_servers, await self._servers())

    async def _servers(self) -> set[int]:
        """Asked afresh, as discord.py keeps a server that is missing from a new session."""
        client = self._app.client
        before = {guild.id for guild in client.guilds}
        listed = {guild.id async for guild in client.fetch_guilds(limit=None, with_counts=False)}
        return listed | {
            each.id for each in client.guilds if each.unavailable or each.id not in before
        }

    def _insist(self, work: Callable[[], Awaitable[None]]) -> None:
        """Discord sends an event only once, so it is kept until it has been saved."""

        async def keep_trying() -> None:
            while True:
                try:
                    return await work()
                except (StorageError, *UNDELIVERED) as error:
                    log.warning("Will try again to note what Discord said: %s", error)
                await self._app.tasks.sleep(_RETRY_SECONDS)

        self._app.tasks.spawn(keep_trying())
