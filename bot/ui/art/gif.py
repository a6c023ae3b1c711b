"""Short animations."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import GifImagePlugin, Image

from bot.ui.art.palette import UNUSED

_KEEP = 1  # GIF's word for a frame that stays under the next one


class Frame(NamedTuple):
    picture: Image.Image  # from palette.indexed
    milliseconds: int  # a multiple of 10, and at least 20: browsers slow anything shorter


def loop(frames: Sequence[Frame]) -> bytes:
    """A GIF that repeats. The first frame is all that a player with animations off will see."""
    return head(frames[0]) + tail(frames)


def head(first: Frame) -> bytes:
    """A loop as far as the end of its first frame."""
    picture = first.picture.copy()
    picture.putpalette([*(picture.getpalette() or ()), 0, 0, 0])  # so that UNUSED is listed
    parts, _ = GifImagePlugin.getheader(picture, info={"loop": 0})
    parts += GifImagePlugin.getdata(picture, duration=first.milliseconds, disposal=_KEEP)
    return b"".join(parts)


def tail(frames: Sequence[Frame]) -> bytes:
    """The rest: only what moves, so it fits any head that differs just where nothing does."""
    parts = []
    for before, after in pairwise(frames):
        change, corner = _change(before.picture, after.picture)
        parts += GifImagePlugin.getdata(
            change, corner, duration=after.milliseconds, disposal=_KEEP, transparency=UNUSED
        )
    return b"".join([*parts, b";"])


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The rectangle that differs, clear wherever it does not, and its corner."""
    pixels = np.asarray(after)
    differs = pixels != np.asarray(before)
    box = Image.fromarray(differs).getbbox() or (0, 0, 1, 1)
    return Image.fromarray(np.where(differs, pixels, UNUSED)).crop(box), box[:2]
