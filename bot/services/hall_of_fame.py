"""Who won each month, and each tournament."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.services.dates import month_of
from bot.services.transactions import Tx
from bot.store import servers, standings, titles
from bot.store.standings import Ladder, Row
from bot.store.titles import Title

MONTHS_A_PAGE = 4
TOURNAMENTS_A_PAGE = 6


class Crown(NamedTuple):
    """One game's title for one month. Equal scores share it."""

    month: str
    mode: Mode
    leaders: list[Row]


class Hall(Struct, frozen=True):
    months: dict[str, list[Crown]]
    tournaments: list[Title]
    number: int
    pages: int

    @property
    def players(self) -> list[Player]:
        crowns = (crown for month in self.months.values() for crown in month)
        crowned = (row.player for crown in crowns for row in crown.leaders)
        return [*crowned, *(title.champion for title in self.tournaments)]


def hall(tx: Tx, server_id: int, number: int) -> Hall:
    """That page or, if the list has shrunk, the nearest. Newest first."""
    season = servers.season(tx.db, server_id)
    by_month = groupby(crowns(tx, season), key=lambda crown: crown.month)
    months = [(month, list(won)) for month, won in by_month]
    tournaments = titles.count(tx.db, season)
    pages = max(1, ceil(len(months) / MONTHS_A_PAGE), ceil(tournaments / TOURNAMENTS_A_PAGE))
    skipped = min(max(number, 1), pages) - 1
    return Hall(
        dict(months[skipped * MONTHS_A_PAGE :][:MONTHS_A_PAGE]),
        titles.page(tx.db, season, skipped * TOURNAMENTS_A_PAGE, TOURNAMENTS_A_PAGE),
        skipped + 1,
        pages,
    )


def crowns(tx: Tx, season: int | None) -> list[Crown]:
    """Newest first. They are read off the months' standings, and so go where a record goes."""
    months = (Crown(each.period, each.mode, leaders(tx, each)) for each in _ended(tx, season))
    won = (crown for crown in months if crown.leaders)
    return sorted(won, key=lambda crown: crown.month, reverse=True)


def leaders(tx: Tx, ladder: Ladder) -> list[Row]:
    """The best with games enough. Merely having played most does not crown a losing record."""
    return [
        row
        for row in standings.best_contenders(tx.db, ladder)
        if row.standing.wins >= row.standing.losses
        or row.standing.score(ladder.mode) == standings.top_score(tx.db, ladder)
    ]


def _ended(tx: Tx, season: int | None) -> Iterator[Ladder]:
    for mode in Mode:
        ladder = Ladder(season, mode, month_of(tx.now))
        while earlier := standings.month_before(tx.db, ladder):
            yield (ladder := earlier)
