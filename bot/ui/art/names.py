"""Players' names, in a serif that has the Latin, Greek and Cyrillic alphabets."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.ui.art.palette import Colour
from bot.ui.art.pen import tint

_FONT = files("font_source_serif_pro") / "files" / "SourceSerifPro-Bold.ttf"
_NO_SUCH_CHARACTER = "\uffff"
_TIGHTEST = 0.85  # of its natural width; a name that needs less is cut short


def printable(name: str) -> str:
    """The name without the emoji and signs that the font lacks. Empty if it lacks a letter."""
    name = unicodedata.normalize("NFKC", name)  # ornamental alphabets become plain
    if any(character.isalpha() and not _has(character) for character in name):
        return ""
    kept = (c for c in name if _has(c) and unicodedata.category(c)[0] not in "CM")
    return " ".join("".join(kept).split())


def write_name(name: str, colour: Colour, size: int, room: int) -> Image.Image:
    """A printable name, condensed and then shortened until it is no wider than `room`."""
    font = _font(size)
    while font.getlength(name) * _TIGHTEST > room:
        name = name.removesuffix("...")[:-1].rstrip() + "..."  # the font's own "…" is cut off
    line = Image.new("L", (round(font.getlength(name)) + 2, round(size * 1.4)))
    ImageDraw.Draw(line).text((1, size * 1.02), name, 255, font, anchor="ls")
    return tint(line.resize((min(line.width, room), line.height), Image.Resampling.BOX), colour)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has(character: str) -> bool:
    font = _font(24)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER))
