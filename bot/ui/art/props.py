"""What lies on the cloth. Each prop draws itself on an RGB picture."""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from bot.engine.cards import Card
from bot.ui.art.deck import Size, back, blank, face, lay_face
from bot.ui.art.palette import GOLD, INK, PAPER, Cloth, dim, indexed
from bot.ui.art.pen import Pen, plate, stamp


class Spot(NamedTuple):
    """Where a card lies, by its centre."""

    x: int
    y: int
    size: Size
    beaten: bool = False


def _drop(spot: Spot) -> int:
    return max(3, spot.size[0] // 30)


def shadow(picture: Image.Image, cloth: Cloth, spot: Spot) -> None:
    stamp(picture, blank(spot.size, cloth[2]), spot.x, spot.y + _drop(spot))


def lay(picture: Image.Image, cloth: Cloth, spot: Spot, framed: bool = False) -> None:
    """A blank card, ready for its face."""
    width, height = spot.size
    if framed:
        rim = max(4, width // 24)
        for colour, drop in ((cloth[2], _drop(spot)), (GOLD, 0)):
            frame = plate(colour, width + 2 * rim, height + 2 * rim, width // 13 + rim)
            stamp(picture, frame, spot.x, spot.y + drop)
        stamp(picture, plate(INK, width + 2, height + 2, width // 13 + 1), spot.x, spot.y)
    else:
        shadow(picture, cloth, spot)
    stamp(picture, blank(spot.size, dim(PAPER) if spot.beaten else PAPER), spot.x, spot.y)


def face_down(picture: Image.Image, width: int, x: int, y: int) -> None:
    card = back(width)
    stamp(picture, blank((card.width + 2, card.height + 2), INK), x, y)
    stamp(picture, card, x, y)


def tear(picture: Image.Image, card: Card, spot: Spot) -> None:
    """The card ripped across, its halves drifting apart."""
    width, height = spot.size
    torn = indexed(Image.new("RGB", spot.size, dim(PAPER)))
    lay_face(torn, face(card, width, True), width // 2, height // 2)
    torn = torn.convert("RGBA")
    rip = [(width * n / 7, height * (0.7 - 0.025 * n + 0.05 * (n % 2))) for n in range(8)]
    pen = Pen((0, 0, width, height), zoom=2)
    pen.fill(INK, [(0, 0), *rip, (width, 0)])
    upper, outline = pen.sheet.getchannel("A").reduce(2), blank(spot.size).getchannel("A")
    for half, turn, drop in ((upper, 5, -6), (ImageChops.invert(upper), -7, 8)):
        torn.putalpha(ImageChops.darker(half, outline))
        # Without a clear margin to blend with, the turned edges would be jagged.
        piece = ImageOps.expand(torn, 2).rotate(turn, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, piece, spot.x, spot.y + drop)
