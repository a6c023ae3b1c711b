"""The order of edits.

Edits sleep on rate limits and can land out of order, so each message has one write in flight at
most, and that write carries the newest content. Content is handed over straight after its
commit, with no await between, which makes "newest" mean the order of commits.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import chain, repeat
from weakref import WeakValueDictionary

from msgspec import Struct

from bot.delivery.codes import UNDELIVERED
from bot.delivery.content import Content
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender, UnreachableError
from bot.delivery.tasks import Tasks, current_task
from bot.venue import MessageRef

log = logging.getLogger(__name__)

# How long a press waits for an earlier write before it is acknowledged and drawn later.
_QUEUE_SECONDS = 0.25
# On top of discord.py's own retries. The last is repeated for as long as the fault lasts.
_RETRY_SECONDS = (2, 5, 10, 15)


class Edit(Struct, frozen=True):
    ref: MessageRef
    content: Content
    if_unreachable: Callable[[UnreachableError], Awaitable[None]]


class _Message:
    """It exists only while something is writing to it, or waiting to."""

    def __init__(self, newest: Edit) -> None:
        self.lock = asyncio.Lock()
        self.newest = newest
        self.written: Edit | None = None
        self.writer: asyncio.Task[None] | None = None
        self.presses = 0  # being answered, each of which sees to the newest edit itself


class EditQueue:
    def __init__(self, sender: Sender, tasks: Tasks, now: Callable[[], float]) -> None:
        self._sender, self._tasks, self._now = sender, tasks, now
        self._messages: WeakValueDictionary[int, _Message] = WeakValueDictionary()
        self._writing: dict[int, dict[asyncio.Task[None], float]] = {}  # by subject, since when

    def put(self, edit: Edit) -> asyncio.Task[None]:
        """The task ends when the message shows this or something newer, or is given up."""
        return self._write_later(self._join(edit))

    async def answer(self, reply: Reply, edit: Edit) -> None:
        """Redraw the message that was pressed: in the answer itself, unless it is busy."""
        message = self._join(edit)
        message.presses += 1
        self._count_as_writing(current_task(), edit)
        try:
            if await _acquire(message.lock, _QUEUE_SECONDS):
                try:
                    newest, message.written = message.newest, None
                    await reply.update(newest.content)
                    message.written = newest
                finally:
                    message.lock.release()
        except UNDELIVERED as error:
            log.warning("Could not answer a press about %d: %s", edit.content.subject_id, error)
        finally:
            message.presses -= 1
        await reply.defer()
        if message.written is not message.newest:
            self._write_later(message)

    def under_way(self, subject_id: int) -> list[asyncio.Task[None]]:
        return list(self._writing.get(subject_id, ()))

    def behind_since(self) -> dict[int, float]:
        """For each subject with a message that has yet to catch up, when it fell behind."""
        return {subject_id: min(tasks.values()) for subject_id, tasks in self._writing.items()}

    def _join(self, edit: Edit) -> _Message:
        message = self._messages.get(edit.ref.message_id)
        if message is None:
            message = self._messages[edit.ref.message_id] = _Message(edit)
        message.newest = edit
        return message

    def _write_later(self, message: _Message) -> asyncio.Task[None]:
        if message.writer is None or message.writer.done():
            message.writer = self._tasks.spawn(self._catch_up(message))
            self._count_as_writing(message.writer, message.newest)
        return message.writer

    def _count_as_writing(self, task: asyncio.Task[None], edit: Edit) -> None:
        subject_id = edit.content.subject_id

        def forget(task: asyncio.Task[None]) -> None:
            del self._writing[subject_id][task]
            if not self._writing[subject_id]:
                del self._writing[subject_id]

        if task not in (writing := self._writing.setdefault(subject_id, {})):
            writing[task] = self._now()
            task.add_done_callback(forget)

    async def _catch_up(self, message: _Message) -> None:
        pauses = chain(_RETRY_SECONDS, repeat(_RETRY_SECONDS[-1]))
        while (edit := message.newest) is not message.written and not message.presses:
            try:
                async with message.lock:
                    message.written = None  # a write that fails may still land
                    await self._sender.edit(edit.ref, edit.content)
                    message.written = edit
            except UnreachableError as error:
                if message.newest is edit:
                    message.written = edit  # or as good as it will ever be
                    await edit.if_unreachable(error)
            except UNDELIVERED as error:
                log.warning("Could not redraw %d: %s", edit.content.subject_id, error)
                await self._tasks.sleep(next(pauses))


async def _acquire(lock: asyncio.Lock, seconds: float) -> bool:
    if not lock.locked():
        return await lock.acquire()  # without the cost of a timeout, in the usual case
    try:
        async with asyncio.timeout(seconds):
            return await lock.acquire()
    except TimeoutError:
        return False
