"""One palette for every picture, so that ready parts can be pasted together as they are."""

from io import BytesIO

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

# Smooth edges need the shades between colours that meet. Every extra shade costs bytes.
_ON_CARDS = (
    *(shade for end in (INK, RED) for shade in _ramp(PAPER, end, 3)),
    *(shade for end in (GOLD, SKIN, RED, NAVY) for shade in _ramp(INK, end, 2)),
    *_ramp(GOLD, PAPER, 2),
    *_ramp(GOLD, RED, 2),
    *(PARCHMENT, BRONZE, STEEL),
)
_ON_CLOTH = (
    *(
        shade
        for cloth in (GREEN, CRIMSON, VIOLET)
        for shade in (*cloth, *_ramp(cloth[7], GOLD, 3), *_ramp(cloth[7], PAPER, 3))
    ),
    *(shade for colour in SEAT_COLOURS for shade in _ramp(colour, SLATE, 3)),
    *(mix(colour, PAPER, 0.5) for colour in SEAT_COLOURS),
    *SEAT_CLOTHS,
)


def _palette(*colours: Colour) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


# The cards' colours come first and their dimmed twins next, so dimming a face is an addition.
_CARDS = _palette(*_ON_CARDS)
_ALL = _palette(*_ON_CARDS, *map(dim, _ON_CARDS), *dict.fromkeys(_ON_CLOTH))


def indexed(picture: Image.Image) -> Image.Image:
    """An RGB picture in the palette's nearest colours."""
    return picture.quantize(palette=_ALL, dither=Image.Dither.NONE)


def reduced(picture: Image.Image, colours: tuple[Colour, ...]) -> Image.Image:
    """An RGB picture in a few colours of its own. Sixteen or fewer take half a byte a pixel."""
    return picture.quantize(palette=_palette(*colours), dither=Image.Dither.NONE)


def printed(face: Image.Image) -> Image.Image:
    """An RGB face in the cards' own few colours."""
    return face.quantize(palette=_CARDS, dither=Image.Dither.NONE)


def dimmed(face: Image.Image) -> Image.Image:
    """A printed face, beaten."""
    return face.point(lambda index: index + len(_ON_CARDS))


def png(picture: Image.Image, *, quick: bool = False) -> bytes:
    """`quick` takes half the time for a file a quarter larger."""
    file = BytesIO()
    picture.save(file, "PNG", compress_level=3 if quick else 6)
    return file.getvalue()
