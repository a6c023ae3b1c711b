"""What happens at a table, from the challenge to the rematch."""

import asyncio
from contextlib import nullcontext

import discord
from msgspec.structs import replace

from bot import computer
from bot.delivery import codes, incoming
from bot.delivery.auto_play import AutoPlayer
from bot.delivery.edit_queue import Draft, EditQueue, screen_at
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.seats import HOST, Seat
from bot.engine.terms import Phase
from bot.errors import Refusal, RefusalReason
from bot.services import messages, openings, play
from bot.services.messages import Press
from bot.services.openings import Challenge
from bot.services.saving import MatchView
from bot.services.transactions import Transactions
from bot.ui import dialogs, notices
from bot.ui.board import board
from bot.ui.hand import hand
from bot.ui.screen import Screen

# A challenger who has waited longer than this has probably looked away.
_ATTENTION_SECONDS = 30
# A decision is quicker than a picture, but a crowd of them must leave room for other games.
_SOLO_PICKS_AT_ONCE = 3


class Tables:
    def __init__(
        self, dealer: Transactions, writer: EditQueue, courier: Sender, auto_play: AutoPlayer
    ) -> None:
        self._do, self._writer = dealer.do, writer
        self._courier, self._auto_play = courier, auto_play
        self._computers_turn = asyncio.Semaphore(_SOLO_PICKS_AT_ONCE)

    async def challenge(self, reply: Reply, asked: Challenge) -> None:
        interaction = reply.interaction
        if asked.level is None:
            _check_audience(reply)
        update = await self._do(
            openings.challenge, interaction.id, asked, incoming.venue(interaction)
        )
        await self._post(reply, update, ping=True)

    async def rematch(self, reply: Reply, match_id: int) -> None:
        player = incoming.player(reply.interaction.user)
        await self.challenge(reply, await self._do(openings.rematch, match_id, player))

    async def repost(self, reply: Reply) -> None:
        update = await self._own_game(reply)
        if not update.table.terms.is_solo:
            _check_audience(reply)
        await self._post(reply, update, ping=False)

    async def accept(self, reply: Reply, match_id: int) -> None:
        interaction = reply.interaction
        player, press = incoming.player(interaction.user), incoming.press(interaction)
        update = await self._do(openings.accept, interaction.id, match_id, player, press)
        await self._show(reply, update, press)
        if update.advanced and incoming.now() - update.created_at > _ATTENTION_SECONDS:
            await self._courier.announce(update.venue, notices.accepted_late(update))

    async def restart(self, reply: Reply, match_id: int, deal: str) -> None:
        interaction, press = reply.interaction, incoming.press(reply.interaction)
        user_id = interaction.user.id
        update = await self._do(openings.restart, interaction.id, match_id, user_id, deal, press)
        await self._show(reply, update, press)

    async def act(
        self, reply: Reply, match_id: int, move: moves.Move, *, on_hand: bool = False
    ) -> None:
        press = incoming.press(reply.interaction, on_hand=on_hand)
        update = await self._do(play.act, match_id, reply.interaction.user.id, move, press)
        if update.is_auto_playing:
            self._auto_play.join(update.venue.channel_id, match_id)
        await self._show(reply, update, press)

    async def pick(self, reply: Reply, match_id: int, step: int, rank: Rank) -> None:
        press = incoming.press(reply.interaction, on_hand=True)
        question = await self._do(play.computers_question, match_id, step)
        async with self._computers_turn if question else nullcontext():
            answer = computer.choose(*question) if question else None
            move = moves.Pick(step, rank, answer)
            update = await self._do(play.act, match_id, reply.interaction.user.id, move, press)
        screen = hand(
            update, _seat(reply, update), press.address.locale, too_late=not update.changed
        )
        await self._show(reply, update, press, screen)

    async def open_hand(self, reply: Reply, match_id: int) -> None:
        if update := await self._ready_private_answer(reply, match_id):
            seat = _seat(reply, update)
            screen = hand(update, seat, reply.interaction.locale.value)
            posted = incoming.press(reply.interaction, await reply.private(screen), on_hand=True)
            await self._writer.adopt(update, seat, posted, screen)

    async def resign_by_button(self, reply: Reply, match_id: int) -> None:
        if update := await self._ready_private_answer(reply, match_id):
            await reply.private(dialogs.ask_resign(reply.say, update))

    async def resign_by_command(self, reply: Reply) -> None:
        update = await self._own_game(reply)
        if update.table.phase is Phase.INVITED:  # closing one loses nothing, so needs no question
            update = await self._do(play.act, update.id, reply.interaction.user.id, moves.Decline())
            self._writer.publish(update)
        await reply.private(dialogs.resigned(reply.say, update))

    async def confirm_resignation(self, reply: Reply, match_id: int, move: moves.Resign) -> None:
        update = await self._do(play.act, match_id, reply.interaction.user.id, move)
        self._writer.publish(update)
        await reply.update(dialogs.resigned(reply.say, update))

    async def _own_game(self, reply: Reply) -> MatchView:
        interaction = reply.interaction
        return await self._do(
            messages.own_game, interaction.user.id, incoming.channel_id(interaction)
        )

    async def _post(self, reply: Reply, update: MatchView, *, ping: bool) -> None:
        screen = board(update) if ping else replace(board(update), ping=None)
        try:
            message_id = await reply.public(screen)
        except discord.HTTPException as error:
            if error.code != codes.AUTOMOD or update.venue.nameless:
                raise
            await self._post(reply, await self._do(messages.hide_names, update.id), ping=ping)
        else:
            posted = incoming.press(reply.interaction, message_id)
            await self._writer.adopt(update, HOST, posted, screen)

    async def _show(
        self, reply: Reply, update: MatchView, press: Press, screen: Screen | None = None
    ) -> None:
        address = press.address
        self._writer.publish(update, answering=address.message_id)
        await self._writer.answer(
            reply, Draft(update, address, screen or screen_at(update, address))
        )

    async def _ready_private_answer(self, reply: Reply, match_id: int) -> MatchView | None:
        """The game behind a press on its board, or None if redrawing was all that was left."""
        interaction = reply.interaction
        user_id, press = interaction.user.id, incoming.press(interaction)
        if press.access.direct:
            update = await self._do(play.act, match_id, user_id, moves.Look())
            if _is_live_board(update, press):
                return update
        # Redrawing first makes this token the board's, which is all we have where we lack access.
        update = await self._do(play.act, match_id, user_id, moves.Look(), press)
        await self._show(reply, update, press)
        return update if _is_live_board(update, press) else None


def _is_live_board(update: MatchView, press: Press) -> bool:
    return update.table.phase is Phase.PLAYING and update.venue.is_board(press.address.message_id)


def _seat(reply: Reply, update: MatchView) -> Seat:
    seat = update.table.terms.seat_of(reply.interaction.user.id)
    assert seat is not None  # or the dealer would have refused
    return seat


def _check_audience(reply: Reply) -> None:
    """Refuse to post a game where the opponent could not see it."""
    interaction = reply.interaction
    if interaction.context.dm_channel:
        raise Refusal(RefusalReason.NOBODY_HERE)
    is_installed = incoming.server_id(interaction) or interaction.is_guild_integration()
    if interaction.guild_id and not (is_installed or interaction.permissions.use_external_apps):
        raise Refusal(RefusalReason.WOULD_BE_PRIVATE)
