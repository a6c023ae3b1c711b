"""Reaches a message when there is no interaction to answer: by its token, or else as the bot."""

import logging

import discord

from bot.delivery.incoming import now
from bot.delivery.outgoing import UNDELIVERED, as_edit, as_send
from bot.delivery.reply import Replies
from bot.ui.screen import Screen
from bot.venue import MessageRef, Token, Venue

log = logging.getLogger(__name__)

# Discord allows 50 a second, and discord.py finds that limit only by running into it.
_CALLS_A_SECOND, _BURST = 35, 10


class Sender:
    def __init__(self, client: discord.Client, replies: Replies) -> None:
        self._client, self._replies = client, replies
        self._next_call_at = 0.0

    async def edit(
        self, venue: Venue, message_id: int, token: Token | None, screen: Screen
    ) -> None:
        if token:
            webhook = await self._webhook(token)
            await webhook.edit_message(message_id, **await as_edit(screen))
        else:
            channel = await self._channel(venue)
            await channel.get_partial_message(message_id).edit(**await as_edit(screen))

    async def send(self, venue: Venue, token: Token | None, screen: Screen) -> MessageRef:
        if token:
            webhook = await self._webhook(token)
            message_id = (await webhook.send(**await as_send(screen), wait=True)).id
        else:
            channel = await self._channel(venue)
            message_id = (await channel.send(**await as_send(screen))).id
        return MessageRef(message_id, token, venue.locale)

    async def announce(self, venue: Venue, screen: Screen) -> None:
        """Post in the channel at most once: a missed ping is better than a repeated one."""
        token = (
            None if venue.access.direct and not venue.access.missing else venue.newest_token(now())
        )
        try:
            if token or venue.access.direct:
                await self.send(venue, token, screen)
        except UNDELIVERED as error:
            log.warning("Could not post in channel %d: %s", venue.channel_id, error)

    async def _webhook(self, token: Token) -> discord.Webhook:
        await self._replies.acknowledged(token.value)
        assert self._client.application_id
        return discord.Webhook.partial(
            self._client.application_id, token.value, client=self._client
        )

    async def _channel(self, venue: Venue) -> discord.PartialMessageable:
        """The channel as the bot itself sees it, once the global rate limit has room."""
        self._next_call_at = max(self._next_call_at, now()) + 1 / _CALLS_A_SECOND
        if (wait := self._next_call_at - now() - _BURST / _CALLS_A_SECOND) > 0:
            await self._replies.tasks.sleep(wait)
        return self._client.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
