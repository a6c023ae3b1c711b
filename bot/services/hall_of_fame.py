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
from bot.store.standings import Ladder, StandingRow
from bot.store.titles import TournamentTitle

MONTHS_A_PAGE = 4
TOURNAMENTS_A_PAGE = 6


class MonthTitle(NamedTuple):
    """One game's title for one month. Equal scores share it."""

    month: str
    mode: Mode
    leaders: list[StandingRow]


class Hall(Struct, frozen=True):
    months: dict[str, list[MonthTitle]]
    tournaments: list[TournamentTitle]
    number: int
    pages: int

    @property
    def players(self) -> list[Player]:
        monthly = (title for month in self.months.values() for title in month)
        winners = (row.player for title in monthly for row in title.leaders)
        return [*winners, *(title.champion for title in self.tournaments)]


def hall(tx: Tx, server_id: int, number: int) -> Hall:
    """That page or, if the list has shrunk, the nearest. Newest first."""
    season = servers.season(tx.db, server_id)
    by_month = groupby(month_titles(tx, season), key=lambda title: title.month)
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


def month_titles(tx: Tx, season: int | None) -> list[MonthTitle]:
    """Newest first. They are read off the months' standings, and so go where a record goes."""
    months = (MonthTitle(each.period, each.mode, leaders(tx, each)) for each in _ended(tx, season))
    won = (title for title in months if title.leaders)
    return sorted(won, key=lambda title: title.month, reverse=True)


def leaders(tx: Tx, ladder: Ladder) -> list[StandingRow]:
    """The best with games enough. Merely having played most does not reward a losing record."""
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
            yield earlier
            ladder = earlier
