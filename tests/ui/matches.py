"""Screens for matches set up by hand, without Discord or a database."""

from msgspec.structs import replace

from bot.engine.reveal import hand_views, table_view
from bot.engine.seats import HOST
from bot.services.effects import MatchView
from bot.ui.board import board
from bot.ui.hand import hand
from bot.venue import Access, MessageRef, Venue

DUE_AT = 1767225720


def view_of(match, locale="en-US", *, pictures=True):
    venue = Venue(1, 2, 2, locale, Access(), pictures, board=MessageRef(3, None, locale))
    return MatchView(7, table_view(match), hand_views(match), venue, None, DUE_AT)


def board_of(match, locale="en-US", *, pictures=True):
    return board(view_of(match, locale, pictures=pictures))


def hand_of(match, seat=HOST, locale="en-US", *, pictures=True, as_list=False, too_late=False):
    ref = MessageRef(4, None, locale, as_list=as_list)
    return hand(view_of(match, locale, pictures=pictures), seat, ref, too_late=too_late)


def on_terms(match, **changes):
    return replace(match, terms=replace(match.terms, **changes))


def buttons(screen):
    return [each for row in screen.rows for each in row]


def labels(screen):
    return [each.label for each in buttons(screen)]


def drawn(screen):
    picture = screen.embed.picture
    return picture.draw(*picture.subject)
