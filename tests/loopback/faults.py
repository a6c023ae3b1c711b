"""Things that go wrong with a call. Each stands between the request and Discord's handling."""

import asyncio
from collections.abc import Awaitable, Callable

from aiohttp import web

from tests.loopback.limits import too_many_requests
from tests.loopback.wire import ApiError

Handle = Callable[[], web.Response]
Fault = Callable[[web.Request, Handle], Awaitable[web.Response]]


async def rate_limited(request: web.Request, handle: Handle) -> web.Response:
    return too_many_requests(retry_after=0.1).response()


async def unavailable(request: web.Request, handle: Handle) -> web.Response:
    return ApiError(503, 0, "Service Unavailable").response()


async def dead_token(request: web.Request, handle: Handle) -> web.Response:
    return ApiError(401, 50027, "Invalid Webhook Token").response()


async def lost_request(request: web.Request, handle: Handle) -> web.Response:
    """The connection breaks before Discord has acted."""
    return _hang_up(request)


async def lost_response(request: web.Request, handle: Handle) -> web.Response:
    """The connection breaks after Discord has acted."""
    handle()
    return _hang_up(request)


async def garbled(request: web.Request, handle: Handle) -> web.Response:
    """The answer is not HTTP, which makes aiohttp raise an error that quotes the whole URL."""
    assert request.transport
    request.transport.write(b"nonsense\r\n\r\n")
    request.transport.close()
    return web.Response()


class Hold:
    """Keeps a call on its way to Discord for as long as a test likes."""

    def __init__(self) -> None:
        self.has_caught = False
        self._released, self._landed = asyncio.Event(), asyncio.Event()

    async def __call__(self, request: web.Request, handle: Handle) -> web.Response:
        self.has_caught = True
        await self._released.wait()
        self._landed.set()
        return handle()

    async def release(self) -> None:
        assert self.has_caught
        self._released.set()
        await self._landed.wait()


def _hang_up(request: web.Request) -> web.Response:
    assert request.transport
    request.transport.abort()
    return web.Response()
