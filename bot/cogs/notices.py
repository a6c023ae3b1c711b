"""What the bot posts about a game unasked. Each is owed as a timer, and posted once."""

import asyncio
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.app import App
from bot.delivery import codes
from bot.delivery.content import content_of
from bot.delivery.publisher import Draw
from bot.delivery.router import on_timer
from bot.services import messages, saving, tournaments
from bot.services.effects import MatchView
from bot.store.timers import Timer, TimerKind
from bot.ui import notices
from bot.ui.board import board
from bot.venue import MessageRef


class Notices(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @on_timer(TimerKind.POST_BOARD)
    async def post_board(self, timer: Timer) -> None:
        """In a thread of the match's own where that is allowed, and otherwise in its channel."""
        view = await self._do(saving.look, timer.subject_id)
        if view.table.result:
            return
        if view.venue.access.threads:
            name = notices.thread_name(view)
            if thread_id := await self._app.posts.start_thread(view.venue, name):
                view = await self._do(messages.move_to_thread, view.id, thread_id)
            elif view.venue.board:
                return
        if await self._try_board(timer, view):
            return
        if view.venue.own_thread:  # the thread was allowed, but not a message in it
            view = await self._do(messages.leave_thread, view.id)
            if view.venue.board or await self._try_board(timer, view):
                return
        if tournament_id := view.table.terms.tournament_id:
            await self._do(tournaments.give_up, tournament_id)

    @on_timer(TimerKind.CALL_HOST)
    async def call_host(self, timer: Timer) -> None:
        view = await self._do(saving.look, timer.subject_id)
        if not view.table.result:
            await self._post(timer, view, notices.accepted_late)

    @on_timer(TimerKind.CALL_ABSENT)
    async def call_absent(self, timer: Timer) -> None:
        view = await self._do(saving.look, timer.subject_id)
        if notices.newly_absent(view):
            await self._post(timer, view, notices.missed_pick)

    @on_timer(TimerKind.ANNOUNCE_END)
    async def announce_end(self, timer: Timer) -> None:
        view = await self._do(saving.look, timer.subject_id)
        if await self._is_buried(view):
            await self._post(timer, view, notices.ended)

    async def _post(self, timer: Timer, view: MatchView, draw: Draw) -> MessageRef | None:
        return await self._app.posts.once(timer, content_of(view, draw))

    async def _try_board(self, timer: Timer, view: MatchView) -> bool:
        """False if Discord refuses it."""
        # In turn, so that one held up by a channel's rate limit does not go out stale.
        async with self._turns.setdefault(view.venue.channel_id, asyncio.Lock()):
            view = await self._do(messages.before_posting, timer.subject_id)
            if view.table.result:
                return True
            if (posted := await self._post(timer, view, board)) is None:
                return False
        await self._do(messages.note_board_posted, view, posted)
        return True

    async def _is_buried(self, view: MatchView) -> bool:
        """Asked afresh, as the bot does not hear of other people's messages."""
        if (shown := view.venue.board) is None:
            return False
        await self._app.sender.take_turn()
        with codes.unless_refused():
            channel = await self._app.client.fetch_channel(view.venue.channel_id)
            if isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
                return (channel.last_message_id or 0) > shown.message_id
        return False
