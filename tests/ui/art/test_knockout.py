from io import BytesIO
from random import Random
from string import ascii_letters

import pytest
from PIL import Image

from bot.engine.bracket import draw, record
from bot.engine.outcome import Outcome, Reason
from bot.ui.art.champion import champion_picture
from bot.ui.art.knockout import bracket_chart
from bot.ui.art.palette import PAPER


def long_names(count):
    rng = Random(count)
    return tuple("".join(rng.choices(ascii_letters, k=32)) for _ in range(count))


def after(games, size):
    bracket = draw(size)
    for _ in range(games):
        bracket = record(bracket, bracket.pairings[0], Outcome(Reason.RESIGNED, 0))
    return bracket


def area(png, colour):
    return dict(map(reversed, Image.open(BytesIO(png)).convert("RGB").getcolors()))[colour]


@pytest.mark.parametrize(
    ("size", "games"), [(3, 0), (13, 6), (32, 8), (64, 16), (128, 32), (128, 126)]
)
def test_a_bracket_fits_the_budget_with_the_longest_names(size, games):
    assert len(bracket_chart(after(games, size), long_names(size))) <= 20_000


def test_a_loser_fades():
    names = long_names(32)
    before, now = (area(bracket_chart(after(games, 32), names), PAPER) for games in (0, 8))
    assert now / before == pytest.approx(24 / 32, abs=0.02)


def test_a_name_that_the_font_lacks_leaves_its_seed():
    unnamed = bracket_chart(draw(3), ("Ada", "Bea", ""))
    assert bracket_chart(draw(3), ("Ada", "Bea", "山田太郎")) == unnamed
    assert bracket_chart(draw(3), ("Ada", "Bea", "Юля")) != unnamed
    assert champion_picture(7, "محمد") == champion_picture(1, "#7")


def test_the_champions_picture_fits_the_budget():
    assert len(champion_picture(1, *long_names(1))) <= 20_000
