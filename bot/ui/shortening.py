"""Shortens names by what a reader sees: whole glyphs, at the width that they are drawn."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

import regex

Glyphs = list[str]

_NOTHING = r"\p{Default_Ignorable_Code_Point}\u2800\U0001d159"
_UNSEEN = regex.compile(f"[{_NOTHING}]")
_BLANK = regex.compile(rf"[\s{_NOTHING}]+")
# Controls, but for the joiners and tags that emoji and some scripts need; and towers of accents.
_UNRULY = regex.compile(
    r"(?![\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|(?<=\p{M}{4})\p{M}"
)
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}\p{RI}\ufe0f]")


def shorten_apart(names: Sequence[str], width: int) -> list[str]:
    """Each name within `width` columns. Those that would then look alike show where they differ."""
    whole = [_glyphs(name) for name in names]
    short = [_shorten(name, width) for name in whole]
    alike = defaultdict(list)
    for index, text in enumerate(short):
        alike[look(text)].append(index)
    for group in alike.values():
        for index in group:
            name = whole[index]
            shared = [_shared(name, whole[rival]) for rival in group if whole[rival] != name]
            if shared and _width(name) > width:
                short[index] = _shorten_around(name, max(shared), width)
    return short


def look(text: str) -> str:
    """Equal for texts that differ only in what is not drawn."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def columns(text: str) -> int:
    return _width(_glyphs(text))


def _glyphs(name: str) -> Glyphs:
    glyphs = regex.findall(r"\X", _UNRULY.sub("", name))
    words = "".join(" " if _BLANK.fullmatch(glyph) else glyph for glyph in glyphs).split()
    return regex.findall(r"\X", " ".join(words) or "?")


def _width(glyphs: Glyphs) -> int:
    return sum(2 if _WIDE.search(glyph) else 1 for glyph in glyphs)


def _start(glyphs: Glyphs, width: int) -> str:
    """As much of the start as fits."""
    fitting = sum(end <= width for end in accumulate(_width([glyph]) for glyph in glyphs))
    return "".join(glyphs[:fitting]).rstrip()


def _cut(glyphs: Glyphs, width: int) -> str:
    return "".join(glyphs) if _width(glyphs) <= width else _start(glyphs, width - 1) + "…"


def _shorten(name: Glyphs, width: int) -> str:
    """A short last word is kept, since after a clan's tag it is the name."""
    last_word = name[_word_start(name, len(name)) :]
    if _width(name) <= width or _width(last_word) > width // 2:
        return _cut(name, width)
    return _start(name, width - _width(last_word) - 1) + "…" + "".join(last_word)


def _shorten_around(name: Glyphs, telling: int, width: int) -> str:
    """The start, then the part with the glyph at `telling`: from its word's start, if near."""
    start = _start(name, width // 3) + "…"
    room = width - columns(start)
    resume = _word_start(name, telling)
    while _width(name[resume : telling + 1]) >= room:
        resume += 1
    return start + _cut(name[resume:], room)


def _word_start(name: Glyphs, index: int) -> int:
    return max((at + 1 for at, glyph in enumerate(name[:index]) if glyph == " "), default=0)


def _shared(name: Glyphs, rival: Glyphs) -> int:
    """How many glyphs they begin with in common."""
    pairs = enumerate(zip(name, rival, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(name), len(rival)))
