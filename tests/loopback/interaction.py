"""One use of a command or control, and what became of it."""

import asyncio
import time

from tests.loopback.message import Message
from tests.loopback.wire import Json, snowflake

DEADLINE_SECONDS = 3
PATIENCE_SECONDS = 30  # for anything that Discord sets no deadline on


class UnansweredError(AssertionError):
    """What a player sees as "This interaction failed"."""


class Interaction:
    def __init__(self, channel_id: int, pressed_id: int | None, data: Json) -> None:
        self.data = data  # which command or control it was
        self.id = snowflake()
        self.token = f"interaction.token.{self.id}"
        self.channel_id, self.pressed_id = channel_id, pressed_id
        self.original_id: int | None = None
        self.sent: set[int] = set()  # the only messages that its token can edit by id
        self.calls = 0  # up to the one that showed the answer
        self.sent_at = time.monotonic()
        loop = asyncio.get_running_loop()
        self.acknowledged: asyncio.Future[None] = loop.create_future()
        self.shown: asyncio.Future[Message] = loop.create_future()

    @property
    def age(self) -> float:
        return time.monotonic() - self.sent_at

    @property
    def answer(self) -> Message:
        """The first thing that the player saw come of it."""
        return self.shown.result()

    @property
    def seconds(self) -> float:
        return self.answer.written_at - self.sent_at

    def show(self, message: Message) -> None:
        if not self.shown.done():
            self.shown.set_result(message)

    async def wait_until_acknowledged(self) -> None:
        await asyncio.wait([self.acknowledged], timeout=DEADLINE_SECONDS)
        if not self.acknowledged.done():
            raise UnansweredError(f"no acknowledgement within {DEADLINE_SECONDS} s")

    async def wait_until_shown(self) -> None:
        await self.wait_until_acknowledged()
        if not self.shown.done():
            await asyncio.wait([self.shown], timeout=PATIENCE_SECONDS)
        if not self.shown.done():
            raise UnansweredError("acknowledged, but nothing was shown")
