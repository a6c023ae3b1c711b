"""What members can do about their own data."""

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.moves import Resign
from bot.engine.seats import HOST
from bot.engine.terms import FORMER_PLAYER
from bot.services import timers, tournaments
from bot.services.play import act
from bot.services.saving import load, redraw, save
from bot.services.transactions import Tx
from bot.store import matches, members, preferences
from bot.store.timers import EVERYWHERE, TimerKind


def is_blocking(tx: Tx, user_id: int) -> bool:
    return preferences.is_blocking(tx.db, user_id)


def set_blocking(tx: Tx, user_id: int, *, blocking: bool) -> None:
    preferences.set_blocking(tx.db, user_id, blocking=blocking)


def forget(tx: Tx, user_id: int) -> None:
    """Resign the user's live games, then remove their id and name from everything."""
    for row in matches.live_with(tx.db, user_id):
        act(tx, row.id, user_id, Resign())
        _leave_seat(tx, row.id, user_id)
    tournaments.forget(tx, user_id)
    matches.delete_with(tx.db, user_id)
    members.remove_everywhere(tx.db, user_id)
    preferences.set_blocking(tx.db, user_id, blocking=False)
    preferences.set_prefers_list(tx.db, user_id, as_list=False)
    timers.owe(tx, TimerKind.SCRUB, EVERYWHERE)


def _leave_seat(tx: Tx, match_id: int, user_id: int) -> None:
    """The match stays without them, as the opponent is still owed its result."""
    row = load(tx, match_id)
    match = row.snapshot.match
    seat = "host" if engine.seat(match, user_id) == HOST else "guest"
    view = save(tx, row, match=replace(match, terms=replace(match.terms, **{seat: FORMER_PLAYER})))
    redraw(tx, view, view.venue.messages)
