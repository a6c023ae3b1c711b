"""Noticing when Discord has stopped answering, which an open socket does not tell."""

import asyncio
import time
from contextlib import suppress

import aiohttp
import discord
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from discord.gateway import DiscordWebSocket, KeepAliveHandler

_CALL_SECONDS = 8
_CONNECTING = aiohttp.ClientTimeout(connect=_CALL_SECONDS)


class BoundedConnector(aiohttp.TCPConnector):
    """Hangs up on a call that gets no reply, so that it fails as any broken connection does.

    Cancelling the call instead could deadlock discord.py's rate limiter.
    """

    def __init__(self) -> None:
        super().__init__(limit=0)

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        connection = await super().connect(req, traces, _CONNECTING)
        if connection.transport and "Upgrade" not in req.headers:  # the gateway stays open
            alarm = asyncio.get_running_loop().call_later(_CALL_SECONDS, connection.transport.abort)
            connection.add_callback(alarm.cancel)
        return connection


def gateway_silence(client: discord.AutoShardedClient) -> float:
    """Seconds since the quietest shard last heard anything."""
    return max((time.perf_counter() - each._last_recv for each in _heartbeats(client)), default=0)


async def ping_gateway(client: discord.AutoShardedClient) -> None:
    """Draw an answer from each shard now, instead of at its next heartbeat in up to 41 seconds."""
    for each in _heartbeats(client):
        with suppress(OSError, discord.ConnectionClosed):
            await each.ws.send_heartbeat(each.beat())


def _heartbeats(client: discord.AutoShardedClient) -> list[KeepAliveHandler]:
    # discord.py has no public way to send a heartbeat, or to tell when one was last answered.
    sockets = (shard._parent.ws for shard in client.shards.values())
    return [ws._keep_alive for ws in sockets if isinstance(ws, DiscordWebSocket) and ws._keep_alive]
