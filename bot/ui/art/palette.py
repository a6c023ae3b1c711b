"""One palette for every picture, so that ready parts can be pasted together as they are."""

from collections.abc import Iterable
from struct import pack

import deflate
import numpy as np
from PIL import Image

Colour = tuple[int, int, int]

PAPER = (255, 252, 244)
PARCHMENT = (245, 234, 210)
INK = (24, 24, 36)
RED = (208, 28, 48)
NAVY = (38, 62, 128)
GOLD = (255, 204, 72)
BRONZE = (176, 116, 36)
SKIN = (252, 208, 170)
STEEL = (172, 186, 204)
# The emblems match the emoji that mark the players in the text.
ORANGE = (244, 144, 12)
BLUE = (85, 172, 238)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _ramp(start: Colour, end: Colour, steps: int) -> tuple[Colour, ...]:
    return tuple(mix(start, end, step / steps) for step in range(steps + 1))


def dim(colour: Colour) -> Colour:
    """That colour on a beaten card."""
    return mix(colour, (0, 36, 48), 0.24)


# Each cloth runs from deep shadow to full light.
Cloth = tuple[Colour, ...]
GREEN = _ramp((4, 36, 28), (28, 140, 92), 13)
CRIMSON = _ramp((36, 4, 14), (192, 36, 40), 13)
VIOLET = _ramp((22, 10, 48), (126, 66, 204), 13)
SLATE = GREEN[1]  # the ground of the charts
SEAT_COLOURS = (ORANGE, BLUE)
SEAT_CLOTHS = ((150, 80, 16), (36, 96, 152))  # under each hand in Open War


def _shades(*ramps: Iterable[Colour]) -> tuple[Colour, ...]:
    return tuple(dict.fromkeys(shade for ramp in ramps for shade in ramp))


def _lit(cloth: Cloth) -> tuple[Colour, ...]:
    return _shades(cloth, _ramp(cloth[7], GOLD, 3), _ramp(cloth[7], PAPER, 3))


def _palette(*colours: Colour) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


# Smooth edges need the shades between colours that meet. Every extra shade costs bytes.
_ON_CARDS = _shades(
    *(_ramp(PAPER, end, 3) for end in (INK, RED)),
    *(_ramp(INK, end, 2) for end in (GOLD, SKIN, RED, NAVY)),
    *(_ramp(GOLD, end, 2) for end in (PAPER, RED)),
    (PARCHMENT, BRONZE, STEEL),
)
_CARDS = _palette(*_ON_CARDS)
# The cards' colours come first and their dimmed twins next, so dimming a face is an addition.
# The rarest come last, since a file lists the palette only as far as it uses it.
_COLOURS = _shades(
    _ON_CARDS,
    map(dim, _ON_CARDS),
    *((*_ramp(colour, SLATE, 3), mix(colour, PAPER, 0.5)) for colour in SEAT_COLOURS),
    *map(_lit, (GREEN, CRIMSON, VIOLET)),
    SEAT_CLOTHS,
)
_ALL = _palette(*_COLOURS)
UNUSED = len(_COLOURS)  # the first index without a colour


def indexed(picture: Image.Image) -> Image.Image:
    """An RGB picture in the palette's nearest colours."""
    return picture.quantize(palette=_ALL, dither=Image.Dither.NONE)


def reduced(picture: Image.Image, colours: tuple[Colour, ...]) -> Image.Image:
    """An RGB picture in a few colours of its own. The fewer, the smaller its file."""
    return picture.quantize(palette=_palette(*colours), dither=Image.Dither.NONE)


def printed(face: Image.Image) -> Image.Image:
    """An RGB face in the cards' own few colours."""
    return face.quantize(palette=_CARDS, dither=Image.Dither.NONE)


def dimmed(face: Image.Image) -> Image.Image:
    """A printed face, beaten."""
    return face.point(lambda index: index + len(_ON_CARDS))


_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_INDEXED = 3  # PNG's colour type


def png(picture: Image.Image, level: int = 6) -> bytes:
    """An indexed picture as a file. libdeflate matches Pillow's size in under half the time."""
    pixels = np.asarray(picture)
    rows = np.insert(pixels, 0, 0, axis=1)  # each begins by naming its filter: none
    colours = (picture.getpalette() or [])[: 3 * (int(pixels.max()) + 1)]
    chunks = (
        b"IHDR" + pack(">2I5B", *picture.size, 8, _INDEXED, 0, 0, 0),
        b"PLTE" + bytes(colours),
        b"IDAT" + deflate.zlib_compress(rows.data, level),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        pack(">I", len(chunk) - 4) + chunk + pack(">I", deflate.crc32(chunk)) for chunk in chunks
    )
