"""Moves: a player's, Auto Play's, and the clock's."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.moves import Move
from bot.engine.reveal import seat_view
from bot.engine.rules import Level
from bot.engine.seats import GUEST
from bot.engine.views import SeatView
from bot.services.messages import Press, pressed
from bot.services.saving import MatchView, load, save, view_of
from bot.services.transactions import Tx
from bot.store import matches

# Time enough to show that Auto Play has paused, even when ten games share the channel.
_LAST_FRAME_SECONDS = 30


class Question(NamedTuple):
    """All that the computer gets to choose from."""

    view: SeatView
    level: Level
    seed: int


def act(tx: Tx, match_id: int, user_id: int, move: Move, press: Press | None = None) -> MatchView:
    row = load(tx, match_id)
    match, venue = row.snapshot.match, row.snapshot.venue
    seat = engine.seat(match, user_id)
    if (current := pressed(venue, seat, press) if press else venue) is None:
        return view_of(row)
    return save(tx, row, engine.play(match, seat, move), current)


def computers_question(tx: Tx, match_id: int, step: int) -> Question | None:
    """What the computer must decide at that step, if it has anything to decide."""
    match = load(tx, match_id).snapshot.match
    game, level = match.game, match.terms.level
    if game is None or level is None or match.outcome or game.steps != step:
        return None
    seed = int.from_bytes(game.chance.draw(f"computer:{step}")[:8])
    return Question(seat_view(game, GUEST), level, seed)


def auto_play(tx: Tx, match_id: int, frames: int) -> MatchView:
    row = load(tx, match_id)
    match, venue = row.snapshot.match, row.snapshot.venue
    if not match.speed:
        return view_of(row)
    token = venue.board and venue.board.token_at(tx.now + _LAST_FRAME_SECONDS)
    if not (token or venue.access.direct):
        return save(tx, row, engine.stop(match), replace(venue, paused=True))
    for _ in range(frames):
        match = engine.frame(match)
    return save(tx, row, match)


def stop_auto_play(tx: Tx, match_id: int) -> None:
    row = load(tx, match_id)
    save(tx, row, engine.stop(row.snapshot.match))


def on_auto_play(tx: Tx) -> list[tuple[int, int]]:
    return matches.on_auto_play(tx.db)


def time_out(tx: Tx, match_id: int) -> MatchView:
    row = load(tx, match_id)
    # A press may have got in since the clock looked.
    if row.due_at > tx.now:
        return view_of(row)
    return save(tx, row, engine.time_out(row.snapshot.match))
