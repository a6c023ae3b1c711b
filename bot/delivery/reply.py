"""The one answer that every interaction gets, and the one boundary that every error meets."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from types import TracebackType
from typing import TypeVar

import discord

from bot.delivery import codes, incoming
from bot.delivery.codes import UNDELIVERED
from bot.delivery.content import Content, Fallbacks
from bot.delivery.discord_time import DiscordTime
from bot.delivery.outgoing import as_edit, as_send
from bot.delivery.tasks import Tasks
from bot.errors import Refusal, RefusalReason, StorageError
from bot.ui.language import Language, language_of
from bot.ui.refusals import apology, not_saved, refusal
from bot.ui.screen import Screen
from bot.venue import MessageRef

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord gives up after 3 seconds, some of which the network needs.
_PATIENCE_SECONDS = 2
_OBJECTIONS = (codes.AUTOMOD, codes.INVALID_BODY, codes.UPLOADS_REFUSED)


class Replies:
    """The interactions being answered right now."""

    def __init__(self, tasks: Tasks, time: DiscordTime) -> None:
        self.tasks, self.time, self.fallbacks = tasks, time, Fallbacks(time.now)
        self.open: dict[str, Reply] = {}

    def to(self, interaction: discord.Interaction) -> "Reply":
        self.time.catch_up(incoming.made_at(interaction.id))
        return Reply(interaction, self)

    async def acknowledged(self, token: str) -> None:
        """Wait until a token is usable, which is once its interaction has had an answer."""
        if reply := self.open.get(token):
            await reply.acknowledged.wait()


class Reply:
    """Use as `async with`. If the work inside runs late, Discord is told to wait for it."""

    def __init__(self, interaction: discord.Interaction, replies: Replies) -> None:
        self.interaction, self._replies = interaction, replies
        self.acknowledged = asyncio.Event()
        self._is_claimed = self._is_thinking = False

    @property
    def say(self) -> Language:
        return language_of(self.interaction.locale.value)

    async def __aenter__(self) -> "Reply":
        self._replies.open[self.interaction.token] = self
        self._replies.tasks.track_current()
        self._alarm = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, self._run_late)
        return self

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        try:
            if isinstance(error, Exception) and (explanation := self._explain(error)):
                await self.private(explanation)
        except UNDELIVERED as failure:
            log.warning("Could not answer an interaction: %s", failure)
        finally:
            self._alarm.cancel()
            self.acknowledged.set()
            self._replies.open.pop(self.interaction.token, None)
        return isinstance(error, Exception)

    async def private(self, shown: Screen | Content) -> MessageRef:
        """Send a message that only the user sees."""
        ref, _ = await self._deliver(shown, partial(self._send, ephemeral=True))
        return ref

    async def public(self, shown: Screen | Content) -> MessageRef | None:
        """Send a message to the channel. None if Discord showed it to the user alone."""
        if self._is_thinking:
            # The placeholder is private, and would otherwise turn into this message.
            await self.acknowledged.wait()
            await self.interaction.edit_original_response(content="✓")
        ref, is_private = await self._deliver(shown, partial(self._send, ephemeral=False))
        return None if is_private else ref

    async def update(self, shown: Screen | Content) -> None:
        """Redraw the message that was pressed."""
        await self._deliver(shown, self._update)

    async def show(self, shown: Screen | Content) -> None:
        """Turn to another page: in place, or in a private copy if others may be reading."""
        is_own_copy = incoming.message(self.interaction).flags.ephemeral
        await (self.update if is_own_copy else self.private)(shown)

    async def defer(self) -> None:
        """Acknowledge without showing anything yet."""
        if not self._is_claimed:
            self._is_thinking = self.interaction.type is not discord.InteractionType.component
            try:
                await self._first(self.interaction.response.defer(ephemeral=True))
            except UNDELIVERED as error:
                log.warning("Could not acknowledge an interaction: %s", error)

    async def _deliver(self, shown: Screen | Content, write: Callable[[Screen], Awaitable[T]]) -> T:
        if isinstance(shown, Screen):
            shown = Content.of(shown, self.interaction.id, incoming.venue(self.interaction))
        return await self._replies.fallbacks.deliver(shown, write)

    async def _update(self, screen: Screen) -> None:
        edit = await as_edit(screen)
        if self._is_claimed:
            await self.acknowledged.wait()
            await self.interaction.edit_original_response(**edit)
        elif not await self._first(self.interaction.response.edit_message(**edit)):
            await self._update(screen)

    async def _send(self, screen: Screen, *, ephemeral: bool) -> tuple[MessageRef, bool]:
        """Also gives whether the message came out private."""
        send, interaction = await as_send(screen), self.interaction
        if self._is_claimed:
            await self.acknowledged.wait()
            message = await interaction.followup.send(**send, ephemeral=ephemeral, wait=True)
            return incoming.ref(interaction, message.id, is_original=False), message.flags.ephemeral
        sent = await self._first(interaction.response.send_message(**send, ephemeral=ephemeral))
        if sent is None:
            return await self._send(screen, ephemeral=ephemeral)
        message_id = sent.message_id or (await interaction.original_response()).id
        return incoming.ref(interaction, message_id), sent.is_ephemeral()

    async def _first(self, answer: Awaitable[T]) -> T | None:
        """Give the first answer, of which there can be only one. None if it has been given."""
        self._is_claimed = True
        try:
            return await answer
        except discord.HTTPException as error:
            if error.code == codes.ALREADY_ANSWERED:  # an answer that was refused can still count
                return None
            # If Discord objects to what was said, it may still be waiting to be answered.
            self._is_claimed = error.code not in _OBJECTIONS
            raise
        finally:
            if self._is_claimed:
                self.acknowledged.set()

    def _run_late(self) -> None:
        self._replies.tasks.spawn(self.defer())

    def _explain(self, error: Exception) -> Screen | None:
        if isinstance(error, discord.HTTPException) and error.code == codes.AUTOMOD:
            error = Refusal(RefusalReason.AUTOMOD)
        if isinstance(error, Refusal):
            return refusal(self.say, error)
        if isinstance(error, StorageError):
            return not_saved(self.say, error.cause)
        if isinstance(error, UNDELIVERED) and self._is_claimed:
            log.warning("Could not answer an interaction: %s", error)
            return None
        log.error("Could not handle an interaction", exc_info=error)
        return apology(self.say)
