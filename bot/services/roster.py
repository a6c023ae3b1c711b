"""Keeping the standings' names true, and their leavers off. Discord tells us of neither."""

from bot.engine.terms import Player
from bot.services.dates import DAY_SECONDS
from bot.services.transactions import Tx
from bot.store import members, servers

_LEAVERS_A_CHECK = 3


def is_outdated(tx: Tx, server_id: int, seen: Player) -> bool:
    """Whether someone seen in the server is on record by another name, or as having left."""
    member = members.get(tx.db, servers.season(tx.db, server_id), seen.id)
    return member is not None and (member.name != seen.name or not member.present)


def claim_checks(tx: Tx, server_id: int, shown: list[Player]) -> list[int]:
    """Whom to ask Discord about: those shown and a few who may be back, each once a day."""
    season = servers.season(tx.db, server_id)
    user_ids = [*(player.id for player in shown), *members.absent(tx.db, season, _LEAVERS_A_CHECK)]
    return [
        user_id
        for user_id in user_ids
        if members.mark_checked(tx.db, season, user_id, tx.now, tx.now - DAY_SECONDS)
    ]


def found(tx: Tx, server_id: int, player: Player) -> None:
    if member := members.find(tx.db, servers.season(tx.db, server_id), player.id):
        members.mark_present(tx.db, member, player.name)


def left(tx: Tx, server_id: int, user_id: int) -> None:
    if member := members.find(tx.db, servers.season(tx.db, server_id), user_id):
        members.mark_absent(tx.db, member)
