"""Everything in a still picture of Classic War but the faces of its cards.

A backdrop takes several milliseconds to draw, but there are few of them and they are kept.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.rules import WAR_COST
from bot.engine.seats import HOST, SEATS, Seat
from bot.ui.art import props, symbols
from bot.ui.art.deck import back, blank, card_size
from bot.ui.art.felt import felt
from bot.ui.art.lettering import write
from bot.ui.art.palette import CRIMSON, GOLD, GREEN, PAPER, Cloth, indexed, mix
from bot.ui.art.pen import stamp
from bot.ui.art.props import Spot

# A little wider than an embed shows it, and no more, since every Flip sends one.
SIZE = WIDTH, HEIGHT = 480, 240
MIDDLE = WIDTH // 2
TRAY = 164  # where a war's stakes begin
LARGE, MEDIUM, SMALL = 144, 118, 100  # widths of cards
EMBLEM = 42
EDGE = 204  # from the middle to an emblem


class Backdrop(NamedTuple):
    picture: Image.Image
    cards: dict[Seat, Spot]
    spoils: dict[Seat, list[Spot]]


class RoundEnd(NamedTuple):
    """How a round ended, as far as its backdrop shows it."""

    winner: Seat | None
    wars: int = 0  # those that were fought
    short: bool = False  # it ended on a tie that a player could not pay for

    @property
    def cloth(self) -> Cloth:
        return CRIMSON if self.short or self.wars >= 3 else GREEN

    @property
    def drama(self) -> int:
        return 0 if self.short else max(self.wars - 1, 0)


def towards(seat: Seat, distance: int) -> int:
    """The x that far from the middle, on that player's side."""
    return MIDDLE - distance if seat == HOST else MIDDLE + distance


def opening() -> Backdrop:
    picture = felt(GREEN, (MIDDLE, HEIGHT // 2), size=SIZE)
    for seat in SEATS:
        stamp(picture, symbols.emblem(seat, EMBLEM), towards(seat, EDGE), HEIGHT / 2)
        spot = Spot(towards(seat, 87), HEIGHT // 2, card_size(LARGE))
        props.shadow(picture, GREEN, spot)
        stamp(picture, back(LARGE), spot.x, spot.y)
    return Backdrop(indexed(picture), {}, {})


@lru_cache(maxsize=10)
def settled(end: RoundEnd) -> Backdrop:
    """The winner's card framed, the other dimmed, and a tray for any spoils."""
    winner, wars, short = end
    y = (TRAY if wars else HEIGHT) // 2
    lamp = MIDDLE if winner is None else towards(winner, 90)
    picture = felt(end.cloth, (lamp, y), end.drama, SIZE)
    cards = {}
    for seat in SEATS:
        won = seat == winner
        size = card_size(SMALL if wars else LARGE if won and not short else MEDIUM)
        cards[seat] = Spot(towards(seat, 104 if wars else 90), y, size, beaten=not won)
        props.lay(picture, end.cloth, cards[seat], framed=won)
        _player(picture, end, seat, y)
    _reason(picture, end, y)
    spoils = _tray(picture, end.cloth, WAR_COST * wars) if wars else {}
    return Backdrop(indexed(picture), cards, spoils)


def _player(picture: Image.Image, end: RoundEnd, seat: Seat, y: int) -> None:
    """An emblem, over what the round did to that player's tally."""
    x = towards(seat, EDGE)
    stamp(picture, symbols.emblem(seat, EMBLEM), x, y - 20)
    stake = 1 + WAR_COST * end.wars
    if seat == end.winner:
        stamp(picture, write(f"+{stake}", GOLD, 36, room=56), x, y + 30)
    elif end.short:
        stamp(picture, symbols.no_cards(46), x, y + 34)
    else:
        stamp(picture, write(f"-{stake}", mix(end.cloth[7], PAPER, 2 / 3), 26), x, y + 25)


def _reason(picture: Image.Image, end: RoundEnd, y: int) -> None:
    """The sign between the cards. A plain flip needs none."""
    if end.short:
        stamp(picture, write("=", PAPER, 42), MIDDLE, y)
    elif end.wars:
        stamp(picture, symbols.swords(64), MIDDLE, y)
        if end.wars > 1:
            stamp(picture, write(f"×{end.wars}", PAPER, 26), MIDDLE, y + 54)


def _tray(picture: Image.Image, cloth: Cloth, count: int) -> dict[Seat, list[Spot]]:
    """Room along the bottom for `count` cards a side."""
    picture.paste(cloth[2], (0, TRAY, WIDTH, HEIGHT))
    rows = 1 if count <= 12 else 2
    columns = count // rows
    across, down = min(54, 228 // columns), 70 // rows
    size = (across - (1 if columns > 4 else 6)) // 2 * 2, (down - 1) // 2 * 2
    spoils: dict[Seat, list[Spot]] = {seat: [] for seat in SEATS}
    for seat, spots in spoils.items():
        for place in range(count):
            row, column = divmod(place, columns)
            x = towards(seat, 120) + (2 * column + 1 - columns) * across // 2
            spots.append(Spot(x, TRAY + 3 + (2 * row + 1) * down // 2, size))
            stamp(picture, blank(size), x, spots[-1].y)
    return spoils
