"""The picture of one step of Classic War: its backdrop, with the cards' faces pasted in."""

from functools import cache

from PIL import Image

from bot.engine.cards import DECK, Card
from bot.engine.rules import WAR_COST
from bot.engine.seats import SEATS, Pair, Seat
from bot.engine.views import Step
from bot.ui.art import backdrops, gif, war
from bot.ui.art.backdrops import Backdrop, RoundEnd
from bot.ui.art.deck import face, lay_face, small_face
from bot.ui.art.palette import png


def table(step: Step | None) -> bytes:
    """The table after that step, or before the first. A war is a GIF, and the rest are PNGs."""
    if step is None:
        return _opening()
    if not step.wars:
        return _plain_flip(step.cards, step.winner)
    if step.is_settled:
        return png(_settled(step))  # these hardly ever repeat
    first_frame = _first_tie if step.wars == 1 else _tie
    return first_frame(step.cards, step.wars) + war.motion(step.wars)


def warm_up() -> None:
    """Draw the parts of every common picture ahead of time. Rare ones wait for their first use."""
    _opening()
    war.motion(1)
    common = [backdrops.settled(RoundEnd(seat, wars)) for seat in SEATS for wars in (0, 1)]
    for backdrop in (war.backdrop(1), *common):
        for card in DECK:
            for spot in backdrop.cards.values():
                face(card, spot.size[0], spot.beaten)
            for spots in backdrop.spoils.values():
                small_face(card, spots[0].size)


@cache
def _opening() -> bytes:
    return png(backdrops.opening().picture)


@cache  # 2,496 pairs, at about 6 kB each
def _plain_flip(cards: Pair[Card], winner: Seat | None) -> bytes:
    return png(_settled(Step(cards, 0, winner)))


def _tie(cards: Pair[Card], wars: int) -> bytes:
    return gif.head(gif.Frame(_dealt(war.backdrop(wars), Step(cards, wars)), war.FIRST_FRAME))


_first_tie = cache(_tie)  # 156 pairs; a second tie in one round is too rare to keep


def _settled(step: Step) -> Image.Image:
    fought = max(map(len, step.spoils)) // WAR_COST
    return _dealt(backdrops.settled(RoundEnd(step.winner, fought, step.is_tie)), step)


def _dealt(backdrop: Backdrop, step: Step) -> Image.Image:
    picture = backdrop.picture.copy()
    for seat, spot in backdrop.cards.items():
        lay_face(picture, face(step.cards[seat], spot.size[0], spot.beaten), spot.x, spot.y)
    for seat, spots in backdrop.spoils.items():
        # The stake's last card is the deciding one, which is already shown large.
        for card, spot in zip(step.spoils[seat], spots, strict=False):
            lay_face(picture, small_face(card, spot.size), spot.x, spot.y)
    return picture
