"""Rate limits. Discord publishes only the global one; the others are as commonly observed."""

import time
from typing import NamedTuple

from tests.loopback.api import Call
from tests.loopback.wire import ApiError, Route


class Limit(NamedTuple):
    calls: int
    seconds: float


GLOBAL = Limit(50, 1)
PER_CHANNEL = Limit(5, 5)
PER_TOKEN = Limit(5, 2)


class Limits:
    def __init__(self) -> None:
        # For all of a channel's writes together, by any token, with no header to announce it.
        self.shared: dict[int | None, Limit] = {}
        self._windows: dict[object, tuple[float, int]] = {}

    def spend(self, call: Call) -> dict[str, str]:
        """Count a call, and give the headers that say what is left. Raises if nothing was."""
        if call.route in (Route.THREAD, Route.THREAD_UNDER, Route.CHANNEL, Route.MEMBER):
            self._spend("global", GLOBAL)
            return {}
        if call.route in (Route.BOT_SEND, Route.BOT_EDIT):
            self._spend("global", GLOBAL)
            headers = self._spend((call.route, call.channel_id), PER_CHANNEL)
        elif call.route in (Route.FOLLOWUP, Route.TOKEN_EDIT):
            headers = self._spend(call.path["token"], PER_TOKEN)
        else:
            return {}
        if limit := self.shared.get(call.channel_id):
            self._spend(call.channel_id, limit)
        return headers | {"X-RateLimit-Bucket": call.route.name}

    def _spend(self, bucket: object, limit: Limit) -> dict[str, str]:
        now = time.monotonic()
        ends_at, calls = self._windows.get(bucket, (now, 0))
        if ends_at <= now:
            ends_at, calls = now + limit.seconds, 0
        if calls == limit.calls:
            raise too_many_requests(ends_at - now)
        self._windows[bucket] = ends_at, calls + 1
        return {
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(limit.calls - calls - 1),
            "X-RateLimit-Reset-After": str(ends_at - now),
        }


def too_many_requests(retry_after: float) -> ApiError:
    return ApiError(429, 0, "You are being rate limited.", retry_after)
