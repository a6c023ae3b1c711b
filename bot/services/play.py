"""Moves: a player's, the computer's, Auto Play's, and the clock's."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.outcome import Reason
from bot.engine.reveal import seat_view
from bot.engine.rules import Level
from bot.engine.seats import GUEST
from bot.engine.terms import Kind
from bot.engine.views import SeatView
from bot.errors import Refusal, RefusalReason
from bot.services import timers
from bot.services.effects import MatchView, view_of
from bot.services.messages import venue_after
from bot.services.saving import awaited, give_back_time, load, save, void
from bot.services.transactions import Tx
from bot.store import matches
from bot.store.matches import LastFlip
from bot.store.timers import TimerKind
from bot.venue import Press

# Nobody sees a new picture and presses again this quickly.
_REACTION_SECONDS = 0.4
# A board that looks the same for longer always will, as when a moderator has removed its embed.
_SAME_BOARD_SECONDS = 10
# Time enough to show that Auto Play has paused, even when many games share the channel.
_LAST_FRAME_SECONDS = 60


class Question(NamedTuple):
    """All that the computer gets to choose from."""

    view: SeatView
    level: Level
    seed: int


def act(
    tx: Tx, match_id: int, user_id: int, move: moves.Move, press: Press | None = None
) -> MatchView:
    row = load(tx, match_id)
    match = row.snapshot.match
    seat = engine.seat(match, user_id)
    venue = venue_after(tx, row, seat, press)
    if press is None or press.on_hand or venue.is_board(press.ref.message_id):
        match = engine.play(match, seat, move)
    return save(tx, row, press, match=match, venue=venue)


def flip(tx: Tx, match_id: int, user_id: int, press: Press, seen: int) -> MatchView:
    """Presses made on the same picture play one step between them."""
    row = load(tx, match_id)
    match, last = row.snapshot.match, row.snapshot.last_flip
    this = LastFlip(match.steps, engine.seat(match, user_id), press.at, seen)
    venue = venue_after(tx, row, this.by, press)
    if not venue.is_board(press.ref.message_id) or (last and _is_repeat(last, this)):
        return save(tx, row, press, venue=venue)
    match = engine.play(match, this.by, moves.Flip(this.step))
    return save(tx, row, press, match=match, venue=venue, last_flip=this)


def resign(tx: Tx, match_id: int, user_id: int, move: moves.Resign, deal: str | None) -> MatchView:
    """Give up the deal with that fingerprint, and no later one."""
    if deal and deal != load(tx, match_id).snapshot.match.chance.fingerprint:
        raise Refusal(RefusalReason.DEALT_AGAIN)
    return act(tx, match_id, user_id, move)


def computers_question(tx: Tx, match_id: int) -> Question | None:
    """What the computer must decide, if anything."""
    return _question(load(tx, match_id).snapshot.match)


def computer_picks(tx: Tx, match_id: int, question: Question, rank: Rank) -> None:
    row = load(tx, match_id)
    was = row.snapshot.match
    if was.game is None or _question(was) != question:
        return
    match = engine.play(was, GUEST, moves.Pick(was.game.steps, rank))
    if match.picks[GUEST] is None:  # the player had picked already
        save(tx, row, match=match)
    else:  # the computer always shows as ready, so there is nothing to redraw
        matches.update(tx.db, row, replace(row.snapshot, match=match), tx.now)


def auto_play(tx: Tx, match_id: int, frames: int) -> MatchView:
    row = load(tx, match_id)
    match, venue = row.snapshot.match, row.snapshot.venue
    if not match.speed:
        return view_of(row)
    has_token = venue.board and venue.board.tokens_at(tx.now + _LAST_FRAME_SECONDS)
    if not (venue.access.direct or has_token):
        return save(tx, row, match=engine.stop(match), venue=replace(venue, paused=True))
    for _ in range(frames):
        match = engine.frame(match)
    return save(tx, row, match=match)


def on_auto_play(tx: Tx) -> list[tuple[int, int]]:
    return matches.on_auto_play(tx.db)


def time_out(tx: Tx, match_id: int) -> None:
    row = give_back_time(tx, load(tx, match_id))
    match, reached = row.snapshot.match, row.snapshot.reminders.reached
    if match.outcome or row.due_at > tx.now:  # a press may have got in since the clock looked
        return
    if match.terms.kind is Kind.SLOW and not all(reached[seat] for seat in awaited(match)):
        void(tx, row, Reason.UNREACHABLE)
        return
    match = engine.time_out(match)
    save(tx, row, match=match)
    if match.terms.kind is not Kind.SLOW and match.takes_picks and 1 in match.absences:
        timers.owe(tx, TimerKind.CALL_ABSENT, match_id)


def _is_repeat(last: LastFlip, this: LastFlip) -> bool:
    # Discord sends a press with the message as it is by then, so only its time shows that the
    # slower of two flippers was looking at the same picture as the quicker.
    is_too_quick = this.by != last.by and this.at - last.at < _REACTION_SECONDS
    is_same = this.seen == last.seen and this.at - last.at < _SAME_BOARD_SECONDS
    return this.step == last.step + 1 and (is_same or is_too_quick)


def _question(match: engine.Match) -> Question | None:
    game, level = match.game, match.terms.level
    if game is None or level is None or GUEST not in awaited(match):
        return None
    seed = int.from_bytes(game.chance.draw(f"computer:{game.steps}")[:8])
    return Question(seat_view(game, GUEST), level, seed)
