"""Short animations."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image

_CLEAR = 255  # an index that the palette leaves free
_KEEP = 1  # GIF's word for a frame that stays under the next one


class Frame(NamedTuple):
    picture: Image.Image  # from palette.indexed
    milliseconds: int  # a multiple of 10, and at least 20: browsers slow anything shorter


def loop(frames: Sequence[Frame]) -> bytes:
    """A GIF that repeats. The first frame is all that a player with animations off will see."""
    first = frames[0]
    parts, _ = GifImagePlugin.getheader(first.picture.copy(), info={"loop": 0})
    parts += GifImagePlugin.getdata(first.picture, duration=first.milliseconds, disposal=_KEEP)
    for before, after in pairwise(frames):
        change, corner = _change(before.picture, after.picture)
        parts += GifImagePlugin.getdata(
            change, corner, duration=after.milliseconds, disposal=_KEEP, transparency=_CLEAR
        )
    return b"".join([*parts, b";"])


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The rectangle that differs, clear wherever it does not, and its corner."""
    pixels = np.asarray(after)
    differs = pixels != np.asarray(before)
    box = Image.fromarray(differs).getbbox() or (0, 0, 1, 1)
    return Image.fromarray(np.where(differs, pixels, _CLEAR)).crop(box), box[:2]
