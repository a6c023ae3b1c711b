"""Shows what transactions report, and mends a match's messages when they go out of reach."""

import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.delivery import codes, incoming
from bot.delivery.content import content_of
from bot.delivery.edit_queue import Edit, EditQueue
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender, UnreachableError
from bot.engine import moves
from bot.engine.seats import Seat
from bot.errors import Refusal, RefusalReason
from bot.services import messages, play, upkeep
from bot.services.effects import Effect, Finished, MatchView, Redraw
from bot.services.transactions import Transactions
from bot.store.database import Database
from bot.store.timers import Timer
from bot.ui import notices
from bot.ui.board import board
from bot.ui.hand import hand
from bot.ui.screen import Screen
from bot.venue import MessageRef, Press, Retired, Venue

log = logging.getLogger(__name__)

Draw = Callable[[MatchView], Screen]


class Publisher:
    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        edits: EditQueue,
        sender: Sender,
        fire: Callable[[Timer], object],
    ) -> None:
        self.transactions = Transactions(database, now, self._show)
        self._do, self._edits, self._sender, self._fire = self.transactions.do, edits, sender, fire

    async def answer(self, reply: Reply, view: MatchView, draw: Draw | None = None) -> None:
        """Redraw the board or hand that was pressed, as the answer to the press."""
        ref = view.venue.find(incoming.message(reply.interaction).id)
        assert ref  # the use case has noted the press
        await self._edits.answer(reply, self._edit(view, ref, draw))

    async def post_board(self, reply: Reply, view: MatchView, *, is_new: bool) -> None:
        """Answer with the match's board. Only a new one pings."""
        try:
            ref = await reply.public(content_of(view, board if is_new else quiet_board))
        except codes.UNDELIVERED:
            # The answer may have landed, in which case the newer of the two boards stands.
            await self._post_again(view, view.venue)
            raise
        if ref:
            await self._do(messages.note_posted, view, incoming.press(reply.interaction, ref))
        elif not view.table.terms.is_solo:
            if is_new:
                await self._do(play.act, view.id, reply.interaction.user.id, moves.Decline())
            raise Refusal(RefusalReason.WOULD_BE_PRIVATE)

    async def open_hand(self, reply: Reply, match_id: int) -> None:
        """Answer with a new private hand."""
        interaction = reply.interaction
        view, seat, as_list = await self._do(messages.hand_of, match_id, interaction.user.id)
        wanted = MessageRef(0, None, interaction.locale.value, as_list=as_list)
        ref = await reply.private(content_of(view, partial(_hand, seat, wanted)))
        posted = incoming.press(interaction, replace(ref, as_list=as_list), on_hand=True)
        await self._do(messages.note_posted, view, posted, seat)

    def _show(self, effect: Effect) -> None:
        match effect:
            case Redraw(view, stale):
                for ref in stale:
                    self._edits.put(self._edit(view, ref))
            case Finished(view):
                _log_result(view)
            case Timer():
                self._fire(effect)

    def _edit(self, view: MatchView, ref: MessageRef, draw: Draw | None = None) -> Edit:
        content = content_of(view, draw or partial(_screen_at, ref))
        return Edit(ref, content, partial(self._recover, view, ref))

    async def _recover(self, view: MatchView, ref: MessageRef, error: UnreachableError) -> None:
        venue, is_deleted = view.venue, error.code == codes.MESSAGE_DELETED
        if error.code == codes.CHANNEL_DELETED:
            await self._do(upkeep.channel_deleted, ref.channel_id or venue.channel_id)
            return
        by_hand = replace(venue, board=None, access=replace(venue.access, direct=False))
        is_board = venue.is_board(ref.message_id)
        if is_deleted or not (is_board and await self._post_again(view, by_hand)):
            await self._do(messages.lose_message, view.id, ref.message_id, for_good=is_deleted)

    async def _post_again(self, view: MatchView, routes: Venue) -> bool:
        try:
            ref = await self._sender.post(content_of(replace(view, venue=routes), quiet_board))
        except (UnreachableError, *codes.UNDELIVERED):
            return False
        await self._do(messages.note_posted, view, Press(ref, view.venue.access))
        return True


def quiet_board(view: MatchView) -> Screen:
    """The board once more, for people who have been pinged already."""
    return replace(board(view), pings=())


def _screen_at(ref: MessageRef, view: MatchView) -> Screen:
    if ref == view.venue.reminder:
        return notices.your_pick(notices.yet_to_pick(view), view)
    if ref in view.venue.signposts:
        return notices.signpost(view)
    if ref.retired is Retired.MOVED:
        return notices.moved(view)
    if ref.retired:
        return notices.retired_hand(view, ref)
    if ref in view.venue.hands:
        return hand(view, view.venue.hands.index(ref), ref)
    return board(view)


def _hand(seat: Seat, ref: MessageRef, view: MatchView) -> Screen:
    return hand(view, seat, ref)


def _log_result(view: MatchView) -> None:
    terms, game, result = view.table.terms, view.table.play, view.table.result
    if game and result:
        facts = view.id, terms.kind, terms.rules.mode, game.round, result.outcome.reason
        log.info("Game %d (%s, %s) ended in round %d: %s", *facts)
