"""Finding people's games."""

from bot.engine.seats import HOST
from bot.engine.terms import Kind, Phase
from bot.errors import Refusal, RefusalReason
from bot.services.effects import MatchView, view_of
from bot.services.transactions import Tx
from bot.store import matches

_OTHERS_CONSIDERED = 25


def own_games_here(tx: Tx, user_id: int, channel_id: int) -> list[MatchView]:
    here = [each for each in _games_of(tx, user_id) if each.venue.channel_id == channel_id]
    if not here:
        raise Refusal(RefusalReason.NO_GAME_HERE)
    return here


def game_to_end(tx: Tx, server_id: int, channel_id: int, user_id: int) -> MatchView:
    """A member's game here: one in play before an invitation, then one in this channel."""
    games = [each for each in _games_of(tx, user_id) if each.venue.server_id == server_id]
    if not games:
        raise Refusal(RefusalReason.NO_GAME_TO_END)
    return min(
        games, key=lambda each: (each.table.play is None, each.venue.channel_id != channel_id)
    )


def overview(
    tx: Tx, guild_id: int | None, channel_id: int, user_id: int
) -> tuple[list[MatchView], list[MatchView]]:
    """The user's games in that guild or DM, those that wait for them first, and other people's."""
    own = [
        each
        for each in _games_of(tx, user_id)
        if (each.venue.guild_id == guild_id if guild_id else each.venue.channel_id == channel_id)
    ]
    own.sort(key=lambda each: (not waits_for(each, user_id), each.due_at))
    rows = (
        matches.newest_playing(tx.db, guild_id, Kind.LIVE, _OTHERS_CONSIDERED) if guild_id else []
    )
    others = [view_of(row) for row in rows if row.snapshot.match.terms.seat_of(user_id) is None]
    return own, others


def waits_for(view: MatchView, user_id: int) -> bool:
    table, seat = view.table, view.table.terms.seat_of(user_id)
    if table.play is None:
        if table.terms.kind is Kind.TOURNAMENT and seat is not None:
            return not table.ready[seat]
        return seat != HOST
    return seat is not None and not table.play.picked[seat] and not view.is_auto_playing


def _games_of(tx: Tx, user_id: int) -> list[MatchView]:
    """Games in play first, and solo games after those against people."""
    views = map(view_of, matches.live_with(tx.db, user_id))
    return sorted(
        views, key=lambda each: (each.table.phase is Phase.INVITED, each.table.terms.is_solo)
    )
