"""A server with the bot in it, and tables to play at."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.loopback.interaction import Interaction
from tests.loopback.message import Message
from tests.loopback.people import Channel, Person, Value
from tests.loopback.process import Process, until
from tests.loopback.server import Discord
from tests.loopback.wire import BOT_TOKEN

SLOW_DISK = "tests.loopback.slow_disk"


@dataclass(frozen=True)
class Table:
    host: Person
    guest: Person
    board_id: int

    @property
    def channel_id(self) -> int:
        return self.host.channel.id

    @property
    def board(self) -> Message:
        return self.host.discord.api.message(self.board_id)

    @property
    def versions(self) -> Sequence[Message]:
        return self.host.discord.api.versions[self.board_id]

    async def press(self, label: str, *, wait: bool = True) -> Interaction:
        return await self.host.press(self.board, label, wait=wait)


class Club:
    bot: Process

    def __init__(self, discord: Discord, folder: Path) -> None:
        self.discord, self.folder = discord, folder
        self.database = folder / "war.db"
        self.processes: list[Process] = []
        self.reaction_seconds = 0.0  # how long people take to accept, and then to sit down

    async def launch(self, *command: str, **settings: str) -> Process:
        """Run a module with its arguments, by default the bot."""
        settings = {"DISCORD_TOKEN": BOT_TOKEN, "DATABASE_PATH": str(self.database), **settings}
        process = await Process.launch(
            self.discord.origin, command or ["bot"], self.folder, settings
        )
        self.processes.append(process)
        return process

    async def start(self, module: str = "bot", **settings: str) -> None:
        """Launch a bot, and wait until people can use it."""
        gateway = self.discord.gateway
        gateway.sessions.clear()
        self.bot = await self.launch(module, **settings)
        await until(lambda: gateway.is_connected or not self.bot.is_running)
        assert self.bot.is_running, self.bot.output

    def person(self, name: str = "Ada", channel: Channel | None = None) -> Person:
        return Person(self.discord, channel or Channel(), name)

    async def table(self, channel: Channel | None = None, **options: Value) -> Table:
        """A game between two newcomers, by default in a channel of its own."""
        host = self.person("Ada", channel)
        return await self.seat(host, self.person("Bea", host.channel), **options)

    async def seat(self, host: Person, guest: Person, **options: Value) -> Table:
        challenge = await host.slash("war challenge", wait=True, opponent=guest, **options)
        await asyncio.sleep(self.reaction_seconds)
        await guest.press(challenge.answer, "Accept")
        await asyncio.sleep(self.reaction_seconds)
        return Table(host, guest, challenge.answer.id)


@asynccontextmanager
async def open_club(folder: Path, versions_kept: int | None = None) -> AsyncIterator[Club]:
    club = Club(Discord(versions_kept), folder)
    async with club.discord.serving():
        try:
            yield club
        finally:
            for process in club.processes:
                await process.kill()
