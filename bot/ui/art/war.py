"""A war's loop: the swords part, three cards each go down, and the swords clash."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.engine.rules import FACE_DOWN
from bot.engine.seats import SEATS, Seat
from bot.ui.art import gif, props, symbols
from bot.ui.art.backdrops import (
    EDGE,
    EMBLEM,
    HEIGHT,
    MIDDLE,
    SIZE,
    SMALL,
    TRAY,
    WIDTH,
    Backdrop,
    towards,
)
from bot.ui.art.deck import blank, card_size, small_back
from bot.ui.art.felt import felt
from bot.ui.art.lettering import write
from bot.ui.art.palette import CRIMSON, PAPER, indexed
from bot.ui.art.pen import stamp
from bot.ui.art.props import Spot
from bot.ui.art.symbols import CROSSED

FIRST_FRAME = 700  # milliseconds
_LEVEL = TRAY // 2
_FLOOR = (TRAY + HEIGHT) // 2
_TIED = {seat: Spot(towards(seat, 110), _LEVEL, card_size(SMALL)) for seat in SEATS}


class _Pose(NamedTuple):
    down: float  # cards laid by each player; a fraction is one on its way
    lean: float = 0  # of the swords
    spark: int = 0  # its size


_CLASHED = _Pose(FACE_DOWN, CROSSED, 44)
# Poses and their milliseconds. The last rests, so that the loop is mostly still.
_SCRIPT = (
    (_CLASHED, FIRST_FRAME),
    (_Pose(0), 300),
    *(
        (_Pose(card + share), milliseconds)
        for card in range(FACE_DOWN)
        for share, milliseconds in ((0.55, 50), (0.85, 50), (1, 260))
    ),
    (_Pose(FACE_DOWN, 20), 50),
    (_Pose(FACE_DOWN, CROSSED, 104), 120),
    (_CLASHED, 1400),
)


@cache
def backdrop(wars: int) -> Backdrop:
    """The first frame, which tells the whole story."""
    return Backdrop(_draw(_ground(wars), wars, _CLASHED), _TIED, {})


@cache
def motion(wars: int) -> bytes:
    """The later frames. Nothing passes over the tied cards, so these serve for every pair."""
    ground = _ground(wars)
    return gif.tail([gif.Frame(_draw(ground, wars, pose), time) for pose, time in _SCRIPT])


def _ground(wars: int) -> Image.Image:
    picture = felt(CRIMSON, (MIDDLE, _LEVEL), wars - 1, SIZE)
    picture.paste(CRIMSON[2], (0, TRAY, WIDTH, HEIGHT))
    if wars >= 3:
        stamp(picture, symbols.flame(112), MIDDLE, _LEVEL)
    if wars > 1:
        stamp(picture, write(f"×{wars}", PAPER, 34), MIDDLE, _FLOOR)
    return picture


def _draw(ground: Image.Image, wars: int, pose: _Pose) -> Image.Image:
    picture = ground.copy()
    if pose.spark:
        stamp(picture, symbols.spark(pose.spark), MIDDLE, _LEVEL + 6)
    stamp(picture, symbols.swung_swords(96, pose.lean), MIDDLE, _LEVEL + 6)
    for seat, tied in _TIED.items():
        stamp(picture, symbols.emblem(seat, EMBLEM), towards(seat, EDGE), _LEVEL)
        _lay_face_down(picture, seat, wars, pose.down)
        props.lay(picture, CRIMSON, tied)
    return indexed(picture)


def _lay_face_down(picture: Image.Image, seat: Seat, wars: int, down: float) -> None:
    """A row of cards. This war's three come last, from under the tied one."""
    tied, card, count = _TIED[seat], small_back(), FACE_DOWN * wars
    pitch = min(54, 144 / (count - 1))
    row = [towards(seat, round(126 + ((count - 1) / 2 - place) * pitch)) for place in range(count)]
    for x in row:
        stamp(picture, blank(card.size, CRIMSON[0]), x, _FLOOR)
    for place, x in enumerate(row, start=FACE_DOWN - count):
        if (share := min(down - place, 1)) > 0:
            stamp(picture, card, tied.x + (x - tied.x) * share, tied.y + (_FLOOR - tied.y) * share)
