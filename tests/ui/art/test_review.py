from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.coach.picks import Comparison
from bot.coach.review import Review, Tip
from bot.engine.reveal import seat_view
from bot.engine.seats import GUEST, HOST
from bot.ui.art.palette import BLUE, ORANGE, RED
from bot.ui.art.review import review_chart
from tests.engine.tables import OPEN, cards, duel

VIEW = seat_view(duel(OPEN).game, HOST)
PLOT = (0, 0, 420, 320)


def chart(chances, rounds=(), seat=HOST, first_round=1):
    mistakes = (
        Comparison(replace(VIEW, rounds=n - 1), *cards("4♠ K♠"), 0.5, 0.1, 0.1) for n in rounds
    )
    review = Review(first_round, tuple(chances), 0, 50, tuple(mistakes), (), Tip.SAVE)
    return review_chart(review, seat)


def area(png, colour):
    colours = Image.open(BytesIO(png)).convert("RGB").crop(PLOT).getcolors()
    return sum(count for count, found in colours if found == colour)


@pytest.mark.parametrize(
    "chances", [[0.5], [0.5, 0], [0.1, 0.9] * 44, [Random(n).random() for n in range(2000)]]
)
def test_any_game_fits_the_budget(chances):
    assert len(chart(chances, rounds=(1, 1, 1))) <= 20_000


def test_a_lead_is_in_the_leaders_colour_whoever_reads_it():
    for seat, mine, theirs in ((HOST, ORANGE, BLUE), (GUEST, BLUE, ORANGE)):
        png = chart([0.5, 0.8, 1], seat=seat)
        assert area(png, mine) > 1000
        assert area(png, theirs) == 0


@pytest.mark.parametrize("chance", [0, 0.5, 1])
def test_picks_in_one_round_do_not_hide_each_other(chance):
    one, three = (chart([chance] * 9, rounds, first_round=41) for rounds in ([45], [45] * 3))
    assert area(three, RED) > 2.5 * area(one, RED) > 0
