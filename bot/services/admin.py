"""What a server's managers can do."""

from msgspec import Struct

from bot.engine.match import end
from bot.engine.outcome import Reason
from bot.engine.rules import Ending, Mode
from bot.errors import Refusal, RefusalReason
from bot.services.messages import relevance
from bot.services.saving import MatchView, load, save, view_of
from bot.services.transactions import Tx
from bot.store import matches, members, servers
from bot.store.servers import HouseRules


class Amendment(Struct, frozen=True):
    """Changes to the house rules. None leaves a rule as it is."""

    mode: Mode | None = None
    rounds: int | None = None
    ending: Ending | None = None
    pick_seconds: int | None = None
    pictures: bool | None = None


def amend(tx: Tx, server_id: int, change: Amendment) -> HouseRules:
    if change.mode is None and (change.rounds is not None or change.ending):
        raise Refusal(RefusalReason.WHICH_GAME)
    old = servers.house_rules(tx.db, server_id)
    new = HouseRules(
        tuple(
            rules.amended(change.rounds, change.ending) if rules.mode is change.mode else rules
            for rules in old.defaults
        ),
        change.pick_seconds or old.pick_seconds,
        old.pictures if change.pictures is None else change.pictures,
    )
    if new != old:
        servers.set_house_rules(tx.db, server_id, new)
    return new


def game_of(tx: Tx, server_id: int, channel_id: int, user_id: int) -> MatchView:
    """The member's game in this channel or, failing that, elsewhere in the server."""
    live = matches.live_with(tx.db, user_id)
    rows = [row for row in live if row.snapshot.venue.server_id == server_id]
    if not rows:
        raise Refusal(RefusalReason.NO_GAME_TO_END)
    rows.sort(
        key=lambda row: (row.snapshot.venue.channel_id != channel_id, relevance(row, user_id))
    )
    return view_of(rows[0])


def end_game(tx: Tx, server_id: int, match_id: int) -> MatchView:
    row = load(tx, match_id)
    if row.snapshot.venue.server_id != server_id:
        raise Refusal(RefusalReason.GAME_GONE)
    return save(tx, row, end(row.snapshot.match, Reason.ENDED_BY_ADMIN))


def member_of(tx: Tx, server_id: int, user_id: int) -> int:
    if (member := members.find(tx.db, servers.season(tx.db, server_id), user_id)) is None:
        raise Refusal(RefusalReason.NOT_ON_STANDINGS)
    return member


def remove_member(tx: Tx, server_id: int, user_id: int) -> None:
    members.remove(tx.db, member_of(tx, server_id, user_id))


def reset(tx: Tx, server_id: int) -> None:
    servers.end_season(tx.db, server_id)
