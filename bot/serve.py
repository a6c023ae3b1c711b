"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
import re
import signal
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from bot import portal, probe
from bot.client import WarBot
from bot.errors import StartupError, StorageError
from bot.settings import HOW_TO_GET_A_TOKEN, Settings
from bot.store import lifecycle
from bot.store.database import Database, open_database
from bot.troubles import diagnose

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

log = logging.getLogger(__name__)

_LONGEST_WAIT_SECONDS = 90  # Discord resets the token of a bot that connects 1,000 times in a day
_PORTAL_CHECK_SECONDS = 300
_CLOCK_TOLERANCE_SECONDS = 30


def serve(settings: Settings) -> None:
    if settings.token is None:
        raise StartupError(f"There is no DISCORD_TOKEN yet: {HOW_TO_GET_A_TOKEN}.")
    if not re.fullmatch(r"[\w.-]+", settings.token, re.ASCII):
        raise StartupError(
            "DISCORD_TOKEN has a character that no token has. Paste it again, alone and unquoted."
        )
    proxy = probe.proxy_for_discord(settings.proxy)
    run(_until_signalled(settings.database_path, settings.token, proxy))


async def _until_signalled(path: Path, token: str, proxy: str | None) -> None:
    loop = asyncio.get_running_loop()
    stopped = asyncio.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stopped.set))
    is_new = _is_empty(path)
    async with open_database(path) as database:
        if is_new:
            log.warning("Started a new, empty database at %s", path)
        else:
            log.info("Opened the existing database at %s", path)
        running = asyncio.create_task(_keep_trying(database, token, proxy))
        running.add_done_callback(lambda _: stopped.set())
        await stopped.wait()
        if running.cancel():
            log.info("Stopping")
        try:
            with suppress(asyncio.CancelledError):
                await running
        except StorageError as error:
            raise StartupError(f"Could not write to {path}: {error}.") from None


async def _keep_trying(database: Database, token: str, proxy: str | None) -> None:
    wait = 1
    while True:
        try:
            await database.write(lifecycle.clear_pulse)
            return await _connect(database, token, proxy)
        except Exception as error:
            if (trouble := diagnose(error)) is None:
                raise
            if not trouble.can_pass:
                raise StartupError(trouble.sentence) from None
            log.warning("%s Trying again in %d s", trouble.sentence, wait)
        await asyncio.sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT_SECONDS)


async def _connect(database: Database, token: str, proxy: str | None) -> None:
    discord_time = await probe.discord_time(token, proxy)
    _compare_clocks(discord_time)
    async with WarBot(database) as bot:
        bot.app.time.set(discord_time)
        bot.http.proxy = proxy
        await bot.login(token)
        # What is loaded by now stays, and the default pace of collection costs 5% of a press.
        gc.freeze()
        gc.set_threshold(3000, 3, 3)
        print(f"Add the bot to a server with this link:\n{bot.invite_link}", flush=True)
        watching = asyncio.create_task(_watch_portal(bot))
        try:
            await bot.connect()
        finally:
            watching.cancel()


def _is_empty(path: Path) -> bool:
    return not (path.is_file() and path.stat().st_size)


def _compare_clocks(discord_time: float) -> None:
    ahead = time.time() - discord_time
    if abs(ahead) > _CLOCK_TOLERANCE_SECONDS:
        log.warning(
            "This machine's clock is %s %s Discord's. Games go by Discord's, but the log and"
            " backups do not, so turn on time synchronisation",
            timedelta(seconds=round(abs(ahead))),
            "ahead of" if ahead > 0 else "behind",
        )


async def _watch_portal(bot: WarBot) -> None:
    """Discord sends no event when the application's settings change."""
    assert bot.application
    named: list[str] = []
    while True:
        problems = list(portal.problems(bot.application))
        for problem in problems:
            if problem not in named:
                log.warning("In the developer portal: %s", problem)
        if named and not problems:
            log.info("The developer portal's settings are now in order")
        named = problems
        await asyncio.sleep(_PORTAL_CHECK_SECONDS)
        try:
            await bot.refresh_application()
        except Exception as error:
            is_bug = not (diagnose(error) or isinstance(error, StorageError))
            log.warning("Could not check the developer portal: %s", error, exc_info=is_bug)
