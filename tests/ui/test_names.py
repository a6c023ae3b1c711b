import random

import pytest

from bot.engine.terms import Player
from bot.ui.markup import SHORT_NAME, plain, plain_names, short_names
from bot.ui.shortening import columns, look, shorten_apart

FAMILY = "👨‍👩‍👧‍👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ada", "Fourteen chars"], ["Ada", "Fourteen chars"]),
        (["Maximiliana Featherstone"], ["Maximiliana F…"]),
        (["[Night Owls] Ada", "[Night Owls] Bea"], ["[Night Owl…Ada", "[Night Owl…Bea"]),
        (["The Night Owls Adalheid", "The Night Owls Beatrice"], ["The…Adalheid", "The…Beatrice"]),
        (
            ["Night Owls: Ada the Great", "Night Owls: Bea the Great"],
            ["Nigh…Ada the…", "Nigh…Bea the…"],
        ),
        (["xXx_dragonslayer_1", "xXx_dragonslayer_2"], ["xXx_…slayer_1", "xXx_…slayer_2"]),
        (["東京都立大学附属高等学校"], ["東京都立大学…"]),
        ([FAMILY * 4, SCOTLAND * 4], [FAMILY * 4, SCOTLAND * 4]),
        (["Ada 🇫🇷🇩🇪🇧🇷🇪🇸🇮🇹🇯🇵"], ["Ada 🇫🇷🇩🇪🇧🇷🇪🇸…"]),
        (["e" + "\u0301" * 30], ["e" + "\u0301" * 4]),
    ],
)
def test_a_name_is_cut_between_glyphs_and_keeps_what_tells_it_apart(names, shown):
    assert shorten_apart(names, SHORT_NAME) == shown


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200d", "\u115f\u1160", " \ufe0f", ""]
)
def test_a_name_that_draws_as_nothing_is_still_seen(name):
    assert plain(name) == "?"


def test_namesakes_are_numbered_even_if_they_differ_in_what_is_not_drawn():
    shown = plain_names("Sam", "Sam\u200d", "Sam (2)", "Sam\u3164", "\u2800", "\u3164")
    assert list(map(look, shown)) == ["Sam", "Sam (2)", "Sam (2) (2)", "Sam (3)", "?", "? (2)"]


def test_one_person_shown_twice_is_no_namesake_and_numbers_do_not_follow_the_order():
    elder, younger = Player(1, "Sam"), Player(2, "Sam")
    assert short_names([younger, elder, younger]) == {1: "Sam", 2: "Sam (2)"}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("discord.gg/abc", r"discord\.gg/abc"),
        ("https://a.b", r"https\://a\.b"),
        ("Dr. Who-Else", "Dr. Who-Else"),
        ("- item", r"\- item"),
        ("1. item", r"1\. item"),
        ("שרה", "\u2068שרה\u2069"),
    ],
)
def test_a_name_is_no_link_or_list(name, written):
    assert plain(name) == written


def test_any_names_fit_and_stay_apart():
    rng = random.Random(1)
    parts = ["Night Owls ", "a", "b", " ", "漢", FAMILY, "\u3164", "\u200d", "e\u0301", "…"]
    for _ in range(150):
        clan = "".join(rng.choices(parts, k=4))
        names = [clan + "".join(rng.choices(parts, k=rng.randrange(5))) for _ in range(5)]
        assert all(0 < columns(name) <= SHORT_NAME for name in shorten_apart(names, SHORT_NAME))
        assert len(set(map(look, plain_names(*names, width=SHORT_NAME)))) == len(names)
