"""Sends each press, and each timer that falls due, to the cog method marked for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.delivery import incoming
from bot.delivery.codes import UNDELIVERED
from bot.delivery.reply import Replies, Reply
from bot.errors import Refusal, StorageError
from bot.store.timers import Timer, TimerKind
from bot.ui import controls

log = logging.getLogger(__name__)

Cog = TypeVar("Cog", bound=commands.Cog)
C = TypeVar("C", bound=controls.Control)
PressHandler = Callable[[Cog, Reply, C], Awaitable[None]]
TimerHandler = Callable[[Cog, Timer], Awaitable[None]]

# Before a timer whose handler failed is fired again.
_AFTER_FAULT_SECONDS, _AFTER_BUG_SECONDS = 5, 300


def on_press(control: type[C]) -> Callable[[PressHandler[Cog, C]], PressHandler[Cog, C]]:
    def mark(method: PressHandler[Cog, C]) -> PressHandler[Cog, C]:
        vars(method)["handles"] = control
        return method

    return mark


def on_timer(kind: TimerKind) -> Callable[[TimerHandler[Cog]], TimerHandler[Cog]]:
    """The method is called until it returns, through faults and restarts, so it must bear that."""

    def mark(method: TimerHandler[Cog]) -> TimerHandler[Cog]:
        vars(method)["handles"] = kind
        return method

    return mark


class Router:
    def __init__(self, replies: Replies, done: Callable[[Timer], Awaitable[Timer | None]]) -> None:
        self._replies, self._tasks, self._done = replies, replies.tasks, done
        self.handlers: dict[type[controls.Control] | TimerKind, Callable[..., Any]] = {}
        self.firing: set[tuple[int, TimerKind]] = set()

    def add(self, cog: commands.Cog) -> None:
        for name, method in vars(type(cog)).items():
            if handled := getattr(method, "handles", None):
                self.handlers[handled] = getattr(cog, name)

    async def press(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            control = controls.parse(incoming.custom_id(interaction))
            log.debug("%s in channel %s", type(control).__name__, interaction.channel_id)
            await self.handlers[type(control)](reply, control)

    def fire(self, timer: Timer) -> asyncio.Task[None] | None:
        """Start the timer's handler, unless it is running for that subject already."""
        if (key := (timer.subject_id, timer.kind)) in self.firing:
            return None
        self.firing.add(key)
        return self._tasks.spawn(self._fire(timer))

    async def _fire(self, first: Timer) -> None:
        timer: Timer | None = first
        try:
            while timer:
                with suppress(Refusal):  # its subject is gone
                    await self.handlers[timer.kind](timer)
                timer = await self._done(timer)
        except (StorageError, *UNDELIVERED) as error:
            log.warning("Will try %s for %d again: %s", first.kind, first.subject_id, error)
            await self._tasks.sleep(_AFTER_FAULT_SECONDS)
        except Exception:
            log.exception("Could not do %s for %d", first.kind, first.subject_id)
            await self._tasks.sleep(_AFTER_BUG_SECONDS)
        finally:
            self.firing.discard((first.subject_id, first.kind))
