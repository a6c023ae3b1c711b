"""Runs a module with discord.py pointed at loopback: `launch ORIGIN MODULE [ARGUMENT ...]`."""

import runpy
import signal
import sys

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


async def identify_at_once(*_: object, **__: object) -> None:
    """discord.py otherwise waits 5 seconds between shards, for a limit that loopback lacks."""


if __name__ == "__main__":
    origin, *sys.argv = sys.argv[1:]
    assert URL(origin).host == "127.0.0.1"
    # As in a terminal, even if a shell started the tests in the background with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    Route.BASE = f"{origin}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"{origin.replace('http', 'ws')}/gateway")
    discord.Client.before_identify_hook = identify_at_once  # type: ignore[method-assign]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
