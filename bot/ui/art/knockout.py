"""A tournament's bracket. Rounds that are over drop off it until the rest has room for names."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.engine.bracket import FINAL, NOBODY, Bracket, Place, Seed
from bot.ui.art import symbols
from bot.ui.art.felt import WIDTH
from bot.ui.art.lettering import write
from bot.ui.art.names import printable, write_name
from bot.ui.art.palette import GOLD, GREEN, INK, PAPER, RED, mix, reduced
from bot.ui.art.pen import plate, stamp

_ROWS = 16  # more would be too small to read on a phone
_PITCHES = {4: 68, 8: 54, _ROWS: 38}
_MARGIN = 12
# By the number of rows: the plates' width, and where each round's column begins.
# Later rounds have gaps between their plates, so each can tuck into the one before.
_TREES = {4: (252, (0, 276)), 8: (212, (0, 236, 356)), _ROWS: (188, (0, 212, 296, 380))}
_WING_PLATES = {2: 224, 4: 124, 8: 54}  # their width, by the number of columns
_ROOM_FOR_A_NAME, _ROOM_FOR_A_SEED_TOO = 100, 170

_CLOTH, _EMPTY, _LINE = GREEN[5], GREEN[2], GREEN[11]
_FADED = mix(_CLOTH, PAPER, 0.55)
_COLOURS = (_CLOTH, _EMPTY, _LINE, _FADED, GOLD, PAPER, INK, RED)


class _Slot(NamedTuple):
    """Where a place is drawn, by its centre. One of no width is only a junction of lines."""

    x: int
    y: int
    width: int = 0


@lru_cache(maxsize=16)  # most edits of a bracket change only its links
def bracket_chart(bracket: Bracket, names: tuple[str, ...]) -> bytes:
    """`names` are in the order of the seeds."""
    field = _field(bracket)
    rows = min(field, _ROWS)
    pitch = _PITCHES[rows]
    slots = dict(_tree(bracket, rows) if field == rows else _wings(field // rows))
    picture = Image.new("RGB", (WIDTH, rows * pitch + 2 * _MARGIN), _CLOTH)
    _join(picture, bracket, slots)
    survivors, pairings, height = bracket.survivors, bracket.pairings, pitch * 2 // 5 * 2
    for place, (x, y, width) in slots.items():
        if place == FINAL:
            stamp(picture, plate(_EMPTY, 72, 72, 36), x, y)
            stamp(picture, symbols.crown(40), x, y - 2)
        elif width and (seed := bracket.places[place]):
            stamp(picture, _card(seed, names[seed - 1], width, height, seed in survivors), x, y)
        elif width and seed is None:
            stamp(picture, plate(_EMPTY, width, height, 6), x, y)
            if place in pairings:
                stamp(picture, symbols.war_badge(height), x, y)
    # Pillow packs so few colours two to a byte, which a page of lettering needs to stay small.
    reduced(picture, _COLOURS).save(file := BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def _field(bracket: Bracket) -> int:
    """How many places the first round in the picture has."""
    return next(
        2 * len(games)
        for games in bracket.rounds
        if 2 * len(games) <= _ROWS or any(bracket.places[game] is None for game in games)
    )


def _tree(bracket: Bracket, rows: int) -> Iterator[tuple[Place, _Slot]]:
    """A column of names for each round, from left to right. A bye starts in the second."""
    width, lefts = _TREES[rows]
    for depth, left in enumerate(lefts):
        for place, y in _column(rows, rows, depth):
            if depth or NOBODY not in bracket.players(place // 2):
                yield place, _Slot(_MARGIN + left + width // 2, y, width)
    yield FINAL, _Slot(WIDTH - 48, _MARGIN + rows * _PITCHES[rows] // 2)


def _wings(wings: int) -> Iterator[tuple[Place, _Slot]]:
    """Names for one round only, in columns that face each other in pairs."""
    width, span = _WING_PLATES[wings], (WIDTH - _MARGIN) // wings
    depths = _ROWS.bit_length()
    step = (span - width - _MARGIN // 3) / depths
    for wing in range(wings):
        middle, side = _MARGIN // 2 + (wing | 1) * span, 1 if wing % 2 else -1
        for depth in range(depths):
            x = middle + side * round((depths - depth) * step + (0 if depth else width / 2))
            for place, y in _column((wings + wing) * _ROWS, _ROWS, depth):
                yield place, _Slot(x, y, 0 if depth else width)
        yield (wings + wing) // 2, _Slot(middle, _MARGIN + _ROWS * _PITCHES[_ROWS] // 2)


def _column(top: Place, rows: int, depth: int) -> Iterator[tuple[Place, int]]:
    """The places `depth` rounds after the `rows` that begin at `top`, each with its y."""
    pitch = _PITCHES[rows] << depth
    for row in range(rows >> depth):
        huddle = 0 if depth else -3 if row % 2 else 3  # opponents sit closer than neighbours
        yield (top >> depth) + row, _MARGIN + row * pitch + pitch // 2 + huddle


def _join(picture: Image.Image, bracket: Bracket, slots: dict[Place, _Slot]) -> None:
    """A line from each place to the next, in gold where a player has gone that way."""

    def went_on(place: Place) -> bool:
        return bool(bracket.places[place]) and bracket.places[place] == bracket.places[place // 2]

    draw = ImageDraw.Draw(picture)
    for place in sorted(slots, key=went_on):
        if place // 2 in slots and bracket.places[place] != NOBODY:
            start, end = slots[place], slots[place // 2]
            turn = start.x + start.width // 2 + _MARGIN if end.width else end.x
            corners = [(start.x, start.y), (turn, start.y), (turn, end.y), (end.x, end.y)]
            draw.line(corners, GOLD if went_on(place) else _LINE, 3)


def _card(seed: Seed, name: str, width: int, height: int, is_in: bool) -> Image.Image:
    """The seed as a card's index, then the name. A narrow one has room for only one of them."""
    card = plate(PAPER if is_in else _EMPTY, width, height, 6)
    name, left = printable(name) if width >= _ROOM_FOR_A_NAME else "", 6
    if not name or width >= _ROOM_FOR_A_SEED_TOO:
        index = write(str(seed), RED if is_in else _FADED, height * 0.66, room=width - 6)
        x = left if name else (width - index.width) // 2
        _print(card, index, x)
        left += index.width + 6
    if name:
        line = write_name(name, INK if is_in else _FADED, min(height - 6, 36), width - left - 4)
        _print(card, line, left)
    return card


def _print(card: Image.Image, text: Image.Image, left: int) -> None:
    """With hard edges, which cost far fewer bytes and vanish at the size that Discord shows."""
    mask = text.getchannel("A").point(lambda alpha: 255 * (alpha > 110))
    card.paste(text.convert("RGB"), (left, (card.height - text.height) // 2), mask)
