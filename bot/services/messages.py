"""Keeps track of which Discord messages show a match."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.match import stop
from bot.engine.seats import HOST, Seat, put
from bot.engine.terms import Phase
from bot.errors import Refusal, RefusalReason
from bot.services.saving import MatchView, load, save, view_of
from bot.services.transactions import Tx
from bot.store import matches
from bot.store.matches import Row
from bot.venue import Access, MessageRef, Token, Venue


class Press(Struct, frozen=True):
    """The message that a control was used on, with the token that now reaches it."""

    address: MessageRef
    access: Access
    on_hand: bool = False


def pressed(venue: Venue, seat: Seat, press: Press) -> Venue | None:
    """The venue after a press, or None if it was on a board that a newer one has replaced."""
    if press.on_hand:
        return replace(venue, hands=put(venue.hands, seat, press.address), access=press.access)
    if venue.board and venue.board.message_id > press.address.message_id:
        return None
    return replace(venue, board=press.address, access=press.access, paused=False)


def own_game(tx: Tx, user_id: int, channel_id: int) -> MatchView:
    live = matches.live_with(tx.db, user_id)
    here = [row for row in live if row.snapshot.venue.channel_id == channel_id]
    if not here:
        raise Refusal(RefusalReason.NO_GAME_HERE)
    return view_of(min(here, key=lambda row: relevance(row, user_id)))


def relevance(row: Row, user_id: int) -> tuple[bool, bool]:
    """Sorts a game under way first, then invitations sent, then those received."""
    match = row.snapshot.match
    return match.phase is not Phase.PLAYING, match.terms.seat_of(user_id) != HOST


def adopt(tx: Tx, match_id: int, seat: Seat, posted: Press) -> tuple[MatchView, MessageRef | None]:
    """Note a newly posted board or hand. Also gives the board that has to retire, if any."""
    row = load(tx, match_id)
    old = row.snapshot.venue
    if (venue := pressed(old, seat, posted)) is None:
        return view_of(row), posted.address
    replaced = old.board if old.board and not venue.is_board(old.board.message_id) else None
    return save(tx, row, row.snapshot.match, venue), replaced


def drop_token(tx: Tx, match_id: int, token: Token) -> MatchView:
    row = load(tx, match_id)
    return save(tx, row, row.snapshot.match, row.snapshot.venue.without(token))


def lose_access(tx: Tx, match_id: int) -> MatchView:
    row = load(tx, match_id)
    venue = row.snapshot.venue
    venue = replace(venue, access=replace(venue.access, direct=False))
    return save(tx, row, row.snapshot.match, venue)


def hide_names(tx: Tx, match_id: int) -> MatchView:
    row = load(tx, match_id)
    return save(tx, row, row.snapshot.match, replace(row.snapshot.venue, nameless=True))


def lose_message(tx: Tx, match_id: int, message_id: int) -> None:
    """Stop writing to a message until someone presses on it. Auto Play needs a board, so stops."""
    row = load(tx, match_id)
    match, venue = row.snapshot.match, row.snapshot.venue
    if venue.is_board(message_id):
        save(tx, row, stop(match), replace(venue, board=None))
    else:
        host, guest = (None if at and at.message_id == message_id else at for at in venue.hands)
        save(tx, row, match, replace(venue, hands=(host, guest)))
