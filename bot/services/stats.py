"""One player's record in one server."""

from msgspec import Struct

from bot.engine.rules import Mode
from bot.engine.standing import Standing, Tally
from bot.engine.terms import Player
from bot.services.leaderboard import Entry, entry_of
from bot.services.transactions import Tx
from bot.store import members, results, servers
from bot.store.results import PastGame
from bot.store.standings import ALL_TIME, Ladder

_RECENT_GAMES = 5
_CHARTED_GAMES = 50


class Stats(Struct, frozen=True):
    player: Player
    entries: dict[Mode, Entry]
    ratings: tuple[int, ...]  # oldest first
    against_them: dict[Mode, Tally]  # the asker's record
    against_computer: dict[str, Tally]
    recent: list[PastGame]
    pictures: bool


def stats(tx: Tx, server_id: int | None, player: Player, asker_id: int) -> Stats:
    season = servers.season(tx.db, server_id)
    member, asker = (members.find(tx.db, season, user) for user in (player.id, asker_id))
    entries = {mode: entry_of(tx, Ladder(season, mode, ALL_TIME), player) for mode in Mode}
    ratings = [Standing().rating, *results.latest_ratings(tx.db, member, _CHARTED_GAMES)]
    return Stats(
        player,
        {mode: entry for mode, entry in entries.items() if entry},
        tuple(ratings[-_CHARTED_GAMES:]),
        results.head_to_head(tx.db, asker, member),
        results.solo_records(tx.db, player.id, server_id),
        results.latest(tx.db, member, _RECENT_GAMES),
        servers.house_rules(tx.db, server_id).pictures,
    )
