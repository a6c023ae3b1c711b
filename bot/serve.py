"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys

import aiohttp
import discord

from bot.client import WarBot
from bot.errors import Refusal, StartupError
from bot.settings import HOW_TO_GET_A_TOKEN, Settings
from bot.store.database import open_database

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    if settings.token is None:
        raise StartupError(f"There is no DISCORD_TOKEN yet: {HOW_TO_GET_A_TOKEN}.")
    rejected = StartupError(f"Discord rejected DISCORD_TOKEN: {HOW_TO_GET_A_TOKEN}.")
    if not (settings.token.isascii() and settings.token.isprintable()):
        raise StartupError(
            "DISCORD_TOKEN has a character that no token has. Paste it again, unquoted."
        )
    try:
        run(_until_signalled(settings, settings.token))
    except discord.LoginFailure:
        raise rejected from None
    except Refusal:
        raise StartupError(
            f"Could not write to {settings.database_path}. Is its disk full?"
        ) from None
    except discord.app_commands.CommandSyncFailure as error:
        raise StartupError(f"Discord refused the commands. {error}") from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:  # the token was reset while we ran
            raise rejected from None
        raise StartupError(f"Discord closed the connection with code {error.code}.") from None
    except (
        aiohttp.ClientError,
        discord.HTTPException,
        discord.GatewayNotFound,
        TimeoutError,
    ) as error:
        raise StartupError(
            f"Could not reach Discord ({error}). Check the network, then start again."
        ) from None


async def _until_signalled(settings: Settings, token: str) -> None:
    loop = asyncio.get_running_loop()
    stopped = asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stopped.set))
    async with (
        open_database(settings.database_path) as database,
        WarBot(database, test_guild_id=settings.test_guild_id) as bot,
    ):
        running = asyncio.create_task(_connect(bot, token))
        running.add_done_callback(lambda _: stopped.set())
        await stopped.wait()
        if running.done():
            running.result()
        log.info("Stopping")
        await bot.close()
        running.cancel()


async def _connect(bot: WarBot, token: str) -> None:
    await bot.login(token)
    # What is loaded by now stays for good, and the default pace of collection costs 5% of a press.
    gc.freeze()
    gc.set_threshold(3000, 3, 3)
    print(f"Add the bot to a server with this link:\n{bot.invite_link}", flush=True)
    await bot.connect()
