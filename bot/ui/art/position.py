"""An Open War at a glance: the last two cards, and every other card by owner and rank."""

from functools import lru_cache

from PIL import Image

from bot.engine.cards import Pile
from bot.engine.seats import Pair, Seat, other
from bot.engine.views import Holding, Step
from bot.ui.art import duel
from bot.ui.art.columns import HEIGHT, WIDTH, columns
from bot.ui.art.gif import Frame, loop
from bot.ui.art.palette import indexed, png

# Twice the size at which a phone shows it. Most steps draw it twice, so every pixel counts.
_BLANK = indexed(Image.new("RGB", (duel.WIDTH + WIDTH, duel.HEIGHT)))
_COMPRESSION = 3  # a third less time than the usual level, for a file a fifth larger


# Each position is sent again when somebody picks. This many take about 5 MB.
@lru_cache(maxsize=512)
def position(
    last: Step | None, counts: Pair[int], holdings: Pair[Holding], near: Seat, face_down: Pile
) -> bytes:
    """The table from the `near` seat, which alone may have its face-down cards marked.

    A war and an ambushed Ace are GIF loops, and the rest PNG.
    """
    far, table = other(near), _BLANK.copy()
    table.paste(columns(far, holdings[far], (), near=False), (duel.WIDTH, 0))
    table.paste(columns(near, holdings[near], face_down, near=True), (duel.WIDTH, HEIGHT))
    frames = []
    for pose, milliseconds in duel.Duel(last, counts, near).poses():
        table.paste(pose)
        frames.append(Frame(table.copy(), milliseconds))
    return loop(frames) if len(frames) > 1 else png(table, _COMPRESSION)
