"""Playing: the controls on a board and on a hand."""

import asyncio
from functools import partial

from discord.ext import commands

from bot import computer
from bot.app import App
from bot.cogs.auto_play import AutoPlayer
from bot.delivery import incoming
from bot.delivery.reply import Reply
from bot.delivery.router import on_press, on_timer
from bot.engine import moves
from bot.engine.terms import Phase
from bot.services import messages, openings, play, saving
from bot.services.effects import MatchView
from bot.store.timers import Timer, TimerKind
from bot.ui import controls, dialogs
from bot.ui.hand import hand, rank_chosen
from bot.ui.screen import Screen

# A decision is quicker than a picture, but a crowd of them must leave room for other games.
_DECISIONS_AT_ONCE = 3


class Table(commands.Cog):
    def __init__(self, app: App, auto_player: AutoPlayer) -> None:
        self._do, self._publisher, self._auto_player = app.do, app.publisher, auto_player
        self._computers_turn = asyncio.Semaphore(_DECISIONS_AT_ONCE)

    @on_press(controls.Flip)
    async def flip(self, reply: Reply, control: controls.Flip) -> None:
        interaction = reply.interaction
        press, seen = incoming.press(interaction), incoming.board_checksum(interaction)
        view = await self._do(play.flip, control.match_id, interaction.user.id, press, seen)
        await self._publisher.answer(reply, view)

    @on_press(controls.Act)
    async def act(self, reply: Reply, control: controls.Act) -> None:
        await self._play(reply, control.match_id, control.move)

    @on_press(controls.OpenHand)
    async def open_hand(self, reply: Reply, control: controls.OpenHand) -> None:
        if await self._game_in_play(reply, control.match_id):
            await self._publisher.open_hand(reply, control.match_id)

    @on_press(controls.OpenHandFromReminder)
    async def open_hand_from_reminder(
        self, reply: Reply, control: controls.OpenHandFromReminder
    ) -> None:
        await self._publisher.open_hand(reply, control.match_id)

    @on_press(controls.Pick)
    async def pick(self, reply: Reply, control: controls.Pick) -> None:
        press = incoming.press(reply.interaction, on_hand=True)
        user_id, move = reply.interaction.user.id, moves.Pick(control.step, control.rank)
        view = await self._do(play.act, control.match_id, user_id, move, press)
        await self._publisher.answer(
            reply, view, None if view.changed else partial(_too_late, user_id)
        )

    @on_press(controls.Choose)
    async def choose(self, reply: Reply, control: controls.Choose) -> None:
        rank = rank_chosen(incoming.choice(reply.interaction))
        await self.pick(reply, controls.Pick(control.match_id, control.step, rank))

    @on_press(controls.RefreshHand)
    async def refresh(self, reply: Reply, control: controls.RefreshHand) -> None:
        await self._play(reply, control.match_id, moves.Look(), on_hand=True)

    @on_press(controls.ShowHandAs)
    async def show_hand_as(self, reply: Reply, control: controls.ShowHandAs) -> None:
        user_id, press = reply.interaction.user.id, incoming.press(reply.interaction, on_hand=True)
        view = await self._do(
            messages.show_hand_as, control.match_id, user_id, press, as_list=control.as_list
        )
        await self._publisher.answer(reply, view)

    @on_press(controls.AskResign)
    async def ask_resign(self, reply: Reply, control: controls.AskResign) -> None:
        if view := await self._game_in_play(reply, control.match_id):
            await reply.private(dialogs.ask_resign(reply.say, view, reply.interaction.user.id))

    @on_press(controls.Resign)
    async def resign(self, reply: Reply, control: controls.Resign) -> None:
        user_id = reply.interaction.user.id
        view = await self._do(play.resign, control.match_id, user_id, control.move, control.deal)
        await reply.update(dialogs.resigned(reply.say, view, user_id))

    @on_press(controls.Restart)
    async def restart(self, reply: Reply, control: controls.Restart) -> None:
        interaction = reply.interaction
        if (view := await self._game_in_play(reply, control.match_id)) is None:
            return
        if view.table.play and view.table.play.steps:
            await reply.private(dialogs.ask_restart(reply.say, view))
        else:
            asked = interaction.id, control.match_id, interaction.user.id, control.deal
            view = await self._do(openings.restart, *asked, incoming.press(interaction))
            await self._publisher.answer(reply, view)

    @on_press(controls.ConfirmRestart)
    async def confirm_restart(self, reply: Reply, control: controls.ConfirmRestart) -> None:
        interaction = reply.interaction
        asked = interaction.id, control.match_id, interaction.user.id, control.deal
        await reply.update(dialogs.restarted(reply.say, await self._do(openings.restart, *asked)))

    @on_press(controls.Cancel)
    async def cancel(self, reply: Reply, control: controls.Cancel) -> None:
        await reply.update(dialogs.cancelled(reply.say))

    @on_timer(TimerKind.COMPUTER_PICK)
    async def computer_picks(self, timer: Timer) -> None:
        async with self._computers_turn:
            if question := await self._do(play.computers_question, timer.subject_id):
                rank = computer.choose(*question)
                await self._do(play.computer_picks, timer.subject_id, question, rank)

    async def _play(
        self, reply: Reply, match_id: int, move: moves.Move, *, on_hand: bool = False
    ) -> MatchView:
        press = incoming.press(reply.interaction, on_hand=on_hand)
        view = await self._do(play.act, match_id, reply.interaction.user.id, move, press)
        if view.is_auto_playing:
            self._auto_player.join(view.venue.channel_id, match_id)
        await self._publisher.answer(reply, view)
        return view

    async def _game_in_play(self, reply: Reply, match_id: int) -> MatchView | None:
        """The game behind a press on a board, or None if redrawing that was all there was to do."""
        interaction = reply.interaction
        view = await self._do(saving.look_as_player, match_id, interaction.user.id)
        is_known = view.venue.is_board(incoming.message(interaction).id)
        if not (view.table.phase is Phase.PLAYING and is_known and view.venue.access.direct):
            # Redrawing first makes this token the board's, which is all we have without access.
            view = await self._play(reply, match_id, moves.Look())
        return view if view.table.phase is Phase.PLAYING else None


def _too_late(user_id: int, view: MatchView) -> Screen:
    seat = view.table.terms.seat_of(user_id)
    assert seat is not None  # or the pick would have been refused
    ref = view.venue.hands[seat]
    assert ref
    return hand(view, seat, ref, too_late=True)
