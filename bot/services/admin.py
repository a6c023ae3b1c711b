"""What a server's managers can do."""

from bot.engine.outcome import Reason
from bot.engine.terms import Phase
from bot.errors import Refusal, RefusalReason
from bot.services import timers
from bot.services.effects import MatchView
from bot.services.saving import load, void
from bot.services.transactions import Tx
from bot.store import matches, members, servers, tournaments
from bot.store.timers import TimerKind

_DELETIONS_AT_ONCE = 200


def end_game(tx: Tx, server_id: int, match_id: int, *, only_invitation: bool) -> MatchView:
    row = load(tx, match_id)
    if row.snapshot.venue.server_id != server_id:
        raise Refusal(RefusalReason.GAME_GONE)
    if only_invitation and row.snapshot.match.phase is Phase.PLAYING:
        raise Refusal(RefusalReason.ACCEPTED_MEANWHILE)
    return void(tx, row, Reason.ENDED_BY_ADMIN)


def member_of(tx: Tx, server_id: int, user_id: int) -> int:
    if (member := members.find(tx.db, servers.season(tx.db, server_id), user_id)) is None:
        raise Refusal(RefusalReason.NOT_ON_STANDINGS)
    return member


def remove_member(tx: Tx, server_id: int, user_id: int) -> None:
    members.remove(tx.db, member_of(tx, server_id, user_id))


def reset(tx: Tx, server_id: int) -> None:
    servers.end_season(tx.db, server_id)
    tournaments.delete_ended_in(tx.db, server_id)
    timers.owe(tx, TimerKind.DELETE_PAST_GAMES, server_id)


def delete_past_games(tx: Tx, server_id: int, before: float) -> bool:
    """A few at a time, so that no move waits long. False once none are left."""
    return matches.delete_between_members(tx.db, server_id, before, _DELETIONS_AT_ONCE) > 0
