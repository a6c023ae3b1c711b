"""The HTTP side: authorisation, latency, rate limits and faults, in front of the API."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from ssl import SSLContext
from typing import NamedTuple

from aiohttp import web
from msgspec import json

from tests.loopback.api import Api, Call
from tests.loopback.faults import Fault
from tests.loopback.gateway import Gateway
from tests.loopback.limits import Limits
from tests.loopback.wire import BOT_TOKEN, ApiError, Route, respond


class Refused(NamedTuple):
    route: Route
    channel_id: int | None
    status: int
    code: int


class Heard(NamedTuple):
    at: float
    channel_id: int | None
    size: int  # of the body, in bytes


class Discord:
    def __init__(self, versions_kept: int | None = None) -> None:
        self.gateway, self.limits = Gateway(), Limits()
        self.api = Api(self.gateway, versions_kept)
        self.origin = ""  # where bots are sent
        self.latency = 0.0  # seconds, each way
        self.calls: Counter[Route] = Counter()
        self.heard: deque[Heard] = deque(maxlen=10_000)  # the latest calls
        self.refusals: list[Refused] = []  # by Discord's own rules, so not the injected ones
        self._faults: dict[tuple[Route, int | None], deque[Fault]] = defaultdict(deque)

    @property
    def has_faults_left(self) -> bool:
        return any(self._faults.values())

    @property
    def rate_limited(self) -> int:
        """How many calls have met a 429."""
        return sum(each.status == 429 for each in self.refusals)

    def inject(self, route: Route, channel_id: int | None, *faults: Fault) -> None:
        """Have the next calls on that route, for that channel, meet one fault each."""
        self._faults[route, channel_id].extend(faults)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        for route in Route:
            method, path = route.value
            app.router.add_route(method, f"/api/v10{path}", partial(self._serve, route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        try:
            self.move_to(f"http://127.0.0.1:{await self.listen()}")
            yield
        finally:
            await self._runner.cleanup()

    async def listen(self, port: int = 0, tls: SSLContext | None = None) -> int:
        """Answer on one more port, by default any free one."""
        await web.TCPSite(self._runner, "127.0.0.1", port, backlog=4096, ssl_context=tls).start()
        return int(self._runner.addresses[-1][1])

    def move_to(self, origin: str) -> None:
        self.origin = origin
        self.gateway.url = f"{origin.replace('http', 'ws')}/gateway"

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        self.calls[route] += 1
        path = request.match_info
        try:
            raw = await request.read()
        except ConnectionError:  # the bot was killed in mid-sentence
            return web.Response()
        call = Call(route, path, _body(raw, request.content_type), self.api.channel_of(path))
        self.heard.append(Heard(time.monotonic(), call.channel_id, len(raw)))
        handle = partial(self._handle, call, request.headers.get("Authorization"))
        await self._travel()
        faults = self._faults.get((route, call.channel_id))
        response = await faults.popleft()(request, handle) if faults else handle()
        await self._travel()
        return response

    def _handle(self, call: Call, authorization: str | None) -> web.Response:
        try:
            if "token" not in call.path and authorization != f"Bot {BOT_TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            headers = self.limits.spend(call)
            response = respond(self.api.answer(call))
        except ApiError as error:
            self.refusals.append(Refused(call.route, call.channel_id, error.status, error.code))
            return error.response()
        response.headers.update(headers)
        return response

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency)


def _body(raw: bytes, content_type: str) -> object:
    if content_type == "multipart/form-data":
        # The JSON is the first part, on one line. A full parse would cost more than a Flip does.
        raw = raw.partition(b"\r\n\r\n")[2].partition(b"\r\n")[0]
    return json.decode(raw) if raw else None
