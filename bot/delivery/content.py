"""What a message should show, in the best form that its server lets through."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.delivery import codes
from bot.delivery.recent import Recent
from bot.services.brackets import TournamentView
from bot.services.effects import MatchView
from bot.ui.screen import Screen
from bot.venue import Venue

T = TypeVar("T")
View = TypeVar("View", MatchView, TournamentView)

# After this long the full form is tried again, in case the server has relented.
_REFUSAL_SECONDS = 15 * 60


class Content(Struct, frozen=True):
    """`draw` may be given the venue again, without pictures or without names."""

    subject_id: int
    venue: Venue
    draw: Callable[[Venue], Screen]

    @staticmethod
    def of(screen: Screen, subject_id: int, venue: Venue) -> "Content":
        return Content(
            subject_id, venue, lambda at: screen if at.pictures else screen.without_picture()
        )


def content_of(view: View, draw: Callable[[View], Screen]) -> Content:
    return Content(view.id, view.venue, lambda venue: draw(replace(view, venue=venue)))


class Fallbacks:
    def __init__(self, now: Callable[[], float]) -> None:
        self._refusals = Recent(_REFUSAL_SECONDS, now)

    async def deliver(self, content: Content, write: Callable[[Screen], Awaitable[T]]) -> T:
        """Write it, leaving out pictures if uploads are refused and names if AutoMod objects."""
        screen = self._draw(content)
        try:
            return await write(screen)
        except discord.HTTPException as error:
            if error.code == codes.UPLOADS_REFUSED:
                self._refusals.add((error.code, content.venue.guild_id))
            elif error.code == codes.AUTOMOD:
                self._refusals.add((error.code, content.subject_id))
            if self._draw(content) == screen:
                raise
        return await self.deliver(content, write)

    def _draw(self, content: Content) -> Screen:
        venue = content.venue
        if self._refusals.count((codes.UPLOADS_REFUSED, venue.guild_id)):
            venue = replace(venue, pictures=False)
        if self._refusals.count((codes.AUTOMOD, content.subject_id)):
            venue = replace(venue, nameless=True)
        return content.draw(venue)
