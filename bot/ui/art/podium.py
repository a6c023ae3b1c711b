"""The top three of a leaderboard, as an Ace, a King and a Queen on their steps."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.engine.cards import DECK, Rank, Suit, rank_of, suit_of
from bot.engine.rules import Mode
from bot.ui.art.deck import card_size, face, lay_face
from bot.ui.art.felt import felt
from bot.ui.art.lettering import write
from bot.ui.art.names import printable, write_name
from bot.ui.art.palette import BRONZE, GOLD, GREEN, INK, PAPER, STEEL, VIOLET, Colour, mix, png
from bot.ui.art.pen import plate, stamp
from bot.ui.art.props import Spot, lay

_WIDTH, _HEIGHT = 640, 264
_MIDDLE = _WIDTH // 2
_STEP_WIDTH = 200
_CARD = card_size(84)
_CLOTHS = {Mode.CLASSIC: GREEN, Mode.OPEN: VIOLET}
_CENTRES = _MIDDLE, _MIDDLE - _STEP_WIDTH - 6, _MIDDLE + _STEP_WIDTH + 6
_SUITS = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS


class _Tier(NamedTuple):
    rank: Rank
    metal: Colour
    height: int


_TIERS = {
    1: _Tier(Rank.ACE, GOLD, 128),
    2: _Tier(Rank.KING, mix(STEEL, PAPER, 0.4), 104),
    3: _Tier(Rank.QUEEN, mix(BRONZE, PAPER, 0.3), 88),
}


class Medallist(NamedTuple):
    place: int
    name: str
    figure: str


class Podium(NamedTuple):
    mode: Mode
    caption: str
    medallists: tuple[Medallist, ...]  # up to three, best first


@lru_cache(maxsize=32)
def podiums(*games: Podium) -> bytes:
    """One above the other."""
    picture = Image.new("RGB", (_WIDTH, _HEIGHT * len(games)))
    for index, game in enumerate(games):
        picture.paste(_podium(game), (0, index * _HEIGHT))
    # Names on three metals need shades that the table's palette lacks.
    return png(picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))


def _podium(game: Podium) -> Image.Image:
    picture = _stage(game.mode, tuple(each.place for each in game.medallists)).copy()
    if caption := printable(game.caption):
        words = write_name(caption, PAPER, 24, 240)
        stamp(picture, words, 14 + words.width / 2, 21)
    for medallist, x in zip(game.medallists, _CENTRES, strict=False):
        _inscribe(picture, medallist, x, _HEIGHT - _TIERS[medallist.place].height // 2 + 4)
    return picture


@lru_cache(maxsize=8)
def _stage(mode: Mode, places: tuple[int, ...]) -> Image.Image:
    """Equal places stand equally high."""
    picture = felt(_CLOTHS[mode], (_MIDDLE, 80), drama=1, size=(_WIDTH, _HEIGHT))
    for place, x, suit in zip(places, _CENTRES, _SUITS, strict=False):
        rank, metal, height = _TIERS[place]
        spot = Spot(x, _HEIGHT - height - _CARD[1] // 2, _CARD)
        card = next(each for each in DECK if (rank_of(each), suit_of(each)) == (rank, suit))
        lay(picture, _CLOTHS[mode], spot)
        lay_face(picture, face(card, _CARD[0], False).convert("RGB"), x, spot.y)
        for colour, drop in ((mix(metal, PAPER, 0.6), 0), (metal, 7)):
            stamp(picture, plate(colour, _STEP_WIDTH, 2 * height, 10), x, _HEIGHT + drop)
    return picture


def _inscribe(picture: Image.Image, medallist: Medallist, x: int, y: int) -> None:
    """A name that the font cannot spell gives way to its place, by which the text lists it."""
    room = _STEP_WIDTH - 16
    name = printable(medallist.name) or f"#{medallist.place}"
    stamp(picture, write_name(name, INK, min(32, 330 // len(name)), room), x, y - 20)
    stamp(picture, write(medallist.figure, INK, 26, room), x, y + 19)
