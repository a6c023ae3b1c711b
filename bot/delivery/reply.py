"""The one answer that every interaction gets, and the one boundary that every error meets."""

import asyncio
import logging
from collections.abc import Awaitable
from types import TracebackType
from typing import TypeVar

import discord

from bot.delivery import codes
from bot.delivery.outgoing import UNDELIVERED, as_edit, as_send
from bot.delivery.tasks import Tasks
from bot.errors import Refusal, RefusalReason
from bot.ui.language import Language, language_of
from bot.ui.refusals import apology, refusal
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord gives up after 3 seconds, some of which the network needs.
_PATIENCE_SECONDS = 2


class Replies:
    """The interactions being answered right now."""

    def __init__(self, tasks: Tasks) -> None:
        self.tasks = tasks
        self.open: dict[str, Reply] = {}

    def to(self, interaction: discord.Interaction) -> "Reply":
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
        self._replies.tasks.adopt_current()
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

    async def private(self, screen: Screen) -> int:
        """Send a message that only the user sees, and give its id."""
        return await self._send(screen, ephemeral=True)

    async def public(self, screen: Screen) -> int:
        if self._is_thinking:
            # The placeholder is private, and would otherwise turn into this message.
            await self.acknowledged.wait()
            await self.interaction.edit_original_response(content="✓")
        return await self._send(screen, ephemeral=False)

    async def update(self, screen: Screen) -> None:
        """Redraw the message that was pressed."""
        edit = await as_edit(screen)
        if self._is_claimed:
            await self.acknowledged.wait()
            await self.interaction.edit_original_response(**edit)
        else:
            await self._first(self.interaction.response.edit_message(**edit))

    async def defer(self) -> None:
        """Acknowledge without showing anything yet."""
        if not self._is_claimed:
            self._is_thinking = self.interaction.type is not discord.InteractionType.component
            try:
                await self._first(self.interaction.response.defer(ephemeral=True))
            except UNDELIVERED as error:
                log.warning("Could not acknowledge an interaction: %s", error)

    async def _send(self, screen: Screen, *, ephemeral: bool) -> int:
        send, interaction = await as_send(screen), self.interaction
        if self._is_claimed:
            await self.acknowledged.wait()
            return (await interaction.followup.send(**send, ephemeral=ephemeral, wait=True)).id
        sent = await self._first(interaction.response.send_message(**send, ephemeral=ephemeral))
        return sent.message_id or (await interaction.original_response()).id

    async def _first(self, answer: Awaitable[T]) -> T:
        """Give the first answer, of which there can be only one."""
        self._is_claimed = True
        try:
            return await answer
        except discord.HTTPException as error:
            # If Discord objects to what was said, it is still waiting to be answered.
            self._is_claimed = error.code not in (codes.AUTOMOD, codes.INVALID_BODY)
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
        if isinstance(error, UNDELIVERED) and self._is_claimed:
            log.warning("Could not answer an interaction: %s", error)
            return None
        log.error("Could not handle an interaction", exc_info=error)
        return apology(self.say)
