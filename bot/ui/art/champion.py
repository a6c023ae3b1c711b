"""The champion's picture: a cup among the Aces, over a ribbon that bears the name."""

from PIL import Image, ImageOps

from bot.engine.cards import DECK, Card, Suit, suit_of
from bot.ui.art import symbols
from bot.ui.art.deck import blank, card_size, face
from bot.ui.art.felt import WIDTH, felt
from bot.ui.art.names import printable, write_name
from bot.ui.art.palette import (
    BRONZE,
    GOLD,
    INK,
    PAPER,
    PARCHMENT,
    RED,
    STEEL,
    VIOLET,
    mix,
    png,
    reduced,
)
from bot.ui.art.pen import Pen, both, fit, mirror, stamp, star, trace, whole

_MIDDLE = WIDTH // 2
_RIBBON = 268
# Each Ace's distance from the middle, its y and its tilt, from the back to the front.
_FAN = {
    Suit.CLUBS: (-222, 168, 24),
    Suit.DIAMONDS: (-142, 142, 11),
    Suit.HEARTS: (142, 142, -11),
    Suit.SPADES: (222, 168, -24),
}
_COLOURS = (
    *(VIOLET[4], VIOLET[10], GOLD, BRONZE, INK, PAPER, PARCHMENT, RED, STEEL),
    *(mix(PAPER, INK, 0.55), mix(PAPER, RED, 0.5), mix(INK, RED, 0.5)),
)
_SPARKS = ((282, 42, 13), (214, 26, 8), (132, 30, 11), (300, 110, 7), (298, 214, 9))


def champion_picture(seed: int, name: str) -> bytes:
    picture = felt(VIOLET, (_MIDDLE, 130), drama=2)
    aces = {suit_of(ace): ace for ace in DECK[-len(Suit) :]}
    for suit, (across, y, turn) in _FAN.items():
        stamp(picture, _tilted(aces[suit], turn), _MIDDLE + across, y)
    stamp(picture, fit(_cup(), 320), _MIDDLE, 160)
    stamp(picture, symbols.crown(58), _MIDDLE, 34)
    stamp(picture, symbols.swords(74), _MIDDLE, 122)
    stamp(picture, write_name(printable(name) or f"#{seed}", PAPER, 52, 440), _MIDDLE, _RIBBON)
    return png(reduced(picture, _COLOURS))


def _tilted(ace: Card, turn: int) -> Image.Image:
    width, height = size = card_size(108)
    card = blank((width + 4, height + 4), INK)
    card.alpha_composite(blank(size), (2, 2))
    printed = face(ace, width, False).convert("RGB")
    card.paste(printed, ((card.width - printed.width) // 2, (card.height - printed.height) // 2))
    return ImageOps.expand(card, 2).rotate(turn, Image.Resampling.BICUBIC, expand=True)


def _cup() -> Image.Image:
    pen = Pen((-320, 0, 320, 320))
    for x, y, size in _SPARKS:
        spark = [(x + across, y + down) for across, down in star(size, size / 3, 4)]
        pen.fill(GOLD, spark, mirror(spark))
    handles = both("M58 92 C116 74 108 150 40 166")
    pen.line(INK, 17, *handles)
    pen.line(GOLD, 11, *handles)
    pen.shape(GOLD, whole("M0 180 L13 180 Q9 212 42 222 L42 240 L0 240"), edge=3)
    pen.shape(GOLD, whole("M0 76 L66 76 C68 140 48 182 0 188"), edge=3)
    pen.fill(BRONZE, trace("M56 84 L64 84 C65 140 46 178 8 185 C42 166 56 130 56 84"))
    pen.line(PAPER, 5, trace("M-54 94 Q-54 130 -42 152"))
    pen.shape(GOLD, whole("M0 68 L72 68 L72 81 L0 81"), edge=3)
    pen.beads(RED, 37, (0, 124))
    pen.shape(RED, *both("M210 252 L298 252 L274 282 L298 312 L210 312"), edge=3)
    pen.fill(INK, *both("M210 300 L236 300 L210 313"))
    pen.shape(RED, whole("M0 232 L236 232 L236 302 L0 302"), edge=3)
    pen.line(GOLD, 2, trace("M-232 239 L232 239"), trace("M-232 295 L232 295"))
    return pen.sheet
