"""Paces Auto Play. The games in one channel take turns, as they share its rate limit."""

import asyncio
import logging
from collections import deque

from bot.delivery.edit_queue import EditQueue
from bot.delivery.tasks import Tasks
from bot.errors import Refusal, RefusalReason
from bot.services import play
from bot.services.transactions import Transactions

log = logging.getLogger(__name__)

# Slow enough for every limit that has been observed on edits in a channel.
FRAME_SECONDS = 2
# Frames that fall due together, as after a restart, go a few at a time so that presses get in.
_FRAMES_AT_ONCE = 10


class AutoPlayer:
    def __init__(self, dealer: Transactions, writer: EditQueue, tasks: Tasks) -> None:
        self._dealer, self._writer, self._tasks = dealer, writer, tasks
        self._turns: dict[int, deque[int]] = {}
        self._room = asyncio.Semaphore(_FRAMES_AT_ONCE)

    async def resume(self) -> None:
        for channel_id, match_id in await self._dealer.do(play.on_auto_play):
            self.join(channel_id, match_id)

    def join(self, channel_id: int, match_id: int) -> None:
        if channel_id not in self._turns:
            self._turns[channel_id] = deque()
            self._tasks.spawn(self._run(channel_id))
        if match_id not in self._turns[channel_id]:
            self._turns[channel_id].append(match_id)

    async def _run(self, channel_id: int) -> None:
        turns = self._turns[channel_id]
        edits: dict[int, set[asyncio.Task[None]]] = {}
        while turns:
            await self._tasks.sleep(FRAME_SECONDS)
            match_id = turns[0]
            turns.rotate(-1)
            if not all(edit.done() for edit in edits.get(match_id, ())):
                continue  # no game plays on unseen
            edits.pop(match_id, None)
            if started := await self._frame(turns, match_id):
                # A stuck edit holds up the other games for a moment only, and is never cancelled.
                _, stuck = await asyncio.wait(started, timeout=FRAME_SECONDS)
                if stuck:
                    edits[match_id] = stuck
        del self._turns[channel_id]

    async def _frame(self, turns: deque[int], match_id: int) -> list[asyncio.Task[None]]:
        """Play one frame and start showing it. A game that has stopped gives up its turn."""
        try:
            async with self._room:
                # A game that waited for others plays their turns too, and so keeps its pace.
                update = await self._dealer.do(play.auto_play, match_id, len(turns))
            if not update.is_auto_playing:
                turns.remove(match_id)
            return self._writer.publish(update)
        except Refusal as refusal:
            if refusal.why is RefusalReason.NOT_SAVED:
                return []
        except Exception:
            log.exception("Auto Play failed in match %d", match_id)
        if match_id in turns:
            turns.remove(match_id)
        return []
