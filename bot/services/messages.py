"""Keeps track of which Discord messages show a match."""

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine.seats import HOST, Seat
from bot.services import timers
from bot.services.effects import MatchView, Redraw, view_of
from bot.services.saving import (
    HAND_ASLEEP_SECONDS,
    REDRAW_SECONDS,
    load,
    redraw,
    save,
    watch_hands,
    wind_clock,
)
from bot.services.transactions import Tx
from bot.store import lifecycle, matches, preferences
from bot.store import timers as stored_timers
from bot.store.matches import MatchRow
from bot.store.timers import Outage, TimerKind
from bot.venue import MessageRef, Press, Venue

# A board that takes longer than this to post has cost its players time.
_SLOW_POST_SECONDS = 3


def venue_after(tx: Tx, row: MatchRow, seat: Seat, press: Press | None) -> Venue:
    if press is None:
        return row.snapshot.venue
    if press.on_hand:
        as_list = preferences.prefers_list(tx.db, row.snapshot.match.terms.humans[seat].id)
        press = replace(press, ref=replace(press.ref, as_list=as_list))
    return row.snapshot.venue.after(press, seat)


def hand_of(tx: Tx, match_id: int, user_id: int) -> tuple[MatchView, Seat, bool]:
    """The match, that player's seat, and whether they like their hand as a list."""
    row = load(tx, match_id)
    seat = engine.seat(row.snapshot.match, user_id)
    return view_of(row), seat, preferences.prefers_list(tx.db, user_id)


def show_hand_as(tx: Tx, match_id: int, user_id: int, press: Press, *, as_list: bool) -> MatchView:
    row = load(tx, match_id)
    seat = engine.seat(row.snapshot.match, user_id)
    preferences.set_prefers_list(tx.db, user_id, as_list=as_list)
    return save(tx, row, press, venue=venue_after(tx, row, seat, press))


def note_posted(tx: Tx, shown: MatchView, posted: Press, seat: Seat = HOST) -> None:
    """Take charge of a new board or hand, which may have gone out of date on its way."""
    row = load(tx, shown.id)
    view = save(tx, row, venue=row.snapshot.venue.after(posted, seat))
    if (view.table, view.hands, view.due_at) != (shown.table, shown.hands, shown.due_at):
        redraw(tx, view, [view.venue.find(posted.ref.message_id)])


def before_posting(tx: Tx, match_id: int) -> MatchView:
    """A match whose board is about to be posted, with all of its time ahead of it."""
    row = load(tx, match_id)
    match = row.snapshot.match
    return view_of(row if match.outcome else replace(row, due_at=wind_clock(tx, match_id, match)))


def note_board_posted(tx: Tx, shown: MatchView, ref: MessageRef) -> None:
    timers.cancel(tx, shown.id, TimerKind.POST_BOARD)
    clock = stored_timers.get(tx.db, TimerKind.TIME_OUT, shown.id)
    if clock and tx.now - clock.set_at > _SLOW_POST_SECONDS:
        stored_timers.put_outage(tx.db, Outage(shown.id, clock.set_at, tx.now))
    note_posted(tx, shown, Press(ref, shown.venue.access))


def move_to_thread(tx: Tx, match_id: int, thread_id: int) -> MatchView:
    row = load(tx, match_id)
    return save(tx, row, venue=row.snapshot.venue.in_thread(thread_id))


def leave_thread(tx: Tx, match_id: int) -> MatchView:
    row = load(tx, match_id)
    return save(tx, row, venue=row.snapshot.venue.out_of_thread())


def lose_message(tx: Tx, match_id: int, message_id: int, *, for_good: bool) -> None:
    """Give up on a message, for good or until its next change. Auto Play needs a board."""
    row = load(tx, match_id)
    match, venue = row.snapshot.match, row.snapshot.venue
    lost = replace(
        row.snapshot,
        match=engine.stop(match) if venue.is_board(message_id) else match,
        venue=venue.without(message_id) if for_good else venue,
    )
    matches.update(tx.db, row, lost, tx.now)  # not `save`, which would try the message again


def put_hands_to_sleep(tx: Tx, match_id: int) -> None:
    """Retire each hand whose token is running out, while it can still be told so."""
    row = load(tx, match_id)
    venue = row.snapshot.venue
    for seat, hand in enumerate(venue.hands):
        if hand and not hand.tokens_at(tx.now + HAND_ASLEEP_SECONDS + 1):
            venue = venue.with_hand_asleep(seat)
    if not row.snapshot.match.outcome:
        save(tx, row, venue=venue)
        watch_hands(tx, match_id, venue)  # even if the hand that it was set for is gone


def unshown(tx: Tx) -> list[int]:
    """The matches whose last change may not have been shown when the bot stopped."""
    return stored_timers.unshown(tx.db, lifecycle.alive_at(tx.db) - REDRAW_SECONDS)


def show_again(tx: Tx, match_id: int) -> None:
    if row := matches.get(tx.db, match_id):
        venue = row.snapshot.venue
        if venue.board and venue.access.direct:
            # As the bot, since a token whose answer was cut short by the stop never worked.
            venue = replace(venue, board=replace(venue.board, token=None))
        tx.report(Redraw(replace(view_of(row), venue=venue), venue.messages))
