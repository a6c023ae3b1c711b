"""The last two cards of an Open War, one above the other, each on its owner's half."""

from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.cards import Card
from bot.engine.rules import FACE_DOWN
from bot.engine.seats import SEATS, Pair, Seat
from bot.engine.views import Step
from bot.ui.art import columns, props, symbols
from bot.ui.art.deck import card_size, face, lay_face
from bot.ui.art.lettering import write
from bot.ui.art.palette import CRIMSON, GOLD, GREEN, INK, PAPER, VIOLET, Cloth, indexed
from bot.ui.art.pen import Pen, fit, stamp, star
from bot.ui.art.props import Spot

WIDTH, HEIGHT = 137, 2 * columns.HEIGHT
_MIDDLE = columns.HEIGHT
_CARD = 72  # wide
_CARD_X, _GUTTER_X = 89, 23
_TO_BACKS, _TO_CARD, _TO_COUNT, _TO_EMBLEM = 44, 75, 81, 114  # from the middle, up or down


class Sign(Enum):
    """What lies between the cards."""

    SWORDS = auto()
    SWORDS_DRAWN_BACK = auto()
    CLASH = auto()
    BOLT = auto()
    STRIKE = auto()


class _Layout(NamedTuple):
    """All that is drawn under the faces. There are few enough to keep."""

    near: Seat
    cloth: Cloth
    winner: Seat | None
    at_war: bool
    torn: Card | None


class Duel(NamedTuple):
    step: Step | None
    counts: Pair[int]
    near: Seat  # whose half is at the bottom

    def poses(self) -> list[tuple[Image.Image, int]]:
        """Each frame with its milliseconds. The first tells everything, and is often alone."""
        step, draw = self.step, self._draw
        if step and step.fallen_ace is not None:
            return [
                (draw(Sign.BOLT, step.fallen_ace), 1800),
                (draw(None), 500),
                (draw(Sign.STRIKE), 120),
            ]
        if step and step.wars and not step.is_settled:
            return [
                (draw(Sign.SWORDS), 1200),
                (draw(Sign.SWORDS_DRAWN_BACK), 260),
                (draw(Sign.CLASH), 200),
            ]
        return [(draw(Sign.SWORDS if step and step.wars else None), 0)]

    def _draw(self, sign: Sign | None, torn: Card | None = None) -> Image.Image:
        step, near = self.step, self.near
        if step is None:
            cloth, picture = GREEN, _opening(near).copy()
        else:
            at_war = step.wars > 0 and not step.is_settled
            cloth = CRIMSON if at_war else GREEN if step.fallen_ace is None else VIOLET
            layout = _Layout(near, cloth, step.winner, at_war, torn)
            picture = _backdrop(layout).copy()
            for seat, card in enumerate(step.cards):
                if card != torn:
                    spot = _spot(layout, seat)
                    lay_face(picture, face(card, _CARD, spot.beaten), spot.x, spot.y)
        for seat, count in enumerate(self.counts):
            lay_face(picture, _count(count, cloth), _GUTTER_X, _y(seat, near, _TO_COUNT))
        if sign:
            drawing, outline = _cut_out(sign)
            corner = _CARD_X - drawing.width // 2, _MIDDLE - drawing.height // 2
            picture.paste(drawing, corner, outline)
        return picture


def _y(seat: Seat, near: Seat, distance: int) -> int:
    """The y that far from the middle, on that player's half."""
    return _MIDDLE + distance if seat == near else _MIDDLE - distance


def _spot(layout: _Layout, seat: Seat) -> Spot:
    beaten = layout.winner not in (None, seat)
    return Spot(_CARD_X, _y(seat, layout.near, _TO_CARD), card_size(_CARD), beaten)


def _ground(near: Seat, cloth: Cloth) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), cloth[9])
    for seat in SEATS:
        stamp(picture, symbols.emblem(seat, 30), _GUTTER_X, _y(seat, near, _TO_EMBLEM))
    return picture


@cache
def _opening(near: Seat) -> Image.Image:
    picture = _ground(near, GREEN)
    for seat in SEATS:
        props.face_down(picture, _CARD, _CARD_X, _y(seat, near, _TO_CARD))
    return indexed(picture)


@lru_cache(maxsize=24)
def _backdrop(layout: _Layout) -> Image.Image:
    picture = _ground(layout.near, layout.cloth)
    for seat in SEATS:
        spot = _spot(layout, seat)
        if spot.beaten and layout.torn is not None:
            props.tear(picture, layout.torn, spot)
        else:
            props.lay(picture, layout.cloth, spot, framed=seat == layout.winner)
        for place in range(FACE_DOWN if layout.at_war else 0):
            props.face_down(picture, 28, _GUTTER_X, _y(seat, layout.near, _TO_BACKS - 11 * place))
    return indexed(picture)


@cache
def _count(count: int, cloth: Cloth) -> Image.Image:
    picture = Image.new("RGB", (38, 28), cloth[9])
    stamp(picture, write(str(count), PAPER, 26, room=36), 19, 14)
    return indexed(picture)


@cache
def _cut_out(sign: Sign) -> tuple[Image.Image, Image.Image]:
    """The sign and its mask. It overlaps the faces, so its edge is ink and not a blend."""
    drawing = _sign(sign)
    picture = Image.new("RGB", drawing.size, INK)
    picture.paste(drawing, mask=drawing)
    return indexed(picture), drawing.getchannel("A").point(lambda alpha: 255 * (alpha > 80), "1")


def _sign(sign: Sign) -> Image.Image:
    match sign:
        case Sign.SWORDS:
            return symbols.swords(62)
        case Sign.SWORDS_DRAWN_BACK:
            return symbols.swords(44)
        case Sign.BOLT:
            return symbols.bolt(60)
        case Sign.CLASH:
            return _burst(symbols.swords(72))
        case Sign.STRIKE:
            return _burst(symbols.bolt(88))


def _burst(drawing: Image.Image) -> Image.Image:
    pen = Pen((-52, -52, 52, 52))
    pen.shape(GOLD, star(50, 26, 10))
    burst = fit(pen.sheet, 92)
    burst.alpha_composite(drawing, (46 - drawing.width // 2, 46 - drawing.height // 2))
    return burst
