"""The cards.

A face is an opaque rectangle, a little smaller than its card. The rounded edge belongs to the
backdrop, where it blends with the cloth once, so dealing a card is a plain copy of pixels.
"""

from functools import cache
from math import hypot

from PIL import Image

from bot.engine.cards import Card, Rank, Suit, rank_of, suit_of
from bot.ui.art.courts import portrait
from bot.ui.art.lettering import write
from bot.ui.art.palette import (
    GOLD,
    INK,
    NAVY,
    PAPER,
    PARCHMENT,
    RED,
    Colour,
    dimmed,
    printed,
)
from bot.ui.art.pen import Pen, fit, plate, stamp, star
from bot.ui.art.symbols import pip, swords

Size = tuple[int, int]

# Pips in each row, top to bottom.
_ROWS = {
    2: (1, 1),
    3: (1, 2),
    4: (2, 2),
    5: (2, 1, 2),
    6: (3, 3),
    7: (2, 3, 2),
    8: (3, 2, 3),
    9: (3, 3, 3),
    10: (3, 4, 3),
}
# A pip's size and the distances between pips, across and down, in 160ths of the panel.
_SPACING = {
    2: (64, 0, 72),
    3: (60, 72, 68),
    4: (56, 70, 70),
    5: (48, 92, 45),
    6: (44, 49, 66),
    7: (42, 49, 47),
    8: (42, 49, 47),
    9: (41, 48, 48),
    10: (36, 38, 47),
}


def card_size(width: int) -> Size:
    return width, 2 * round(width * 0.7)


def blank(size: Size, colour: Colour = PAPER) -> Image.Image:
    return plate(colour, *size, radius=max(3, size[0] // 13))


def lay_face(picture: Image.Image, face: Image.Image, x: int, y: int) -> None:
    """Copy a face onto the blank card centred there, in an indexed picture."""
    picture.paste(face, (x - face.width // 2, y - face.height // 2))


@cache
def face(card: Card, width: int, beaten: bool) -> Image.Image:
    """A large index over a square panel."""
    rank, suit = rank_of(card), suit_of(card)
    side = 2 * round(width * 0.45)
    height = card_size(width)[1] - (width - side)
    header = height - side
    picture = Image.new("RGB", (side, height), PAPER)
    index = _index(rank, _ink(suit), round(header * 0.84), round(side * 0.6))
    stamp(picture, index, index.width / 2 + side * 0.03, header * 0.46)
    stamp(picture, pip(suit, _ink(suit), round(header * 0.7)), side * 0.81, header * 0.46)
    picture.paste(_panel(rank, suit, side), (0, header))
    return dimmed(printed(picture)) if beaten else printed(picture)


@cache
def small_face(card: Card, size: Size) -> Image.Image:
    """Only the rank above the suit, as large as they will go."""
    rank, suit = rank_of(card), suit_of(card)
    width, height = size[0] - 4, size[1] - 4
    tall = round(min(height * 0.44, width * 1.6))
    mark = pip(suit, _ink(suit), min(tall, width - 1))
    picture = Image.new("RGB", (width, height), PAPER)
    stamp(picture, _index(rank, _ink(suit), tall, width - 1), width / 2, height * 0.27)
    stamp(picture, mark, width / 2, height * 0.76)
    return printed(picture)


@cache
def back(width: int) -> Image.Image:
    """A whole card in RGBA: crossed swords on a sunburst, over a field of stars."""
    size = card_size(width)
    picture = Image.new("RGB", size, PAPER)
    x, y, border = size[0] / 2, size[1] / 2, 2 * max(3, width // 22)
    for colour, inset in ((NAVY, border), (GOLD, 1.7 * border), (NAVY, 1.7 * border + 3)):
        inset = 2 * round(inset / 2)
        stamp(picture, plate(colour, size[0] - inset, size[1] - inset, width // 20), x, y)
    spark, pitch = fit(_spark(), width * 0.1), round(width * 0.085)
    for row in range(-6, 7):
        for column in range(-4 + row % 2, 5, 2):
            across, down = column * pitch, row * round(pitch * 1.08)
            if hypot(across, down) > width * 0.43:  # clear of the medallion
                stamp(picture, spark, x + across, y + down)
    stamp(picture, fit(_medallion(), width * 0.78), x, y)
    stamp(picture, swords(round(width * 0.44)), x, y)
    picture.putalpha(blank(size).getchannel("A"))
    return picture


@cache
def small_back() -> Image.Image:
    """A back plain enough to move: every frame of a loop pays for its pattern again."""
    card = blank((48, 64))
    for drawing in (plate(NAVY, 42, 58, 2), plate(RED, 32, 32, 16), fit(_spark(), 26)):
        card.alpha_composite(drawing, ((48 - drawing.width) // 2, (64 - drawing.height) // 2))
    return card


def _ink(suit: Suit) -> Colour:
    return RED if suit.is_red else INK


@cache
def _index(rank: Rank, colour: Colour, height: int, room: int) -> Image.Image:
    return write(rank.symbol, colour, height, room)


def _panel(rank: Rank, suit: Suit, side: int) -> Image.Image:
    panel = _ground(side).copy()
    middle, unit = side / 2, side / 160
    if rank is Rank.ACE:
        stamp(panel, _halo(side), middle, middle)
        stamp(panel, pip(suit, _ink(suit), round(88 * unit)), middle, middle)
    elif rank > Rank.TEN:
        stamp(panel, fit(portrait(rank, suit), side), middle, middle)
    else:
        rows = _ROWS[rank]
        size, across, down = (round(length * unit) for length in _SPACING[rank])
        for row, count in enumerate(rows):
            for column in range(count):
                x = middle + (column - (count - 1) / 2) * across
                y = middle + (row - (len(rows) - 1) / 2) * down
                stamp(panel, pip(suit, _ink(suit), size), x, y)
    return panel


@cache
def _ground(side: int) -> Image.Image:
    ground = Image.new("RGB", (side, side), PAPER)
    stamp(ground, plate(PARCHMENT, side, side, side // 20), side / 2, side / 2)
    return ground


@cache
def _halo(side: int) -> Image.Image:
    pen = Pen((-80, -80, 80, 80))
    pen.fill(GOLD, star(78, 62, 16))
    pen.dots(PAPER, 58, (0, 0))
    return fit(pen.sheet, side)


@cache
def _spark() -> Image.Image:
    pen = Pen((-10, -10, 10, 10), zoom=6)
    pen.fill(GOLD, star(10, 3.4, 4))
    return pen.sheet


@cache
def _medallion() -> Image.Image:
    pen = Pen((-50, -50, 50, 50), zoom=4)
    pen.fill(GOLD, star(49, 39, 16))
    pen.beads(RED, 35, (0, 0))
    return pen.sheet
