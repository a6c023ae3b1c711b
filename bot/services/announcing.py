"""Each month's podium, for the servers that have asked for it."""

from typing import NamedTuple

from bot.engine.terms import Player
from bot.services import leaderboard, timers
from bot.services.dates import month_end
from bot.services.leaderboard import Page, Period
from bot.services.transactions import Tx
from bot.store import servers
from bot.store.timers import TimerKind


class Announcement(NamedTuple):
    channel_id: int
    language: str | None
    page: Page


def await_next_month(tx: Tx, server_id: int) -> None:
    timers.start(tx, TimerKind.ANNOUNCE_MONTH, server_id, month_end(tx.now))


def near_the_podium(tx: Tx, server_id: int) -> list[Player]:
    """Whom to check first: the top few, as a leaver's step goes to the next in line."""
    if servers.house_rules(tx.db, server_id).announce is None:
        return []
    return leaderboard.page(tx, server_id, None, None, Period.LAST_MONTH, 1).players


def owed(tx: Tx, server_id: int) -> Announcement | None:
    """None if nobody wants it any more, or nothing was played."""
    house, page = servers.house_rules(tx.db, server_id), leaderboard.podiums(tx, server_id)
    if house.announce is None or not page.excerpts:
        return None
    return Announcement(house.announce, house.language, page)


def settle(tx: Tx, server_id: int, missed_month: str | None) -> None:
    """Be done with one month's, whether or not it could be posted."""
    if missed_month:
        servers.set_unannounced(tx.db, server_id, missed_month)
    if servers.house_rules(tx.db, server_id).announce:
        await_next_month(tx, server_id)
