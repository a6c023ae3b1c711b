"""The real bot in a browser, on a simulated Discord: no token, no network, nothing kept."""

import asyncio
import signal
import threading
import webbrowser

from bot.demo import history, web
from bot.demo.club import Club
from bot.demo.simulation import simulation

_GREETING = """\
The demo is at {url}

A message in its channel says what to try. Nothing is saved. Press Ctrl-C to stop."""


def demo(open_browser: bool) -> None:
    asyncio.run(_host(open_browser))


async def _host(open_browser: bool) -> None:
    stopped = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        # Unlike the loop's own signal handlers, this works on Windows too.
        signal.signal(each, lambda *_: stopped.set())
    async with simulation() as (env, _):
        club = Club(env, stopped)
        async with web.serve(club) as url:
            print(_GREETING.format(url=url), flush=True)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await history.play(club)  # while the browser starts
            await club.open()
            await club.keep_time()
