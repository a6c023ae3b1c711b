"""Suits, the players' emblems and the signs of battle."""

from cmath import rect
from functools import cache, partial
from math import radians

from PIL import Image

from bot.engine.cards import Suit
from bot.engine.seats import HOST, Seat
from bot.ui.art.palette import BLUE, BRONZE, GOLD, INK, ORANGE, PAPER, RED, SLATE, STEEL, Colour
from bot.ui.art.pen import Box, Path, Pen, fit, mirror, plate, star, tint, trace, whole

CROSSED = 40  # degrees from upright
_BLADE = "M0 -68 L7 -54 L6 28 L0 28"
_POMMEL = 0, 57
_STEM = "M0 0 L3 10 C4 32 9 43 20 50 L0 50"
_SUITS = {
    Suit.CLUBS: ("M0 -20 L14 -12 L8 0 L14 18 L0 12", _STEM),
    Suit.DIAMONDS: ("M0 -50 Q17 -22 41 0 Q17 22 0 50",),
    Suit.HEARTS: ("M0 -24 C7 -54 48 -54 48 -18 C48 8 15 24 0 49",),
    Suit.SPADES: ("M0 -50 C13 -27 45 -14 45 11 C45 37 10 40 0 14", _STEM),
}


@cache
def _suit_mask(suit: Suit) -> Image.Image:
    pen = Pen((-50, -50, 50, 50), zoom=4)
    pen.fill(INK, *map(whole, _SUITS[suit]))
    if suit is Suit.CLUBS:
        pen.dots(INK, 22.5, (0, -27), (-26, 10), (26, 10))
    return pen.sheet.getchannel("A")


@cache
def pip(suit: Suit, colour: Colour, size: int) -> Image.Image:
    return tint(fit(_suit_mask(suit), size), colour)


@cache
def emblem(seat: Seat, size: int) -> Image.Image:
    """The host's orange square or the guest's blue circle. `size` is even."""
    if seat == HOST:
        return plate(ORANGE, size, size, size // 7)
    return plate(BLUE, size, size, size // 2)


@cache
def crown(height: int) -> Image.Image:
    pen = Pen((-50, -42, 50, 38), zoom=2)
    pen.fill(GOLD, whole("M0 -32 L18 2 L42 -18 L33 22 L0 22"))
    pen.dots(GOLD, 7.5, (0, -33), (-42, -19), (42, -19))
    pen.plate(GOLD, (-33, 27, 33, 38), 4)
    pen.fill(RED, whole("M0 -4 L7 6 L0 16"))
    return fit(pen.sheet, height)


@cache
def rating_star(height: int) -> Image.Image:
    """It stands for a rating, as ⭐ does in the text."""
    pen = Pen((-50, -52, 50, 44), zoom=2)
    pen.fill(GOLD, star(52, 24, 5))
    return fit(pen.sheet, height)


def _lean(path: Path, side: int, degrees: float = CROSSED) -> Path:
    """An upright sword's shape, leaning to that side. At any angle its pommel is in one place."""
    pommel = complex(*_POMMEL)
    hand = pommel * rect(1, radians(CROSSED))
    turned = [hand + (complex(*point) - pommel) * rect(1, radians(degrees)) for point in path]
    leaning = [(point.real, point.imag) for point in turned]
    return leaning if side > 0 else mirror(leaning)


def _draw_swords(box: Box, degrees: float) -> Image.Image:
    pen = Pen(box, zoom=4)
    for side in (-1, 1):
        lean = partial(_lean, side=side, degrees=degrees)
        blade = lean(whole(_BLADE))
        pen.fill(PAPER, blade)
        pen.fill(STEEL, lean(trace(_BLADE)))
        pen.line(INK, 2, [*blade, blade[0]])
        pen.shape(BRONZE, lean(whole("M0 32 L4 32 L4 54 L0 54")))
        pen.shape(GOLD, lean(whole("M0 27 Q12 28 19 22 L21 29 Q12 36 0 36")))
        pen.beads(GOLD, 5, *lean([_POMMEL]), edge=2)
    return pen.sheet


@cache
def swords(height: int) -> Image.Image:
    return fit(_draw_swords((-50, -54, 50, 54), CROSSED), height)


@cache
def swung_swords(height: int, degrees: float) -> Image.Image:
    """The same swords at any angle from upright to crossed, with room around them to swing."""
    return fit(_draw_swords((-60, -84, 60, 84), degrees), height * 84 / 54)


def spark(height: int) -> Image.Image:
    pen = Pen((-50, -50, 50, 50))
    pen.fill(GOLD, star(50, 22, 8))
    return fit(pen.sheet, height)


@cache
def war_badge(size: int) -> Image.Image:
    """Swords for the charts, bold enough to be read when small."""
    pen = Pen((-50, -50, 50, 50), zoom=2)
    pen.dots(SLATE, 46, (0, 0))
    for side in (-1, 1):
        pen.fill(PAPER, _lean(whole("M0 -62 L8 -46 L7 26 L0 26"), side))
        pen.line(GOLD, 9, _lean([(-15, 27), (15, 27)], side), _lean([(0, 27), (0, 50)], side))
    return fit(pen.sheet, size)


@cache
def bolt(height: int) -> Image.Image:
    pen = Pen((-30, -52, 30, 52), zoom=4)
    pen.shape(GOLD, trace("M-2 -50 L22 -50 L7 -14 L27 -14 L-16 50 L-4 4 L-26 4"))
    pen.fill(PAPER, trace("M1 -46 L8 -46 L-13 0 L-20 0"))
    return fit(pen.sheet, height)


@cache
def flame(height: int) -> Image.Image:
    outer = (
        "M0 50 C-42 50 -50 12 -36 -14 Q-33 -2 -26 2 C-30 -24 -8 -30 -4 -52 "
        "C16 -38 20 -22 19 -8 Q28 -14 30 -26 C52 4 46 50 0 50"
    )
    pen = Pen((-48, -52, 48, 52), zoom=4)
    pen.fill(ORANGE, trace(outer))
    pen.fill(GOLD, [(-x * 0.68, y * 0.68 + 14) for x, y in trace(outer)])
    return fit(pen.sheet, height)


@cache
def no_cards(height: int) -> Image.Image:
    """The empty place of a player who cannot pay for a war."""
    pen = Pen((-36, -50, 36, 50))
    for flip_x, flip_y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        corner = trace("M14 47 L24 47 Q33 47 33 38 L33 26"), trace("M33 0 L33 9")
        for path in corner:
            pen.line(PAPER, 5, [(x * flip_x, y * flip_y) for x, y in path])
        pen.line(PAPER, 9, [(0, 0), (15 * flip_x, 15 * flip_y)])
    return fit(pen.sheet, height)
