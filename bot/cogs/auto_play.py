"""Paces Auto Play. The games in one channel take turns, as they share its rate limit."""

import asyncio
import logging
from collections import deque

from discord.ext import commands

from bot.app import App
from bot.errors import Refusal, StorageError
from bot.services import play

log = logging.getLogger(__name__)

# Slow enough for every limit that has been observed on edits in a channel.
FRAME_SECONDS = 2
# Frames that fall due together, as after a restart, go a few at a time so that presses get in.
_FRAMES_AT_ONCE = 10


class AutoPlayer(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app
        self._turns: dict[int, deque[int]] = {}
        self._room = asyncio.Semaphore(_FRAMES_AT_ONCE)

    async def cog_load(self) -> None:
        for channel_id, match_id in await self._app.do(play.on_auto_play):
            self.join(channel_id, match_id)

    def join(self, channel_id: int, match_id: int) -> None:
        if channel_id not in self._turns:
            self._turns[channel_id] = deque()
            self._app.tasks.spawn(self._run(channel_id))
        if match_id not in self._turns[channel_id]:
            self._turns[channel_id].append(match_id)

    async def _run(self, channel_id: int) -> None:
        turns, under_way = self._turns[channel_id], self._app.edits.under_way
        while turns:
            await self._app.tasks.sleep(FRAME_SECONDS)
            match_id = turns[0]
            turns.rotate(-1)
            if under_way(match_id):
                continue  # no game plays on unseen
            if not await self._frame(match_id, len(turns)):
                turns.remove(match_id)
            if edits := under_way(match_id):
                # A stuck edit holds up the other games for a moment only, and is never cancelled.
                await asyncio.wait(edits, timeout=FRAME_SECONDS)
        del self._turns[channel_id]

    async def _frame(self, match_id: int, frames: int) -> bool:
        """False once the game has stopped. One that waited for others plays their frames too."""
        try:
            async with self._room:
                return (await self._app.do(play.auto_play, match_id, frames)).is_auto_playing
        except StorageError:
            return True
        except Refusal:
            return False
        except Exception:
            log.exception("Auto Play failed in match %d", match_id)
            return False
