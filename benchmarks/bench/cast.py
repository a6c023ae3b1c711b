"""The people of the large server, who are newcomers when the database is empty."""

import itertools
from collections.abc import AsyncIterator, Callable

from benchmarks.bench.history import HEAVY_PLAYERS, name_of, user_id
from tests.loopback.club import Club, Table
from tests.loopback.interaction import Interaction
from tests.loopback.people import Channel, Person, Value


class Cast:
    def __init__(self, club: Club) -> None:
        self.club = club
        self._ordinary = itertools.count(HEAVY_PLAYERS + 1)
        self._heavy = itertools.cycle(range(1, HEAVY_PLAYERS + 1))

    def member(self, channel: Channel | None = None) -> Person:
        """Someone new each time, so that nobody runs into a limit."""
        return self._person(next(self._ordinary), channel or Channel())

    def heavy_player(self) -> Person:
        return self._person(next(self._heavy), Channel())

    def pair(self) -> tuple[Person, Person]:
        host = self.member()
        return host, self.member(host.channel)

    async def table(self, **options: Value) -> Table:
        host, guest = self.pair()
        return await self.club.seat(host, guest, **options)

    def _person(self, number: int, channel: Channel) -> Person:
        return Person(self.club.discord, channel, name_of(number), user_id(number))


Steps = AsyncIterator[tuple[str, Interaction]]  # those to be timed, each by name
Script = Callable[[Cast], Steps]
