from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import groupby
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot.engine.recap import Recap
from bot.engine.seats import GUEST, HOST
from bot.engine.views import Step
from bot.ui.art import rating_chart, recap_chart, table
from bot.ui.art.palette import BLUE, GOLD, ORANGE, PAPER

LAST = Step((47, 41), 0, HOST)
PLOT = (80, 0, 490, 320)
UNDER_THE_LEVEL = (100, 134, 440, 230)
WAR_LANE = (0, 246, 490, 286)


def recap(*held):
    return Recap(bytes((26, *held)), (2, 2))


def area(png, colour, box=PLOT):
    colours = Image.open(BytesIO(png)).convert("RGB").crop(box).getcolors()
    return sum(count for count, found in colours if found == colour)


GAMES = {
    "no rounds": recap(),
    "one round": recap(27),
    "level draw": recap(26),
    "all in one war": recap(52),
    "ten rounds": recap(25, 24, 29, 30, 29, 20, 19, 18, 13, 12),
    "wildest unthinned": recap(*[1, 51] * 44),
    "noise": recap(*Random(1).choices([*range(1, 9), *range(44, 52)], k=89)),
    "3,000 rounds": recap(*Random(2).choices(range(1, 52), k=2999), 0),
}
RATINGS = {
    "flat": [1000, 1000],
    "a point up": [1000, 1001],
    "below zero": [1000, -40],
    "wild": Random(3).choices(range(400, 2400), k=51),
    "zigzag": [990, 1010] * 25,
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("step", [LAST, None], ids=["last flip", "no flip"])
def test_a_recap_has_the_shape_of_the_table_and_fits_the_budget(game, step):
    png = recap_chart(game, step)
    chart, board = (Image.open(BytesIO(each)) for each in (png, table(None)))
    assert chart.width / chart.height == board.width / board.height
    assert len(png) <= 20_000


@pytest.mark.parametrize(
    ("held", "leader", "trailer"), [((27, 28), ORANGE, BLUE), ((25, 24), BLUE, ORANGE)]
)
def test_the_lead_is_filled_in_the_leaders_colour(held, leader, trailer):
    png = recap_chart(recap(*held), None)
    assert area(png, leader) > 10_000
    assert area(png, trailer) == 0


def test_only_wars_are_marked():
    assert area(recap_chart(recap(27, 28, 29), None), GOLD, WAR_LANE) == 0
    assert area(recap_chart(recap(27, 32, 33), None), GOLD, WAR_LANE) > 0


def test_thinning_a_long_game_keeps_every_brief_lead():
    held = [29, 30] * 1500
    for number, count in ((401, 25), (1234, 22), (1777, 24), (2500, 25)):
        held[number] = count
    chart = Image.open(BytesIO(recap_chart(recap(*held), None))).convert("RGB")
    is_line = (np.asarray(chart.crop(UNDER_THE_LEVEL)) == PAPER).all(axis=2).any(axis=0)
    assert sum(dips for dips, _ in groupby(is_line)) == 4


def test_each_end_of_the_axis_says_whose_cards_it_counts():
    png, top, bottom = recap_chart(recap(), None), (0, 0, 80, 60), (0, 200, 80, 260)
    assert area(png, ORANGE, top) > 400
    assert area(png, BLUE, bottom) > 400


@pytest.mark.parametrize("winner", [HOST, GUEST, None])
def test_the_crown_is_the_winners_whoever_leads_or_took_the_last_flip(winner):
    png = recap_chart(recap(27, 28), LAST, winner)
    crowned = [area(png, GOLD, (492, top, 640, top + 160)) > 300 for top in (0, 160)]
    assert crowned == [winner == HOST, winner == GUEST]


def test_a_rating_stands_under_a_star():
    assert area(rating_chart([1000, 1000]), GOLD, (492, 0, 640, 70)) > 500


def test_the_last_flip_is_shown():
    game = GAMES["ten rounds"]
    assert recap_chart(game, LAST) != recap_chart(game, Step((46, 41), 0, HOST))


@pytest.mark.parametrize("ratings", RATINGS.values(), ids=RATINGS)
def test_a_rating_chart_draws_its_line_within_the_budget(ratings):
    png = rating_chart(ratings)
    assert Image.open(BytesIO(png)).size == (640, 200)
    assert area(png, GOLD) > 1000
    assert len(png) <= 20_000


def test_charts_drawn_at_once_match_those_drawn_alone():
    games = [*GAMES.values()] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(recap_chart, games, [LAST] * len(games)))
    assert together == [recap_chart(game, LAST) for game in games]
