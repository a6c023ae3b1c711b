import asyncio
import threading

import pytest_asyncio

from bot.demo import web
from bot.demo.club import Club
from bot.demo.simulation import simulation


@pytest_asyncio.fixture(loop_scope="module")
async def address(no_errors_logged):
    """Of a demo with no games played yet, and members who do not stop to think."""
    addresses, stopped = asyncio.Queue(), threading.Event()

    async def host():  # in one task, as a simulation must end in the context where it began
        async with simulation() as (env, _):
            club = Club(env, stopped, thinking_seconds=0)
            await club.open()
            async with web.serve(club) as address:
                addresses.put_nowait(address)
                await club.keep_time()

    hosting = asyncio.create_task(host())
    yield await asyncio.wait_for(addresses.get(), 60)
    stopped.set()
    await hosting
