"""What every chart is made of: a dark ground, ruled lines and a smooth trace."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.engine.seats import Seat, other
from bot.ui.art.felt import WIDTH
from bot.ui.art.lettering import write
from bot.ui.art.palette import GREEN, PAPER, SEAT_COLOURS, SLATE, mix
from bot.ui.art.pen import Path, Point, plate, stamp

_FAINT = mix(GREEN[7], PAPER, 2 / 3)
_STRETCHES = 45  # of a long game; more would blur into a band on a phone
_PANEL = 492  # where the plot's ground ends and the figures begin


class Plot(NamedTuple):
    """A rectangle of the picture, and the data that it spans."""

    left: int
    top: int
    right: int
    bottom: int
    last: int
    low: int
    high: int

    def point(self, index: int, value: float) -> Point:
        x = self.left + (self.right - self.left) * index / self.last
        share = (value - self.low) / (self.high - self.low)
        return x, self.bottom - (self.bottom - self.top) * share


def ground(height: int, panel: int = _PANEL) -> Image.Image:
    """Dark cloth for the plot, lighter for the figures on its right."""
    picture = Image.new("RGB", (WIDTH, height), SLATE)
    picture.paste(GREEN[5], (panel, 0, WIDTH, height))
    return picture


def rule(picture: Image.Image, plot: Plot, value: int, label: str) -> None:
    y = round(plot.point(0, value)[1])
    picture.paste(GREEN[8], (plot.left, y - 1, plot.right, y + 1))
    figure = write(label, _FAINT, 22)
    stamp(picture, figure, plot.left - 14 - figure.width / 2, y)


def number_rounds(picture: Image.Image, plot: Plot, first: int, last: int) -> None:
    """The first, middle and last round, along the foot of the picture."""
    for number in sorted({first, (first + last) // 2, last}):
        x, _ = plot.point(number - first, 0)
        stamp(picture, write(str(number), _FAINT, 22), x, picture.height - 18)


def mask(picture: Image.Image, path: Path, stroke: int = 0) -> Image.Image:
    """The path's smooth outline: filled, or drawn as a line `stroke` wide."""
    zoom = 3
    width = ceil(max(x for x, _ in path)) + stroke
    sheet = Image.new("L", (width * zoom, picture.height * zoom))
    draw, points = ImageDraw.Draw(sheet), [(x * zoom, y * zoom) for x, y in path]
    if stroke:
        draw.line(points, 255, stroke * zoom)
        for point in points:
            draw.circle(point, (stroke * zoom - 1) / 2, 255)
    else:
        draw.polygon(points, 255)
    return sheet.reduce(zoom)


def draw_lead(picture: Image.Image, plot: Plot, values: Sequence[float], upper: Seat) -> None:
    """The line, over ground in the leader's colour."""
    rounds = _turning_points(values)
    line = [plot.point(number, values[number]) for number in rounds]
    level = round((plot.top + plot.bottom) / 2)
    area = mask(picture, [(plot.left, level), *line, (line[-1][0], level)])
    for seat, top, bottom in ((upper, 0, level), (other(upper), level, picture.height)):
        box = (0, top, area.width, bottom)
        picture.paste(SEAT_COLOURS[seat], box, area.crop(box))
    picture.paste(PAPER, (0, 0), mask(picture, line, stroke=4 if len(rounds) == len(values) else 3))
    stamp(picture, plate(PAPER, 16, 16, 8), *line[-1])


def _turning_points(values: Sequence[float]) -> list[int]:
    """The rounds to draw: each stretch's best for either player, so that no lead goes missing."""
    stride = ceil(len(values) / _STRETCHES)
    rounds = {0, len(values) - 1}
    for start in range(0, len(values), stride):
        stretch = values[start : start + stride]
        rounds |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    return sorted(rounds)
