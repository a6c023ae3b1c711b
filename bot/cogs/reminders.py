"""The ping that tells a slow game's player that it waits for them."""

from functools import partial

from discord.ext import commands

from bot.app import App
from bot.delivery import audience, codes
from bot.delivery.content import content_of
from bot.delivery.router import on_timer
from bot.engine.seats import Seat
from bot.services import reminders, saving
from bot.services.effects import MatchView
from bot.store.timers import Timer, TimerKind
from bot.ui import notices


class Reminding(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do

    @on_timer(TimerKind.REMIND)
    async def remind(self, timer: Timer) -> None:
        view, seats = await self._do(reminders.whom_to_remind, timer)
        if not seats:
            return
        await self._remove(view)
        present = [seat for seat in seats if await self._can_be_told(view, seat)]
        # Those calls take time, in which they may have picked.
        view, seats = await self._do(reminders.whom_to_remind, timer)
        posted = None
        if told := [seat for seat in seats if seat in present]:
            reminder = content_of(view, partial(notices.your_pick, told))
            posted = await self._app.posts.once(timer, reminder)
        await self._do(reminders.note_reminded, timer, posted, told if posted else [])

    @on_timer(TimerKind.REMOVE_REMINDER)
    async def remove_reminder(self, timer: Timer) -> None:
        await self._remove(await self._do(saving.look, timer.subject_id))

    async def _remove(self, view: MatchView) -> None:
        if reminder := view.venue.reminder:
            await self._app.sender.delete(view.venue, reminder)
            await self._do(reminders.note_removed, view.id, reminder)

    async def _can_be_told(self, view: MatchView, seat: Seat) -> bool:
        """A ping does not reach someone who has left the server, or cannot see the channel."""
        if guild := self._app.client.get_guild(view.venue.server_id or 0):
            await self._app.sender.take_turn()
            with codes.unless_refused():
                member = await guild.fetch_member(view.table.terms.humans[seat].id)
                return audience.can_see(member, view.venue) is not False
        return False
