"""New messages and threads that nobody asked for just now, and that must not come twice."""

import logging
from datetime import UTC, datetime

import discord
from msgspec.structs import replace

from bot.delivery import codes
from bot.delivery.content import Content
from bot.delivery.sender import Sender, UnreachableError
from bot.services import timers
from bot.services.transactions import Transactions
from bot.store.timers import Timer
from bot.venue import MessageRef, Venue

log = logging.getLogger(__name__)

# Discord drops a second message with the same nonce "within the past few minutes".
_NONCE_SECONDS = 120
_THREAD_NAME, _WEEK_MINUTES = 100, 10080


class Posts:
    """A fault that may pass is raised, so that the timer fires again."""

    def __init__(self, client: discord.Client, sender: Sender, transactions: Transactions) -> None:
        self._client, self._sender = client, sender
        self._do, self._now = transactions.do, transactions.now

    async def once(self, timer: Timer, content: Content) -> MessageRef | None:
        """Post the timer's one message, however often it fires. None if Discord refuses it."""
        tried_at = await self._do(timers.note_attempt, timer)
        if tried_at is not None and self._now() - tried_at > _NONCE_SECONDS:
            if found := await self._find(content, tried_at):
                return found
            # It may still be there unseen, and a missed ping is better than a repeated one.
            draw = content.draw
            content = replace(content, draw=lambda at: replace(draw(at), pings=()))
        try:
            return await self._sender.post(content, timer.nonce, is_retry=tried_at is not None)
        except UnreachableError:
            return None

    async def start_thread(self, venue: Venue, name: str) -> int | None:
        """A public thread, under the venue's board if it has one. None if Discord refuses it."""
        under = discord.Object(venue.board.message_id) if venue.board else None
        try:
            channel = await self._channel(venue.channel_id)
            if not isinstance(channel, discord.TextChannel):
                return None
            await self._sender.take_turn()
            thread = await channel.create_thread(
                name=name[:_THREAD_NAME],
                message=under,
                type=discord.ChannelType.public_thread,
                auto_archive_duration=_WEEK_MINUTES,  # type: ignore[arg-type]
            )
        except discord.HTTPException as error:
            if not codes.is_refusal(error):
                raise
            log.info("Discord refused a thread in channel %d: %s", venue.channel_id, error)
            return under.id if under and error.code == codes.THREAD_EXISTS else None
        return thread.id

    async def archive_thread(self, thread_id: int) -> None:
        with codes.unless_refused():
            thread = await self._channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await self._sender.take_turn()
                await thread.edit(archived=True)

    async def _channel(self, channel_id: int) -> object:
        if cached := self._client.get_channel(channel_id):
            return cached
        await self._sender.take_turn()
        return await self._client.fetch_channel(channel_id)

    async def _find(self, content: Content, since: float) -> MessageRef | None:
        """Look for the first attempt, where the bot may read the channel's history."""
        venue = content.venue
        if not venue.access.direct:
            return None
        screen, after = content.draw(venue), datetime.fromtimestamp(since - 2, UTC)
        wanted = screen.content or "", [screen.embed.title] if screen.embed else []
        await self._sender.take_turn()
        with codes.unless_refused():
            async for each in self._sender.channel(venue).history(after=after):
                shown = each.content, [embed.title for embed in each.embeds]
                if each.author == self._client.user and shown == wanted:
                    return MessageRef(each.id, None, venue.locale, channel_id=venue.channel_id)
        return None
