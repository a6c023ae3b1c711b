"""Reading the standings."""

from enum import StrEnum
from math import ceil

from msgspec import Struct

from bot.engine.rules import Mode
from bot.engine.standing import Standing
from bot.engine.terms import Player
from bot.services.scoring import month_of
from bot.services.transactions import Tx
from bot.store import members, servers, standings
from bot.store.standings import ALL_TIME, Ladder

PAGE_SIZE = 10
OVERVIEW_SIZE = 5


class Period(StrEnum):
    ALL_TIME = "all"
    THIS_MONTH = "month"


class Entry(Struct, frozen=True):
    place: int
    player: Player
    standing: Standing


class Page(Struct, frozen=True):
    mode: Mode
    period: Period
    number: int
    pages: int
    entries: list[Entry]
    own: Entry | None


def overview(tx: Tx, server_id: int, asker: Player, period: Period) -> list[Page]:
    """The top of each game, as a page by itself."""
    ladders = (_ladder(tx, server_id, mode, period) for mode in Mode)
    return [
        Page(
            each.mode, period, 1, 1, _entries(tx, each, 0, OVERVIEW_SIZE), entry_of(tx, each, asker)
        )
        for each in ladders
    ]


def page(tx: Tx, server_id: int, asker: Player, mode: Mode, period: Period, number: int) -> Page:
    """That page or, if the list has shrunk, the nearest."""
    ladder = _ladder(tx, server_id, mode, period)
    pages = max(1, ceil(standings.size(tx.db, ladder) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    entries = _entries(tx, ladder, (number - 1) * PAGE_SIZE, PAGE_SIZE)
    return Page(mode, period, number, pages, entries, entry_of(tx, ladder, asker))


def entry_of(tx: Tx, ladder: Ladder, player: Player) -> Entry | None:
    standing = standings.get(tx.db, ladder, members.find(tx.db, ladder.season_id, player.id))
    return Entry(standings.place(tx.db, ladder, standing), player, standing) if standing else None


def _ladder(tx: Tx, server_id: int, mode: Mode, period: Period) -> Ladder:
    season = servers.season(tx.db, server_id)
    return Ladder(season, mode, ALL_TIME if period is Period.ALL_TIME else month_of(tx.now))


def _entries(tx: Tx, ladder: Ladder, offset: int, limit: int) -> list[Entry]:
    entries: list[Entry] = []
    for user_id, name, standing in standings.page(tx.db, ladder, offset, limit):
        if not entries:
            place = standings.place(tx.db, ladder, standing)
        elif standing.score(ladder.mode) < entries[-1].standing.score(ladder.mode):
            place = offset + len(entries) + 1
        entries.append(Entry(place, Player(user_id, name), standing))
    return entries
