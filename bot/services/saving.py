"""The one path by which a match is loaded, saved and finished."""

from collections.abc import Iterable
from typing import TypedDict, Unpack

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.match import Match
from bot.engine.outcome import Reason
from bot.engine.reveal import table_view
from bot.engine.seats import GUEST, Seat
from bot.engine.terms import FIRST_REMINDER_SECONDS, Kind, Phase
from bot.errors import Refusal, RefusalReason
from bot.services import brackets, scoring, timers
from bot.services.effects import Finished, MatchView, Redraw, view_of
from bot.services.transactions import Tx
from bot.store import matches
from bot.store.matches import LastFlip, MatchRow, Reminders, Snapshot
from bot.store.timers import TimerKind
from bot.venue import MessageRef, Press, Venue

# A match that changed less than this long before the bot stopped is drawn again when it starts.
REDRAW_SECONDS = 10
# Before a hand's token expires: time enough to say that the hand will stop updating.
HAND_ASLEEP_SECONDS = 30


class _Changes(TypedDict, total=False):
    match: Match
    venue: Venue
    last_flip: LastFlip
    reminders: Reminders


def load(tx: Tx, match_id: int) -> MatchRow:
    if (row := matches.get(tx.db, match_id)) is None:
        raise Refusal(RefusalReason.GAME_GONE)
    return row


def look(tx: Tx, match_id: int) -> MatchView:
    return view_of(load(tx, match_id))


def look_as_player(tx: Tx, match_id: int, user_id: int) -> MatchView:
    row = load(tx, match_id)
    engine.seat(row.snapshot.match, user_id)  # turns anyone else away
    return view_of(row)


def create(tx: Tx, match_id: int, snapshot: Snapshot) -> MatchView:
    """Store a new match, whose first board will answer the interaction that asked for it."""
    matches.insert(tx.db, match_id, snapshot, tx.now)
    _owe_computers_pick(tx, match_id, snapshot.match)
    return view_of(MatchRow(match_id, snapshot, wind_clock(tx, match_id, snapshot.match)))


def save(
    tx: Tx, old: MatchRow, press: Press | None = None, **changes: Unpack[_Changes]
) -> MatchView:
    """Store those changes to the snapshot, and report all that follows from them.

    The message that `press` was made on is left out, as the answer to the press redraws it.
    """
    was, new, due_at = old.snapshot, replace(old.snapshot, **changes), old.due_at
    changed, advanced = new.match != was.match, _stage(new.match) != _stage(was.match)
    ended = advanced and new.match.outcome is not None
    if advanced:
        new = _open_step(tx, old.id, new)
        if ended:
            new = _finish(tx, old.id, new)
        else:
            due_at = wind_clock(tx, old.id, new.match)
    if changed:
        _owe_computers_pick(tx, old.id, new.match)
    if new.venue.hands != was.venue.hands and not new.match.outcome:
        watch_hands(tx, old.id, new.venue)
    if new.match.terms.tournament_id and new.venue.link != was.venue.link:
        timers.owe(tx, TimerKind.SHOW_TOURNAMENT, new.match.terms.tournament_id)
    if new != was:
        matches.update(tx.db, old, new, tx.now)

    view = view_of(MatchRow(old.id, new, due_at), changed=changed)
    stale = [
        new.venue.board if changed else None,
        *(new.venue.hands if advanced else ()),
        *(new.venue.signposts if ended else ()),
        *(each for each in new.venue.retired if each not in was.venue.retired),
    ]
    # A Flip's own answer shows it, and its freshly wound clock is record enough for a restart.
    is_only_answered = press and advanced and not ended and [*filter(None, stale)] == [press.ref]
    if any(stale) and not is_only_answered:
        redraw(tx, view, stale, press)
    if ended:
        tx.report(Finished(view))
    return view


def redraw(
    tx: Tx, view: MatchView, stale: Iterable[MessageRef | None], press: Press | None = None
) -> None:
    timers.start(tx, TimerKind.REDRAW, view.id, tx.now + REDRAW_SECONDS)
    answered = press and press.ref.message_id
    if others := [each for each in stale if each and each.message_id != answered]:
        tx.report(Redraw(view, others))


def void(tx: Tx, row: MatchRow, reason: Reason) -> MatchView:
    return save(tx, row, match=engine.end(row.snapshot.match, reason))


def wind_clock(tx: Tx, match_id: int, match: Match) -> float:
    return timers.start(tx, TimerKind.TIME_OUT, match_id, tx.now + match.patience).due_at


def give_back_time(tx: Tx, row: MatchRow) -> MatchRow:
    """Put the deadline back by any outage, on every message that shows it."""
    venue = row.snapshot.venue
    clock = timers.give_back(tx, TimerKind.TIME_OUT, row.id, venue.server_id)
    if clock and clock.due_at != row.due_at:
        row = replace(row, due_at=clock.due_at)
        redraw(tx, view_of(row), [*venue.messages, venue.reminder])
    return row


def watch_hands(tx: Tx, match_id: int, venue: Venue) -> None:
    if expiries := [hand.token.expires_at for hand in venue.hands if hand and hand.token]:
        timers.start(tx, TimerKind.HAND_ASLEEP, match_id, min(expiries) - HAND_ASLEEP_SECONDS)


def awaited(match: Match) -> list[Seat]:
    """The seats that have yet to pick, in an Open War under way."""
    return [seat for seat, pick in enumerate(match.picks) if pick is None and match.takes_picks]


def _stage(match: Match) -> tuple[Phase, bytes, int]:
    """Differs once a step is played, or the game begins, ends or is dealt again."""
    return match.phase, match.chance.secret, match.steps


def _open_step(tx: Tx, match_id: int, snapshot: Snapshot) -> Snapshot:
    """A slow game's reminders start afresh with each step."""
    if snapshot.match.terms.kind is not Kind.SLOW:
        return snapshot
    if snapshot.venue.reminder:
        timers.owe(tx, TimerKind.REMOVE_REMINDER, match_id)
    timers.start(tx, TimerKind.REMIND, match_id, tx.now + FIRST_REMINDER_SECONDS)
    return replace(snapshot, reminders=Reminders())


def _finish(tx: Tx, match_id: int, snapshot: Snapshot) -> Snapshot:
    """Every ending passes through here, once."""
    match, venue = snapshot.match, snapshot.venue
    timers.cancel(tx, match_id, TimerKind.TIME_OUT, TimerKind.REMIND, TimerKind.HAND_ASLEEP)
    can_be_buried = venue.access.direct and not venue.own_thread
    if match.game and match.terms.kind in (Kind.LIVE, Kind.SLOW) and can_be_buried:
        timers.owe(tx, TimerKind.ANNOUNCE_END, match_id)
    if match.terms.tournament_id:
        brackets.record(tx, match.terms.tournament_id, snapshot)
    if match.outcome and match.outcome.reason is Reason.WALKOVER:
        return snapshot
    scored = scoring.record(tx, match_id, table_view(match), venue.server_id)
    return replace(snapshot, ratings=scored.ratings, uncounted_win=scored.uncounted_win)


def _owe_computers_pick(tx: Tx, match_id: int, match: Match) -> None:
    # It picks as soon as a step opens, so that the player's own pick never waits for it.
    if match.terms.is_solo and GUEST in awaited(match):
        timers.owe(tx, TimerKind.COMPUTER_PICK, match_id)
