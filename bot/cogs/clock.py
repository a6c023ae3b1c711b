"""Acts on what nobody pressed: deadlines passing, and channels and servers going away."""

import asyncio
import logging

import discord
from discord.ext import commands
from msgspec.structs import replace

from bot.app import App
from bot.delivery.incoming import now
from bot.errors import Refusal
from bot.services import play, upkeep
from bot.ui import notices

log = logging.getLogger(__name__)

# Ticks further apart than this mean that the bot was stopped, offline, asleep or unable to save.
_OUTAGE_SECONDS = 5


class Clock(commands.Cog):
    def __init__(self, bot: commands.AutoShardedBot, services: App) -> None:
        self._bot, self._services, self._do = bot, services, services.dealer.do
        self._ticked_at = 0.0
        self._offline_shards: set[int] = set()

    async def cog_load(self) -> None:
        await self._show_last_endings()
        self._services.tasks.spawn(self._run())

    async def _run(self) -> None:
        tasks = self._services.tasks
        while True:
            await tasks.sleep(1)
            if self._bot.is_ready() and not self._offline_shards:
                # Its own task, so that a failure is logged and the next tick still comes.
                await asyncio.wait([tasks.spawn(self._tick())])

    async def _show_last_endings(self) -> None:
        for update in await self._do(upkeep.last_endings):
            venue = update.venue
            # Only as the bot: a token whose answer was cut short by the stop was never valid.
            if venue.board and venue.access.direct:
                self._services.writer.redraw(update, replace(venue.board, token=None))

    async def _tick(self) -> None:
        if now() - self._ticked_at > _OUTAGE_SECONDS:
            await self._do(upkeep.wake, {guild.id for guild in self._bot.guilds})
        for match_id in await self._do(upkeep.tick):
            await self._time_out(match_id)  # one by one, so that presses get in between
        self._ticked_at = now()

    async def _time_out(self, match_id: int) -> None:
        services = self._services
        try:
            update = await self._do(play.time_out, match_id)
        except Refusal:
            return
        except Exception:
            log.exception("Match %d could not time out", match_id)
            await services.dealer.set_aside(match_id)
            return
        services.writer.publish(update)
        for reminder in notices.reminders(update):
            services.tasks.spawn(services.courier.announce(update.venue, reminder))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._do(upkeep.channel_deleted, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._do(upkeep.channel_deleted, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Never sent for an outage, which only makes a guild unavailable."""
        for update in await self._do(upkeep.server_left, guild.id):
            self._services.writer.publish(update)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._do(upkeep.server_joined, guild.id)
