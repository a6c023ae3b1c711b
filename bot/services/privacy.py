"""What members can do about their own data."""

from bot.engine.moves import Resign
from bot.services.play import act
from bot.services.saving import MatchView
from bot.services.transactions import Tx
from bot.store import matches, members


def is_blocking(tx: Tx, user_id: int) -> bool:
    return members.is_blocking(tx.db, user_id)


def set_blocking(tx: Tx, user_id: int, *, blocking: bool) -> None:
    members.set_blocking(tx.db, user_id, blocking=blocking)


def forget(tx: Tx, user_id: int) -> list[MatchView]:
    """Resign the user's live games, then remove their id and name from everything."""
    endings = [act(tx, row.id, user_id, Resign()) for row in matches.live_with(tx.db, user_id)]
    matches.delete_with(tx.db, user_id)
    members.remove_everywhere(tx.db, user_id)
    return endings
