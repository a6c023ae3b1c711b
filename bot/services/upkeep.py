"""The passing of time, and places that go away."""

from collections.abc import Mapping, Set

from bot.engine.outcome import Reason
from bot.engine.tournament import CalledOff
from bot.services import timers
from bot.services.saving import load, void
from bot.services.tournaments import call_off
from bot.services.transactions import Tx
from bot.store import lifecycle, matches, members, servers, tournaments
from bot.store import timers as stored_timers
from bot.store.matches import MatchRow
from bot.store.timers import EVERYWHERE, Outage, Timer, TimerKind

# How long a finished match, an outage, or a departed server's data, is kept.
RETENTION_SECONDS = 30 * 24 * 3600
_DELETIONS_A_TICK = 500


def note_alive(
    tx: Tx, heard_at: float, cut_off_since: Mapping[int, float], *, was_down: bool
) -> None:
    """Note that Discord can reach us, but for those servers and matches."""
    if was_down:
        outage = Outage(EVERYWHERE, min(lifecycle.alive_at(tx.db), heard_at), tx.now)
        stored_timers.put_outage(tx.db, outage)
    lifecycle.set_alive_at(tx.db, heard_at)
    for scope_id, since in cut_off_since.items():
        stored_timers.put_outage(tx.db, Outage(scope_id, since, tx.now))
    stored_timers.delete_outages(tx.db, tx.now - RETENTION_SECONDS)


def tick(tx: Tx, limit: int) -> list[Timer]:
    """Tidy up a little, and give the timers that are due."""
    matches.delete_ended(tx.db, tx.now - RETENTION_SECONDS, _DELETIONS_A_TICK)
    tournaments.delete_ended(tx.db, tx.now - RETENTION_SECONDS)
    members.sweep(tx.db, _DELETIONS_A_TICK)
    return stored_timers.due(tx.db, tx.now, limit)


def channel_deleted(tx: Tx, channel_id: int) -> None:
    if held := tournaments.live_in_channel(tx.db, channel_id):
        call_off(tx, held, CalledOff.UNREACHABLE)
    _void_all(tx, matches.live_in_channel(tx.db, channel_id), Reason.CHANNEL_DELETED)


def server_left(tx: Tx, server_id: int) -> None:
    servers.mark_left(tx.db, server_id, tx.now)
    timers.start(tx, TimerKind.PURGE_SERVER, server_id, tx.now + RETENTION_SECONDS)
    for held in tournaments.live_in_server(tx.db, server_id):
        call_off(tx, held, CalledOff.UNREACHABLE)
    _void_all(tx, matches.live_in_server(tx.db, server_id), Reason.BOT_REMOVED)


def server_joined(tx: Tx, server_id: int) -> None:
    servers.mark_present(tx.db, server_id)
    timers.cancel(tx, server_id, TimerKind.PURGE_SERVER)


def catch_up_on_servers(tx: Tx, present: Set[int]) -> None:
    for server_id in servers.misfiled(tx.db, present):
        (server_joined if server_id in present else server_left)(tx, server_id)


def purge_servers(tx: Tx, present: Set[int]) -> None:
    """Delete what is kept for servers long gone, given fresh word of which ones have the bot."""
    catch_up_on_servers(tx, present)
    servers.delete_departed(tx.db, tx.now - RETENTION_SECONDS)


def _void_all(tx: Tx, rows: list[MatchRow], reason: Reason) -> None:
    for row in rows:
        void(tx, load(tx, row.id), reason)  # afresh, as one ending can change another match
