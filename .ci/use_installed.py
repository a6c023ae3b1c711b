"""Uses every part of an installed copy that needs package data. Run by .ci/packages."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import ClientSession

import bot
from tests.loopback.club import open_club
from tests.loopback.process import until

WAR_BOT = Path(sys.executable).with_name("war-bot")
LINK = re.compile(rb"""(?:href="|src="|url\(|from "\./)([\w./-]+\.(?:css|js|svg|ttf))""")


async def play(folder: Path) -> None:
    async with open_club(folder) as club:
        await club.start()
        war = next(each for each in club.discord.api.commands[None] if each["name"] == "war")
        assert {"de", "es-ES", "fr", "pt-BR", "ru"} <= set(war["description_localizations"])
        ada = club.person()
        board = (await ada.slash("war solo", level="Hard")).answer
        assert board.payload["attachments"]
        hand = (await ada.press(board, "Pick a card")).answer
        await ada.choose(hand, 0)
        # The computer's weights, which may be asked only after the answer.
        await until(lambda: " vs " in club.discord.api.message(board.id).text)

        question = (await ada.press(club.discord.api.message(board.id), "Resign")).answer
        await ada.press(question, "Yes")
        await until(lambda: club.discord.api.message(hand.id).button("Review"))
        review = (await ada.press(club.discord.api.message(hand.id), "Review")).answer
        assert review.payload["embeds"], review.text

        table = await club.table()
        await table.press("Flip")
        await table.host.press((await table.press("Resign")).answer, "Yes")
        podium = (await table.guest.slash("war leaderboard")).answer  # its names need the font
        assert podium.payload["attachments"]
        assert "Traceback" not in club.bot.output, club.bot.output


def back_up(folder: Path) -> None:
    environment = os.environ | {"DATABASE_PATH": "war.db"}
    subprocess.run([WAR_BOT, "backup", "copy.db"], cwd=folder, env=environment, check=True)
    assert (folder / "copy.db").stat().st_size


async def visit(address: str) -> None:
    """Fetch the page and all that it draws in, and wait for the guide to be posted."""
    async with ClientSession(address, raise_for_status=True) as session:
        waiting, fetched = {"/"}, set()
        while waiting:
            fetched.add(path := waiting.pop())
            async with session.get(path) as response:
                waiting |= {each.decode() for each in LINK.findall(await response.read())} - fetched
        assert {".css", ".js", ".svg", ".ttf"} <= {Path(each).suffix for each in fetched}
        async with asyncio.timeout(120), session.ws_connect("/seats/0") as seat:
            while "What to try" not in await seat.receive_str():
                pass


def open_demo() -> None:
    with subprocess.Popen([WAR_BOT, "demo", "--no-browser"], stdout=subprocess.PIPE) as demo:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline().decode())[0]
            asyncio.run(visit(address))
        finally:
            demo.terminate()
    assert demo.returncode == 0


if __name__ == "__main__":
    assert Path(bot.__file__).is_relative_to(sys.prefix)
    assert subprocess.check_output([WAR_BOT, "--version"]).startswith(b"war-bot ")
    assert b"backup" in subprocess.check_output([WAR_BOT, "--help"])
    with TemporaryDirectory() as scratch:
        asyncio.run(play(Path(scratch)))
        back_up(Path(scratch))
    open_demo()
