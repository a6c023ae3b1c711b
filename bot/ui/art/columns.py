"""A player's cards in Open War: one column a rank, from the 2s to the Aces."""

from collections import Counter
from functools import cache

from PIL import Image, ImageDraw

from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.seats import Seat
from bot.engine.views import Holding
from bot.ui.art.lettering import write
from bot.ui.art.palette import (
    BRONZE,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PAPER,
    SEAT_CLOTHS,
    VIOLET,
    Colour,
    dim,
    indexed,
)
from bot.ui.art.pen import stamp

_PITCH, _MARGIN = 31, 2
_GAP, _HAND, _TRAY = 1, 86, 49  # heights, from the middle outwards
WIDTH, HEIGHT = len(Rank) * _PITCH + 2 * _MARGIN, _GAP + _HAND + _TRAY

# A card's paper and ink. The 2s and the Aces stand out, since the game turns on them.
Look = tuple[Colour, Colour]
_IN_HAND = {Rank.TWO: (VIOLET[13], PAPER), Rank.ACE: (GOLD, INK)}
_WON = {Rank.TWO: (VIOLET[8], dim(PAPER)), Rank.ACE: (BRONZE, INK)}
_PLAIN_IN_HAND, _PLAIN_WON, _FACE_DOWN = (PAPER, INK), (GREEN[8], dim(PAPER)), (NAVY, GOLD)


def columns(seat: Seat, holding: Holding, face_down: Pile, *, near: bool) -> Image.Image:
    """Half the table: the hand towards the middle, and the won pile in a tray at the edge."""
    picture = _ground(seat, near).copy()
    hand_top, tray_top = (_GAP, _GAP + _HAND) if near else (_TRAY, 0)
    hidden = Counter(map(rank_of, face_down))
    for rank, count in Counter(map(rank_of, holding.hand)).items():
        picture.paste(_held(seat, near, rank, count, hidden[rank]), (left_of(rank), hand_top))
    for rank, count in Counter(map(rank_of, holding.won)).items():
        picture.paste(_won(near, rank, count), (left_of(rank), tray_top))
    return picture


def left_of(rank: Rank) -> int:
    return _MARGIN + _PITCH * (rank - Rank.TWO)


@cache
def _ground(seat: Seat, near: bool) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEIGHT), GREEN[0])
    top = _GAP if near else _TRAY
    picture.paste(SEAT_CLOTHS[seat], (0, top, WIDTH, top + _HAND))
    return indexed(picture)


@cache
def _held(seat: Seat, near: bool, rank: Rank, count: int, hidden: int) -> Image.Image:
    looks = [_IN_HAND.get(rank, _PLAIN_IN_HAND)] * (count - hidden) + [_FACE_DOWN] * hidden
    column = Image.new("RGB", (_PITCH, _HAND), SEAT_CLOTHS[seat])
    return _stack(column, near, rank, looks, height=42, spread=13)


@cache
def _won(near: bool, rank: Rank, count: int) -> Image.Image:
    looks = [_WON.get(rank, _PLAIN_WON)] * count
    column = Image.new("RGB", (_PITCH, _TRAY), GREEN[0])
    return _stack(column, near, rank, looks, height=25, spread=7)


def _stack(
    column: Image.Image, near: bool, rank: Rank, looks: list[Look], height: int, spread: int
) -> Image.Image:
    """The top card lies nearest the middle, and an edge of each of the others shows behind it.

    Every shade costs bytes in each picture, so the edges are hard and a figure has one half-tone.
    """
    draw, gap = ImageDraw.Draw(column), column.height - height - 3 * spread
    for place, (paper, _) in reversed(list(enumerate(looks))):
        top = gap * 2 // 3 + place * spread
        top = top if near else column.height - height - top
        box = 0, top - 2, _PITCH - 1, top + height + 1
        draw.rounded_rectangle(box, 4, paper, GREEN[0], width=2)
    paper, ink = looks[0]
    figure = write(rank.symbol, ink, min(26, height - 6), room=_PITCH - 7)
    figure.putalpha(figure.getchannel("A").point(lambda alpha: round(alpha / 255 * 2) * 255 // 2))
    stamp(column, figure, _PITCH / 2, top + height / 2)
    return indexed(column)
