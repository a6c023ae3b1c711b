"""Work under way, so that shutting down can let it finish."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

from bot.errors import Refusal, StorageError

log = logging.getLogger(__name__)

Sleep = Callable[[float], Awaitable[None]]


class Tasks:
    """Requests get time to finish: cancelling one can deadlock discord.py's rate limiter."""

    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._running: set[asyncio.Task[None]] = set()
        self._sleeping: set[asyncio.Task[None]] = set()
        self._is_closing = False

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def track_current(self) -> None:
        task = current_task()
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def sleep(self, seconds: float) -> None:
        if self._is_closing:
            raise asyncio.CancelledError
        self._sleeping.add(task := current_task())
        try:
            await self._sleep(seconds)
        finally:
            self._sleeping.discard(task)

    async def close(self, grace_seconds: float) -> None:
        self._is_closing = True
        for task in self._sleeping:
            task.cancel()
        loop = asyncio.get_running_loop()
        deadline = loop.time() + grace_seconds
        while self._running and loop.time() < deadline:
            await asyncio.wait(self._running, timeout=deadline - loop.time())
        # What still hangs would otherwise fail noisily as its connection is closed under it.
        for task in (hung := list(self._running)):
            task.cancel()
        await asyncio.gather(*hung, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # A match that is gone is no fault, and a storage fault has been logged already.
        if error and not isinstance(error, Refusal | StorageError):
            log.error("Background work failed", exc_info=error)


def current_task() -> asyncio.Task[None]:
    task = asyncio.current_task()
    assert task
    return task
