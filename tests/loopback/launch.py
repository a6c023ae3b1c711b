"""Runs a module with discord.py pointed at loopback: `launch ORIGIN MODULE [ARGUMENT ...]`."""

import os
import runpy
import signal
import sys

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.engine.cards import DECK, Pile
from bot.engine.chance import Chance


async def identify_at_once(*_: object, **__: object) -> None:
    """discord.py otherwise waits 5 seconds between shards, for a limit that loopback lacks."""


def without_wars(chance: Chance, cards: Pile, occasion: str) -> Pile:
    """Each player wins 13 of the first 26 rounds."""
    if occasion != "deal":
        return tuple(cards)
    return DECK[:13] + DECK[39:] + DECK[26:39] + DECK[13:26]


if __name__ == "__main__":
    origin, *sys.argv = sys.argv[1:]
    assert URL(origin).host == "127.0.0.1"
    # As in a terminal, even if a shell started the tests in the background with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    Route.BASE = f"{origin}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"{origin.replace('http', 'ws')}/gateway")
    discord.Client.before_identify_hook = identify_at_once  # type: ignore[method-assign]
    if "DEAL_WITHOUT_WARS" in os.environ:
        Chance.shuffle = without_wars  # type: ignore[method-assign]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
