import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import PIPE

import pytest
from aiohttp import ClientSession

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends Unix signals")


@pytest.fixture
async def demo(tmp_path):
    """`war-bot demo` as a process of its own, with any files it makes in `tmp_path`."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=PIPE,
        stderr=PIPE,
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    yield process
    if process.returncode is None:
        process.kill()
    _, errors = await process.communicate()
    assert errors.decode() == ""


async def leaderboard(socket, mode):
    channel_id = (await socket.receive_json())["view"]["channels"][0]["id"]
    run = {"channel_id": channel_id, "command": "war leaderboard", "options": {"mode": mode}}
    await socket.send_json(run | {"type": "Run"})
    while True:
        for message in (await socket.receive_json())["view"]["messages"]:
            if message["command"] == "/war leaderboard" and mode in str(message["embeds"]):
                return str(message["embeds"])


async def test_it_starts_with_full_leaderboards_and_ctrl_c_leaves_nothing_behind(demo, tmp_path):
    async with asyncio.timeout(120), ClientSession() as session:
        address = re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
        socket = await session.ws_connect(f"{address}seats/0")
        for mode in ("Classic War", "Open War"):
            assert len(set(re.findall(r"\w+ \(sim\)", await leaderboard(socket, mode)))) == 5
        assert list(tmp_path.rglob("*.db"))

        demo.send_signal(signal.SIGINT)
        assert await demo.wait() == 0
    assert not list(tmp_path.iterdir())


async def test_sigterm_stops_it_while_the_first_games_are_played(demo, tmp_path):
    async with asyncio.timeout(120):
        await demo.stdout.readline()
        demo.terminate()
        assert await demo.wait() == 0
    assert not list(tmp_path.iterdir())
