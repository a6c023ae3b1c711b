"""One player's record in one server."""

from msgspec import Struct

from bot.engine.rules import Mode
from bot.engine.standing import Standing, Tally
from bot.engine.terms import Player
from bot.errors import Refusal, RefusalReason
from bot.services.hall_of_fame import MonthTitle, month_titles
from bot.services.leaderboard import Entry, entry_of
from bot.services.transactions import Tx
from bot.store import members, results, servers, titles
from bot.store.results import PastGame
from bot.store.standings import ALL_TIME, Ladder

_RECENT_GAMES = 5
_CHARTED_GAMES = 50


class Stats(Struct, frozen=True):
    player: Player
    has_left: bool
    months_won: list[MonthTitle]  # newest first
    tournaments_won: int
    entries: dict[Mode, Entry]
    ratings: tuple[int, ...]  # before the games charted, and after each
    against_them: dict[Mode, Tally]  # the asker's record
    against_computer: dict[str, Tally]
    recent: list[PastGame]
    pictures: bool
    can_share: bool


def stats(tx: Tx, server_id: int | None, player: Player, asker_id: int | None) -> Stats:
    season = servers.season(tx.db, server_id)
    found = members.get(tx.db, season, player.id)
    member = found.id if found else None
    asker = members.find(tx.db, season, asker_id) if asker_id else None
    entries = {mode: entry_of(tx, Ladder(season, mode, ALL_TIME), player.id) for mode in Mode}
    ratings = [Standing().rating, *results.latest_ratings(tx.db, member, _CHARTED_GAMES + 1)]
    return Stats(
        player,
        has_left=found is not None and not found.present,
        months_won=[
            title
            for title in month_titles(tx, season)
            if any(row.member_id == member for row in title.leaders)
        ],
        tournaments_won=titles.won_by(tx.db, member),
        entries={mode: entry for mode, entry in entries.items() if entry},
        ratings=tuple(ratings[-_CHARTED_GAMES - 1 :]),
        against_them=results.head_to_head(tx.db, asker, member),
        against_computer=results.solo_records(tx.db, player.id, server_id),
        recent=results.latest(tx.db, member, _RECENT_GAMES),
        pictures=servers.house_rules(tx.db, server_id).pictures,
        can_share=found is not None or player.id == asker_id,
    )


def to_share(tx: Tx, server_id: int | None, user_id: int, sharer: Player) -> Stats:
    """The card as anyone may read it, so without the sharer's record against its player."""
    if user_id == sharer.id:
        return stats(tx, server_id, sharer, None)
    if (member := members.get(tx.db, servers.season(tx.db, server_id), user_id)) is None:
        raise Refusal(RefusalReason.NOT_ON_STANDINGS)
    return stats(tx, server_id, Player(user_id, member.name), None)
