"""Spaces calls out, to stay under a rate limit."""

from collections.abc import Callable

from bot.delivery.tasks import Sleep


class Throttle:
    """Lets `burst` through at once, and then `rate` a second."""

    def __init__(self, rate: int, burst: int, now: Callable[[], float], sleep: Sleep) -> None:
        self._rate, self._burst, self._now, self._sleep = rate, burst, now, sleep
        self._next_at = 0.0

    async def wait(self) -> None:
        now = self._now()
        self._next_at = max(self._next_at, now) + 1 / self._rate
        if (seconds := self._next_at - now - self._burst / self._rate) > 0:
            await self._sleep(seconds)
