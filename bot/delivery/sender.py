"""Reaches a message or a channel without an interaction to answer, by whichever route is open."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar, cast

import discord
from msgspec.structs import replace

from bot.delivery import codes
from bot.delivery.content import Content
from bot.delivery.incoming import TOKEN_SECONDS
from bot.delivery.outgoing import as_edit, as_send
from bot.delivery.recent import Recent
from bot.delivery.reply import Replies
from bot.delivery.throttle import Throttle
from bot.ui.screen import Screen
from bot.venue import MessageRef, Token, Venue

log = logging.getLogger(__name__)

T = TypeVar("T")
Route = Token | None  # by an interaction's token, or as the bot itself

# Discord allows 50 a second, and discord.py finds that limit only by running into it.
_CALLS_A_SECOND, _BURST = 35, 10


class _Original:
    """Stands for a message's id in discord.py's address. As a `str`, its @ would be escaped."""

    def __str__(self) -> str:
        return "@original"


class UnreachableError(Exception):
    """Every route was refused. `code` is Discord's last reason, if there was a route to try."""

    def __init__(self, code: int | None) -> None:
        self.code = code


class Sender:
    """Each method raises `UnreachableError`, or `codes.UNDELIVERED` for a fault that may pass."""

    def __init__(self, client: discord.Client, replies: Replies) -> None:
        self._client, self._replies = client, replies
        self._dead_tokens = Recent(TOKEN_SECONDS, replies.time.now)
        self._throttle = Throttle(_CALLS_A_SECOND, _BURST, replies.time.now, replies.tasks.sleep)

    async def edit(self, ref: MessageRef, content: Content) -> None:
        """By token first, as tokens are exempt from the global rate limit."""
        venue = content.venue
        routes: list[Route] = [*ref.tokens_at(self._replies.time.now())]
        if venue.access.direct and not venue.is_private(ref):
            routes.append(None)
        await self._by_any(routes, content, partial(self._edit, venue, ref))

    async def post(
        self, content: Content, nonce: int | None = None, *, is_retry: bool = False
    ) -> MessageRef:
        """As the bot first, since only then does `nonce` keep a retry from posting twice.

        A retry by token may be a repeat, so it pings nobody.
        """
        venue = content.venue
        routes: list[Route] = [None] if venue.access.direct else []
        # A token's messages land where it was made, which a match's own thread may not be.
        if not venue.own_thread and (token := venue.newest_token(self._replies.time.now())):
            routes.insert(0 if venue.access.missing else len(routes), token)
        return await self._by_any(routes, content, partial(self._post, venue, nonce, is_retry))

    async def delete(self, venue: Venue, ref: MessageRef) -> None:
        await self.take_turn()
        message = self.channel(venue, ref).get_partial_message(ref.message_id)
        with codes.unless_refused():
            await self._reopening(message.channel.id, message.delete)

    def channel(self, venue: Venue, ref: MessageRef | None = None) -> discord.PartialMessageable:
        channel_id = (ref and ref.channel_id) or venue.channel_id
        return self._client.get_partial_messageable(channel_id, guild_id=venue.guild_id)

    async def take_turn(self) -> None:
        """Wait for room under the global rate limit. Every call as the bot comes after this."""
        await self._throttle.wait()

    async def _by_any(
        self, routes: list[Route], content: Content, write: Callable[[Route, Screen], Awaitable[T]]
    ) -> T:
        code = None
        for route in routes:
            if route and self._dead_tokens.count(route):
                continue
            try:
                return await self._replies.fallbacks.deliver(content, partial(write, route))
            except discord.HTTPException as error:
                if not codes.is_refusal(error):
                    raise
                log.info("Discord refused a message about %d: %s", content.subject_id, error)
                code = error.code
                if route and code in codes.TOKEN_UNUSABLE:
                    self._dead_tokens.add(route)
        raise UnreachableError(code)

    async def _edit(self, venue: Venue, ref: MessageRef, token: Route, screen: Screen) -> None:
        if token:
            target = (
                cast(int, _Original()) if token.original_id == ref.message_id else ref.message_id
            )
            await (await self._webhook(token)).edit_message(target, **await as_edit(screen))
            return
        message = self.channel(venue, ref).get_partial_message(ref.message_id)

        async def edit() -> discord.Message:
            return await message.edit(**await as_edit(_as_the_bot(venue, screen)))

        await self.take_turn()
        edited = await self._reopening(message.channel.id, edit)
        await self._mend_lost_embed(edited, _as_the_bot(venue, screen))

    async def _post(
        self, venue: Venue, nonce: int | None, is_retry: bool, token: Route, screen: Screen
    ) -> MessageRef:
        if token:
            screen = replace(screen, pings=()) if is_retry else screen
            webhook = await self._webhook(token)
            message_id = (await webhook.send(**await as_send(screen), wait=True)).id
            return MessageRef(message_id, token, venue.locale, channel_id=venue.channel_id)
        screen = _as_the_bot(venue, screen)
        await self.take_turn()
        posted = await self.channel(venue).send(**await as_send(screen), nonce=cast(int, nonce))
        await self._mend_lost_embed(posted, screen)
        return MessageRef(posted.id, None, venue.locale, channel_id=venue.channel_id)

    async def _mend_lost_embed(self, message: discord.Message, screen: Screen) -> None:
        """Discord drops it without a word if Embed Links has gone since the last interaction."""
        if screen.embed and not message.embeds:
            await self.take_turn()
            await message.edit(**await as_edit(screen.without_embed()))

    async def _reopening(self, channel_id: int, call: Callable[[], Awaitable[T]]) -> T:
        """Threads archive themselves, and then refuse every change until they are opened again."""
        try:
            return await call()
        except discord.HTTPException as error:
            if error.code != codes.THREAD_ARCHIVED:
                raise
        await self.take_turn()
        thread = await self._client.fetch_channel(channel_id)
        if isinstance(thread, discord.Thread):
            await thread.edit(archived=False)
        return await call()

    async def _webhook(self, token: Token) -> discord.Webhook:
        await self._replies.acknowledged(token.value)
        client = self._client
        assert client.application_id
        webhook = discord.Webhook.partial(client.application_id, token.value, client=client)
        webhook.proxy = client.http.proxy
        return webhook


def _as_the_bot(venue: Venue, screen: Screen) -> Screen:
    return screen.without_embed() if "embed_links" in venue.access.missing else screen
