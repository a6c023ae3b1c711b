"""Lays screens side by side."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

_GAP = 16
_BACKDROP = "#1e1f22"
_CAPTION_HEIGHT = 56
_SCREENS_A_SHEET = 5


def side_by_side(screens: Sequence[Image.Image]) -> Image.Image:
    """One panel a screen, all as tall as the tallest."""
    width, height = screens[0].width, max(screen.height for screen in screens) + 2 * _GAP
    row = Image.new("RGB", (len(screens) * (width + _GAP) - _GAP, height), _BACKDROP)
    for place, screen in enumerate(screens):
        panel = Image.new("RGB", (width, height), screen.getpixel((0, screen.height - 1)))
        panel.paste(screen, (0, _GAP))
        row.paste(panel, (place * (width + _GAP), 0))
    return row


def contact_sheets(shots: Mapping[str, Image.Image]) -> list[Image.Image]:
    screens = [_captioned(name, screen) for name, screen in shots.items()]
    return [
        side_by_side(screens[first : first + _SCREENS_A_SHEET])
        for first in range(0, len(screens), _SCREENS_A_SHEET)
    ]


def _captioned(name: str, screen: Image.Image) -> Image.Image:
    framed = Image.new("RGB", (screen.width, screen.height + _CAPTION_HEIGHT), _BACKDROP)
    ImageDraw.Draw(framed).text((_GAP, 8), name, "white", font_size=32)
    framed.paste(screen, (0, _CAPTION_HEIGHT))
    return framed
