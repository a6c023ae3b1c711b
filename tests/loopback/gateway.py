"""The websockets that bring events to the bot, one for each shard."""

import itertools
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from msgspec import json

from tests.loopback import guild
from tests.loopback.wire import APP_ID, BOT_USER, GUILD_ID, Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_GUILDS_INTENT = 1


class Session:
    """Outlives its socket, so that a bot which resumes hears what it missed."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self._sequence = itertools.count(1)
        self._recent: deque[Json] = deque(maxlen=100)

    async def dispatch(self, name: str, data: Json) -> None:
        self._recent.append({"op": _DISPATCH, "t": name, "s": next(self._sequence), "d": data})
        await _send(self.socket, self._recent[-1])

    async def resume(self, socket: web.WebSocketResponse, last_heard: int) -> None:
        self.socket = socket
        for event in [each for each in self._recent if each["s"] > last_heard]:
            await _send(socket, event)
        await self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self) -> None:
        self.url = ""
        self.shards = 1  # how many the bot is told to open
        self.guild_ids = [GUILD_ID]
        self.outages = 0  # how many of the next connections get a 503
        self.rejects_token = False
        self.is_silent = False  # it stays open, and answers nothing
        self.sessions: dict[int, Session] = {}

    @property
    def description(self) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.url, "shards": self.shards, "session_start_limit": limit}

    @property
    def is_connected(self) -> bool:
        return len(self.sessions) == self.shards

    async def dispatch(self, guild_id: int, name: str, data: Json) -> None:
        await self.sessions[self._shard_of(guild_id)].dispatch(name, data)

    async def drop(self, *, resumable: bool) -> None:
        sessions = list(self.sessions.values())
        if not resumable:
            self.sessions.clear()
        for session in sessions:
            await session.socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if self.outages:
            self.outages -= 1
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await _send(socket, {"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is WSMsgType.TEXT and not self.is_silent:
                await self._hear(socket, json.decode(frame.data))
        return socket

    async def _hear(self, socket: web.WebSocketResponse, event: Json) -> None:
        op, data = event["op"], event["d"]
        if op == _HEARTBEAT:
            await _send(socket, {"op": _ACK})
        elif op == _IDENTIFY:
            await self._identify(Session(socket), data)
        elif op == _RESUME and (session := self.sessions.get(int(data["session_id"]))):
            await session.resume(socket, data["seq"])
        elif op == _RESUME:
            await _send(socket, {"op": _INVALID_SESSION, "d": False})

    async def _identify(self, session: Session, identity: Json) -> None:
        shard, shards = identity.get("shard", (0, 1))
        if self.rejects_token:
            await session.socket.close(code=4004, message=b"Authentication failed")
            return
        if shards != self.shards:
            await session.socket.close(code=4010, message=b"Invalid shard")
            return
        guild_ids = [each for each in self.guild_ids if self._shard_of(each) == shard]
        ready = {
            "user": BOT_USER,
            "application": {"id": str(APP_ID), "flags": 0},
            "guilds": [{"id": str(each), "unavailable": True} for each in guild_ids],
            "shard": [shard, shards],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
        }
        await session.dispatch("READY", ready)
        if identity["intents"] & _GUILDS_INTENT:
            for each in guild_ids:
                await session.dispatch("GUILD_CREATE", guild.describe(each))
        self.sessions[shard] = session

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards


async def _send(socket: web.WebSocketResponse, event: Json) -> None:
    with suppress(ConnectionError):  # Discord does not wait for a bot that has gone
        await socket.send_frame(json.encode(event), WSMsgType.TEXT)
