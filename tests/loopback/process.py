"""A real process, which can reach no Discord but the one on loopback."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, STDOUT
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from bot.settings import NAMES
from tests.loopback.interaction import PATIENCE_SECONDS

_ROOT = Path(__file__).parents[2]
_SETTINGS = (*NAMES, "NO_PROXY")


class Process:
    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self.child = child
        self.output = ""  # standard output and standard error together
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def launch(
        cls, origin: str, command: Sequence[str], folder: Path, settings: Mapping[str, str]
    ) -> "Process":
        # The developer's own token and database must stay out of this.
        inherited = {
            key: value for key, value in os.environ.items() if key.upper() not in _SETTINGS
        }
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launch", origin, *command),
            cwd=folder,
            env={**inherited, "PYTHONPATH": str(_ROOT), "PYTHONUTF8": "1", **settings},
            stdout=PIPE,
            stderr=STDOUT,
        )
        return cls(child)

    @property
    def is_running(self) -> bool:
        return not self._reading.done()

    async def exit_code(self, seconds: float = PATIENCE_SECONDS) -> int:
        await asyncio.wait([self._reading], timeout=seconds)
        assert not self.is_running, f"it did not exit:\n{self.output}"
        return await self.child.wait()

    async def stop(self, signal: int) -> int:
        self.child.send_signal(signal)
        return await self.exit_code()

    async def kill(self) -> None:
        if self.child.returncode is None:
            self.child.kill()
        await self.exit_code()

    async def _read(self) -> None:
        assert self.child.stdout
        async for line in self.child.stdout:
            self.output += line.decode(errors="replace")


async def until(condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    deadline = asyncio.get_running_loop().time() + seconds
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, f"still waiting after {seconds} s"
        await asyncio.sleep(0.005)
