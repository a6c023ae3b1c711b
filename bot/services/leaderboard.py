"""Reading the standings."""

from enum import StrEnum
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.rules import Mode
from bot.engine.standing import Standing
from bot.engine.terms import Player
from bot.services.dates import month_before, month_of
from bot.services.hall_of_fame import leaders
from bot.services.transactions import Tx
from bot.store import members, servers, standings
from bot.store.standings import ALL_TIME, Ladder, StandingRow

PAGE_SIZE = 10
OVERVIEW_SIZE = 5
PODIUM_SIZE = 3


class Period(StrEnum):
    ALL_TIME = "all"
    THIS_MONTH = "month"
    LAST_MONTH = "last"


class Entry(Struct, frozen=True):
    place: int
    player: Player
    standing: Standing


class Excerpt(Struct, frozen=True):
    """Some rows of one game's leaderboard."""

    mode: Mode
    entries: list[Entry]
    own: Entry | None  # the reader's, wherever it is
    leaders: list[Player]  # who won the month, once it is over
    from_the_top: bool


class Page(Struct, frozen=True):
    period: Period
    month: str | None
    excerpts: list[Excerpt]  # one game's, or in the overview each game's
    pictures: bool
    number: int = 1
    pages: int = 1

    @property
    def players(self) -> list[Player]:
        entries = (entry for each in self.excerpts for entry in (*each.entries, each.own) if entry)
        winners = (player for each in self.excerpts for player in each.leaders)
        return [*(entry.player for entry in entries), *winners]


def page(
    tx: Tx,
    server_id: int,
    reader_id: int | None,
    mode: Mode | None,
    period: Period,
    number: int | None,
) -> Page:
    """Without a `mode`, the overview of both games. Without a `number`, where the reader is."""
    season, month = servers.season(tx.db, server_id), _month(tx, period)
    excerpts, shown, pages = [], 1, 1
    for each in [mode] if mode else Mode:
        ladder = Ladder(season, each, month or ALL_TIME)
        row = _row_of(tx, ladder, reader_id) if reader_id else None
        own = row and _entry(tx, ladder, row)
        sought = _position(tx, ladder, row, own) if row and own and number is None else 0
        if mode:
            pages = max(1, ceil(standings.size(tx.db, ladder) / PAGE_SIZE))
            shown = min(max(number or sought // PAGE_SIZE + 1, 1), pages)  # the list may shrink
            offset, limit = (shown - 1) * PAGE_SIZE, PAGE_SIZE
        else:
            offset, limit = max(0, sought - OVERVIEW_SIZE // 2), OVERVIEW_SIZE
        excerpts.append(_excerpt(tx, ladder, offset, limit, own))
    pictures = servers.house_rules(tx.db, server_id).pictures
    return Page(period, month, excerpts, pictures, shown, pages)


def podiums(tx: Tx, server_id: int) -> Page:
    """Last month's first three places, in each game that was played."""
    season, month = servers.season(tx.db, server_id), month_before(tx.now)
    firsts = (_excerpt(tx, Ladder(season, mode, month), 0, PAGE_SIZE, None) for mode in Mode)
    tops = (
        replace(first, entries=[each for each in first.entries if each.place <= PODIUM_SIZE])
        for first in firsts
    )
    pictures = servers.house_rules(tx.db, server_id).pictures
    return Page(Period.LAST_MONTH, month, [top for top in tops if top.entries], pictures)


def entry_of(tx: Tx, ladder: Ladder, user_id: int) -> Entry | None:
    row = _row_of(tx, ladder, user_id)
    return row and _entry(tx, ladder, row)


def _month(tx: Tx, period: Period) -> str | None:
    months = {Period.THIS_MONTH: month_of(tx.now), Period.LAST_MONTH: month_before(tx.now)}
    return months.get(period)


def _row_of(tx: Tx, ladder: Ladder, user_id: int) -> StandingRow | None:
    member = members.get(tx.db, ladder.season_id, user_id)
    if member and (standing := standings.get(tx.db, ladder, member.id)):
        return StandingRow(member.id, Player(user_id, member.name), standing)
    return None


def _entry(tx: Tx, ladder: Ladder, row: StandingRow) -> Entry:
    return Entry(standings.place(tx.db, ladder, row.standing), row.player, row.standing)


def _position(tx: Tx, ladder: Ladder, row: StandingRow, entry: Entry) -> int:
    """How many rows are listed before this one."""
    return entry.place - 1 + standings.tied_ahead(tx.db, ladder, row)


def _excerpt(tx: Tx, ladder: Ladder, offset: int, limit: int, own: Entry | None) -> Excerpt:
    entries: list[Entry] = []
    for position, row in enumerate(standings.page(tx.db, ladder, offset, limit), offset):
        if not entries:
            place = position + 1 - standings.tied_ahead(tx.db, ladder, row)
        elif row.standing.score(ladder.mode) < entries[-1].standing.score(ladder.mode):
            place = position + 1
        entries.append(Entry(place, row.player, row.standing))
    is_over = ladder.period == month_before(tx.now)
    winners = [row.player for row in leaders(tx, ladder)] if is_over else []
    return Excerpt(ladder.mode, entries, own, winners, from_the_top=offset == 0)
