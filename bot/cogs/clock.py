"""Fires the timers that fall due, and notes when players could not have reached the bot."""

import asyncio

from discord.ext import commands

from bot.app import App
from bot.delivery.connection import gateway_silence, ping_gateway
from bot.delivery.router import on_timer
from bot.services import messages, play, upkeep
from bot.store.timers import Timer, TimerKind

# How often the gateway must be heard from, and that be saved. Each save syncs the disk.
_PULSE_SECONDS = 8
# A longer silence means that the bot was offline or asleep.
_OUTAGE_SECONDS = 15
# A message that takes longer than this to catch up is keeping its reader from the game.
_BEHIND_SECONDS = 3
_TIMERS_A_TICK = 100


class Clock(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do
        self._offline_shards: set[int] = set()
        self._was_down = True
        self._heard_at = self._pulsed_at = 0.0
        self._cut_off_since: dict[int, float] = {}

    async def cog_load(self) -> None:
        for match_id in (unshown := await self._do(messages.unshown)):
            await self._do(messages.show_again, match_id)
        # Most are done before the first press comes, which would have to wait behind them.
        if edits := [edit for each in unshown for edit in self._app.edits.under_way(each)]:
            await asyncio.wait(edits, timeout=1)
        self._app.tasks.spawn(self._run())

    @on_timer(TimerKind.TIME_OUT)
    async def time_out(self, timer: Timer) -> None:
        await self._do(play.time_out, timer.subject_id)

    @on_timer(TimerKind.HAND_ASLEEP)
    async def put_hands_to_sleep(self, timer: Timer) -> None:
        await self._do(messages.put_hands_to_sleep, timer.subject_id)

    @on_timer(TimerKind.REDRAW)
    async def wait_until_shown(self, timer: Timer) -> None:
        """The timer stays stored until then, so that a restart knows what to draw again."""
        while self._app.edits.under_way(timer.subject_id):
            await self._app.tasks.sleep(_BEHIND_SECONDS)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._offline_shards.add(shard_id)
        self._was_down = True

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_shard_back(self, shard_id: int) -> None:
        self._offline_shards.discard(shard_id)

    async def _run(self) -> None:
        tasks = self._app.tasks
        while True:
            await tasks.sleep(1)
            if self._app.client.is_ready() and not self._offline_shards:
                # Its own task, so that a failure is logged and the next tick still comes.
                await asyncio.wait([tick := tasks.spawn(self._tick())])
                self._was_down |= tick.cancelled() or tick.exception() is not None

    async def _tick(self) -> None:
        app = self._app
        silence = gateway_silence(app.client)
        heard_at = app.time.now() - silence
        due = await self._do(upkeep.tick, _TIMERS_A_TICK + len(app.router.firing))
        await self._pulse(heard_at, has_work=bool(due))
        # A press made in time may still be on its way, until the gateway has spoken since.
        if silence > _PULSE_SECONDS or (due and due[-1].due_at > heard_at):
            await ping_gateway(app.client)
        for timer in due:
            if timer.due_at <= heard_at and (firing := app.router.fire(timer)):
                await asyncio.wait([firing], timeout=0.01)  # so that presses get in between

    async def _pulse(self, heard_at: float, *, has_work: bool) -> None:
        """Save that the bot is alive, and every outage so far before a timer is judged."""
        was_down = self._was_down or heard_at - self._heard_at > _OUTAGE_SECONDS
        before, cut_off = self._cut_off_since, self._cut_off()
        has_news = was_down or cut_off.keys() != before.keys() or (has_work and cut_off)
        if has_news or heard_at - self._pulsed_at >= _PULSE_SECONDS:
            self._was_down = False
            await self._do(upkeep.note_alive, heard_at, before | cut_off, was_down=was_down)
            self._pulsed_at = heard_at
        self._heard_at, self._cut_off_since = heard_at, cut_off

    def _cut_off(self) -> dict[int, float]:
        """Since when each server has been unavailable, and each match's messages behind."""
        now = self._app.time.now()
        behind = self._app.edits.behind_since()
        found = {guild.id: now - 1 for guild in self._app.client.guilds if guild.unavailable}
        found |= {each: since for each, since in behind.items() if now - since > _BEHIND_SECONDS}
        return {each: self._cut_off_since.get(each, since) for each, since in found.items()}
