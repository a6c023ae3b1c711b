"""Keeps boards and hands up to date.

Edits sleep on rate limits and can land out of order, so each message has one write in flight at
most, and that write carries the newest screen. Callers hand over an update straight after the
dealer gives it, with no await between, which makes "newest" mean the order of commits.
"""

import asyncio
import logging
from weakref import WeakValueDictionary

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.delivery import codes
from bot.delivery.incoming import now
from bot.delivery.outgoing import UNDELIVERED
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.delivery.tasks import Tasks
from bot.engine.seats import HOST, Seat
from bot.errors import Refusal
from bot.services import messages, play, upkeep
from bot.services.messages import Press
from bot.services.saving import MatchView
from bot.services.transactions import Transactions
from bot.ui import notices
from bot.ui.board import board
from bot.ui.hand import hand
from bot.ui.screen import Screen
from bot.venue import MessageRef, Token

log = logging.getLogger(__name__)

# How long a press waits for an earlier write before it is acknowledged and drawn later.
_QUEUE_SECONDS = 0.25
# On top of discord.py's own retries. After the last, the message waits for its next change.
_RETRY_SECONDS = (2, 5, 10, *[30] * 8)


class Draft(Struct, frozen=True):
    update: MatchView
    address: MessageRef
    screen: Screen


class _Lane:
    """One message. It exists only while something is writing, or waiting to."""

    def __init__(self, newest: Draft) -> None:
        self.lock = asyncio.Lock()
        self.newest = newest
        self.shown: Screen | None = None
        self.presses = 0  # being answered, each of which sees to the newest screen itself

    @property
    def is_current(self) -> bool:
        return self.shown == self.newest.screen


class EditQueue:
    def __init__(self, dealer: Transactions, courier: Sender, tasks: Tasks) -> None:
        self._dealer, self._courier, self._tasks = dealer, courier, tasks
        self._lanes: WeakValueDictionary[int, _Lane] = WeakValueDictionary()

    def publish(
        self, update: MatchView, *, answering: int | None = None
    ) -> list[asyncio.Task[None]]:
        """Redraw whatever `update` changed, but for the message that a press is `answering` on."""
        venue = update.venue
        addresses = [
            venue.board if update.changed else None,
            *(venue.hands if update.advanced else ()),
        ]
        return [self.redraw(update, at) for at in addresses if at and at.message_id != answering]

    def redraw(self, update: MatchView, address: MessageRef) -> asyncio.Task[None]:
        lane = self._join(Draft(update, address, screen_at(update, address)))
        return self._tasks.spawn(self._catch_up(lane))

    async def answer(self, reply: Reply, draft: Draft) -> None:
        """Redraw the message that was pressed: in the answer itself, unless it is busy."""
        lane = self._join(draft)
        lane.presses += 1
        try:
            if await _acquire(lane.lock, _QUEUE_SECONDS):
                try:
                    if not lane.is_current:
                        screen, lane.shown = lane.newest.screen, None
                        await reply.update(screen)
                        lane.shown = screen
                finally:
                    lane.lock.release()
        except UNDELIVERED as error:
            log.warning("Could not answer a press in match %d: %s", draft.update.id, error)
        finally:
            lane.presses -= 1
        await reply.defer()
        if not lane.is_current:
            self._tasks.spawn(self._catch_up(lane))

    async def adopt(self, update: MatchView, seat: Seat, posted: Press, shown: Screen) -> None:
        """Take charge of a newly posted board or hand, which may already be out of date."""
        update, retired = await self._dealer.do(messages.adopt, update.id, seat, posted)
        if retired:
            self.redraw(update, retired)
        if screen_at(update, posted.address) != shown:
            self.redraw(update, posted.address)

    def _join(self, draft: Draft) -> _Lane:
        lane = self._lanes.get(draft.address.message_id)
        if lane is None:
            lane = self._lanes[draft.address.message_id] = _Lane(draft)
        lane.newest = draft
        return lane

    async def _catch_up(self, lane: _Lane) -> None:
        for pause in (*_RETRY_SECONDS, None):
            async with lane.lock:
                if lane.is_current or lane.presses:
                    return
                draft, lane.shown = lane.newest, None  # a write that fails may still land
                try:
                    await self._deliver(lane, draft)
                    return
                except UNDELIVERED as error:
                    log.warning("Could not redraw match %d: %s", draft.update.id, error)
            if pause:
                await self._tasks.sleep(pause)
            if lane.newest is not draft:
                return  # whoever brought the newer screen will deliver it
        await self._dealer.do(play.stop_auto_play, draft.update.id)

    async def _deliver(self, lane: _Lane, draft: Draft) -> None:
        """Write by the best way still open. Raises only for faults that may pass."""
        venue, address = draft.update.venue, draft.address
        token = address.token_at(now())
        is_hand = address in venue.hands
        try:
            if token or (venue.access.direct and not is_hand):
                await self._courier.edit(venue, address.message_id, token, draft.screen)
                lane.shown = draft.screen
            elif venue.is_board(address.message_id) and (token := venue.newest_token(now())):
                posted = await self._courier.send(venue, token, draft.screen)
                lane.shown = draft.screen
                await self.adopt(draft.update, HOST, Press(posted, venue.access), draft.screen)
            else:
                await self._lose(draft)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.info("Discord refused a message of match %d: %s", draft.update.id, error)
            await self._work_around(error.code, lane, token)

    async def _work_around(self, code: int, lane: _Lane, token: Token | None) -> None:
        """Remember what no longer works, and try again without it."""
        draft = lane.newest
        do, match_id, venue = self._dealer.do, draft.update.id, draft.update.venue
        if token and code in codes.TOKEN_UNUSABLE + codes.NO_PERMISSION:
            try:
                update = await do(messages.drop_token, match_id, token)
            except Refusal:  # the match is deleted already, but its last screen is still owed
                update = lane.newest.update
                update = replace(update, venue=update.venue.without(token))
        elif code in codes.NO_PERMISSION:
            update = await do(messages.lose_access, match_id)
        elif code == codes.AUTOMOD and not venue.nameless:
            update = await do(messages.hide_names, match_id)
        elif code == codes.CHANNEL_DELETED:
            await do(upkeep.channel_deleted, venue.channel_id)
            return
        else:
            await self._lose(draft)
            return
        if address := update.venue.address_of(draft.address.message_id):
            self.redraw(update, address)
        elif draft.address not in venue.hands:  # a board that is retiring
            self.redraw(update, replace(draft.address, token=None))

    async def _lose(self, draft: Draft) -> None:
        await self._dealer.do(messages.lose_message, draft.update.id, draft.address.message_id)


def screen_at(update: MatchView, address: MessageRef) -> Screen:
    """What that message should show now."""
    if update.venue.is_board(address.message_id):
        return board(update)
    if address in update.venue.hands:
        return hand(update, update.venue.hands.index(address), address.locale)
    return notices.moved(update)


async def _acquire(lock: asyncio.Lock, seconds: float) -> bool:
    try:
        async with asyncio.timeout(seconds):
            return await lock.acquire()
    except TimeoutError:
        return False
