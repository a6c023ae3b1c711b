"""The passing of time, and places that go away."""

from collections.abc import Set

from bot.engine.match import end
from bot.engine.outcome import Reason
from bot.services.saving import MatchView, save, view_of
from bot.services.transactions import RETENTION_SECONDS, Tx
from bot.store import lifecycle, matches, members, servers
from bot.store.lifecycle import Registration
from bot.store.matches import Row

_PULSE_SECONDS = 10
_UNSHOWN_SECONDS, _UNSHOWN_ENDINGS = 30, 100
_TIME_OUTS_A_TICK = 100
_DELETIONS_A_TICK = 500


def wake(tx: Tx, guild_ids: Set[int]) -> None:
    """Charge the time since the last tick to nobody, and catch up on which servers we are in."""
    matches.postpone(tx.db, min(lifecycle.alive_at(tx.db), tx.now), tx.now)
    lifecycle.set_alive_at(tx.db, tx.now)
    for server_id in servers.misfiled(tx.db, guild_ids):
        (server_joined if server_id in guild_ids else server_left)(tx, server_id)


def last_endings(tx: Tx) -> list[MatchView]:
    """What ended shortly before the bot last stopped, and so may never have been shown."""
    since = lifecycle.alive_at(tx.db) - _UNSHOWN_SECONDS
    rows = matches.latest_over(tx.db, since + RETENTION_SECONDS, _UNSHOWN_ENDINGS)
    return list(map(view_of, rows))


def tick(tx: Tx) -> list[int]:
    """Tidy up a little, and give the matches whose time has run out."""
    # Not on every tick, or an idle bot would sync the disk each second.
    if tx.now - lifecycle.alive_at(tx.db) >= _PULSE_SECONDS:
        lifecycle.set_alive_at(tx.db, tx.now)
    matches.delete_expired(tx.db, tx.now, _DELETIONS_A_TICK)
    servers.delete_departed(tx.db, tx.now - RETENTION_SECONDS)
    members.sweep(tx.db, _DELETIONS_A_TICK)
    return matches.due(tx.db, tx.now, _TIME_OUTS_A_TICK)


def channel_deleted(tx: Tx, channel_id: int) -> None:
    _void(tx, matches.live_in_channel(tx.db, channel_id), Reason.CHANNEL_DELETED)


def server_left(tx: Tx, server_id: int) -> list[MatchView]:
    servers.mark_left(tx.db, server_id, tx.now)
    return _void(tx, matches.live_in_server(tx.db, server_id), Reason.BOT_REMOVED)


def server_joined(tx: Tx, server_id: int) -> None:
    servers.mark_present(tx.db, server_id)


def registration(tx: Tx) -> Registration:
    return lifecycle.registration(tx.db)


def registered(tx: Tx, digest: str, guild_id: int | None) -> None:
    lifecycle.set_registration(tx.db, Registration(digest, guild_id))


def _void(tx: Tx, rows: list[Row], reason: Reason) -> list[MatchView]:
    return [save(tx, row, end(row.snapshot.match, reason)) for row in rows]
