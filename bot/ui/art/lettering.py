"""A small slab-serif typeface: digits, the four letters of the deck and a few signs."""

from functools import cache

from PIL import Image

from bot.ui.art.palette import INK, Colour
from bot.ui.art.pen import Pen, tint, trace

# Each glyph is its width and the centre lines of its strokes, on a body 100 high.
_GLYPHS = {
    "0": (50, "M25 0 C5 0 0 24 0 50 C0 76 5 100 25 100 C45 100 50 76 50 50 C50 24 45 0 25 0"),
    "1": (28, "M0 14 Q10 10 15 0 L15 100 | M0 100 L28 100"),
    "2": (52, "M2 26 C0 -8 52 -8 51 26 C50 56 4 62 0 100 L52 100 L52 84"),
    "3": (52, "M2 14 L2 0 L49 0 L21 39 C62 34 64 100 24 100 Q4 100 0 82"),
    "4": (58, "M42 100 L42 0 L38 0 L0 68 L58 68 | M28 100 L56 100"),
    "5": (52, "M47 0 L7 0 L3 46 C24 28 52 38 52 67 C52 106 6 108 0 82"),
    "6": (52, "M46 10 C24 -12 0 6 0 56 C0 86 9 100 27 100 C60 100 61 40 28 40 Q6 40 1 64"),
    "7": (52, "M0 17 L0 0 L52 0 C34 30 21 60 20 100"),
    "8": (52, "M26 46 C-4 42 -4 0 26 0 C56 0 56 42 26 46 C-9 50 -9 100 26 100 C61 100 61 50 26 46"),
    "9": (52, "M6 90 C28 112 52 94 52 44 C52 14 43 0 25 0 C-8 0 -9 60 24 60 Q46 60 51 36"),
    "J": (56, "M42 0 L42 72 C42 108 0 108 0 74 | M24 0 L56 0"),
    "Q": (
        68,
        "M31 0 C8 0 0 22 0 48 C0 74 8 96 31 96 C54 96 62 74 62 48 C62 22 54 0 31 0 | "
        "M28 68 C44 68 46 100 68 100",
    ),
    "K": (
        72,
        "M10 0 L10 100 | M57 0 L10 60 | M28 42 L60 100 | M0 0 L21 0 | M48 0 L68 0 | "
        "M0 100 L21 100 | M50 100 L72 100",
    ),
    "A": (76, "M8 100 L36 0 L40 0 L68 100 | M18 68 L58 68 | M0 100 L20 100 | M56 100 L76 100"),
    "+": (44, "M0 52 L44 52 | M22 24 L22 80"),
    "×": (40, "M0 34 L40 86 | M40 34 L0 86"),
    "=": (64, "M0 32 L64 32 | M0 68 L64 68"),
    "%": (
        108,
        "M82 0 L26 100 | M16 0 C-5 0 -5 44 16 44 C37 44 37 0 16 0 | "
        "M92 56 C71 56 71 100 92 100 C113 100 113 56 92 56",
    ),
    "-": (30, "M0 56 L30 56"),
}
_WEIGHT = 21
_STRETCH = 1.3  # drawn tall and squashed back, so that horizontal strokes come out thinner
_MARGIN = _WEIGHT / 2
_BODY = 100 + _WEIGHT / _STRETCH
_ZOOM = 2
_GAP = 7 * _ZOOM


@cache
def _glyph(character: str) -> Image.Image:
    width, strokes = _GLYPHS[character]
    pen = Pen((-_MARGIN, -_MARGIN, width + _MARGIN, 100 * _STRETCH + _MARGIN), zoom=_ZOOM)
    for stroke in strokes.split("|"):
        pen.line(INK, _WEIGHT, [(x, y * _STRETCH) for x, y in trace(stroke)])
    return pen.sheet.getchannel("A")


def write(text: str, colour: Colour, height: float, room: float = float("inf")) -> Image.Image:
    """The text at that height, condensed if it would be wider than `room`."""
    glyphs = [_glyph(character) for character in text]
    line = Image.new("L", (sum(glyph.width + _GAP for glyph in glyphs) - _GAP, glyphs[0].height))
    left = 0
    for glyph in glyphs:
        line.paste(glyph, (left, 0))
        left += glyph.width + _GAP
    width = min(line.width / _ZOOM * height / _BODY, room)
    return tint(line.resize((round(width), round(height)), Image.Resampling.BOX), colour)
