from io import BytesIO
from itertools import groupby
from statistics import mean

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageStat

from bot.engine.cards import DECK, label
from bot.engine.chance import Chance
from bot.engine.game import deal, flip
from bot.engine.rules import DEFAULT_RULES, WAR_COST, Mode
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.views import Step
from bot.ui.art import table, war, warm_up
from bot.ui.art.deck import face, small_face
from bot.ui.art.lettering import write
from bot.ui.art.palette import BLUE, GOLD, NAVY, ORANGE
from tests.ui.art.loops import flashes_a_second, frames_of

CARDS = {label(card): card for card in DECK}


def pair(names):
    return tuple(CARDS[name] for name in names.split())


def settled(names, winner, fought=0, short=False):
    """A round's last step. Its stakes are a jumble, which makes for the largest file."""
    cards = pair(names)
    rest = sorted(set(DECK) - set(cards), key=lambda card: card * 19 % 53)
    paid = WAR_COST * fought
    spoils = (*rest[:paid], cards[HOST]), (*rest[paid : 2 * paid], cards[GUEST])
    return Step(cards, fought + short, winner, spoils)


def opened(step):
    return Image.open(BytesIO(table(step)))


def halves(picture):
    width, height = picture.size
    return picture.crop((0, 0, width // 2, height)), picture.crop((width // 2, 0, width, height))


# Court cards cost the most bytes.
STEPS = {
    "opening": None,
    "host wins": settled("K♠ Q♥", HOST),
    "guest wins": settled("Q♥ K♠", GUEST),
    "Ace takes 2": settled("2♥ A♠", GUEST),
    "short at once": settled("K♠ K♥", HOST, short=True),
    "short in a war": settled("K♠ K♥", GUEST, 5, short=True),
    "draw": settled("K♠ K♥", None, 6, short=True),
    **{f"tie {wars}": Step(pair("K♠ K♥"), wars) for wars in range(1, 7)},
    **{f"war {wars} won": settled("K♠ Q♥", HOST, wars) for wars in range(1, 7)},
}
TIES = {name: step for name, step in STEPS.items() if name.startswith("tie")}
WON = {name: step for name, step in STEPS.items() if step and step.winner is not None}


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_every_kind_of_step_has_one_size_and_fits_the_budget(step):
    assert opened(step).size == (480, 240)
    is_war = step in TIES.values()
    assert opened(step).format == ("GIF" if is_war else "PNG")
    assert len(table(step)) <= (48_000 if is_war else 20_000)


def test_a_flip_averages_under_7700_bytes_with_wars_included():
    game, sizes = deal(DEFAULT_RULES[Mode.CLASSIC], Chance(b"sizes")), []
    while game.outcome is None:
        game = flip(game)
        sizes.append((game.wars > 0, len(table(game.last))))
    still, war = (mean(size for tie, size in sizes if tie == kind) for kind in (False, True))
    assert (16 * still + war) / 17 < 7700  # 3 of the other 51 cards tie


@pytest.mark.parametrize("step", TIES.values(), ids=TIES)
def test_a_war_flashes_at_most_three_times_a_second(step):
    assert flashes_a_second(table(step)) <= 3


@pytest.mark.parametrize("step", TIES.values(), ids=TIES)
def test_a_war_opens_on_how_it_ends_and_never_covers_the_tied_cards(step):
    frames = [picture for picture, _ in frames_of(table(step))]
    assert frames[0].tobytes() == frames[-1].tobytes()
    for seat, spot in war.backdrop(step.wars).cards.items():
        card = face(step.cards[seat], spot.size[0], False).convert("RGB")
        left, top = spot.x - card.width // 2, spot.y - card.height // 2
        for frame in frames:
            assert (
                frame.crop((left, top, left + card.width, top + card.height)).tobytes()
                == card.tobytes()
            )


def test_in_a_war_three_cards_each_go_down_one_by_one():
    def backs(half):
        row = [half.getpixel((x, 226)) == NAVY for x in range(half.width)]
        return sum(is_back for is_back, _ in groupby(row))

    counts = [tuple(map(backs, halves(frame))) for frame, _ in frames_of(table(TIES["tie 1"]))]
    assert [count for count, _ in groupby(counts)] == [(n, n) for n in (3, 0, 1, 2, 3)]


@pytest.mark.parametrize(("fought", "rise"), [(0, 1), (1, 5), (2, 9)])
def test_the_winners_figure_is_the_rise_in_their_tally(fought, rise):
    def gold(picture):
        mask = Image.fromarray((np.asarray(picture.convert("RGB")) == GOLD).all(axis=2))
        return mask.crop(mask.getbbox())

    margin = opened(settled("K♠ Q♥", HOST, fought)).crop((0, 0, 70, 160))
    shown = gold(margin)

    def difference(number):
        figure = (
            write(f"+{number}", GOLD, 36).getchannel("A").convert("1", dither=Image.Dither.NONE)
        )
        return np.mean(np.asarray(figure.resize(shown.size)) != np.asarray(shown))

    assert min(range(1, 19), key=difference) == rise


def test_every_kind_of_step_looks_different():
    assert len({table(step) for step in STEPS.values()}) == len(STEPS)


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_each_side_carries_its_own_emblem(step):
    picture = opened(step).convert("RGB")
    for left, own in ((0, ORANGE), (400, BLUE)):
        margin = picture.crop((left, 0, left + 80, 240))
        areas = {colour: area for area, colour in margin.getcolors()}
        assert max((ORANGE, BLUE), key=lambda colour: areas.get(colour, 0)) == own
        assert areas[own] > 1200


@pytest.mark.parametrize("step", WON.values(), ids=WON)
def test_the_winners_side_is_brighter_in_greyscale(step):
    light = [ImageStat.Stat(half).mean[0] for half in halves(opened(step).convert("L"))]
    assert light[step.winner] > light[1 - step.winner] + 5


@pytest.mark.parametrize("seat", SEATS)
@pytest.mark.parametrize("fought", [1, 6])
def test_every_staked_card_shows_on_its_owners_side(seat, fought):
    step = settled("K♠ Q♥", HOST, fought)
    before = opened(step).convert("RGB")
    for place in range(WAR_COST * fought):
        spoils = [list(stake) for stake in step.spoils]
        spoils[seat][place] = step.cards[seat]
        after = opened(Step(step.cards, step.wars, step.winner, tuple(map(tuple, spoils))))
        changes = halves(ImageChops.difference(before, after.convert("RGB")))
        assert [bool(half.getbbox()) for half in changes] == [side == seat for side in SEATS]


@pytest.mark.parametrize(
    "draw",
    [lambda card: face(card, 100, False), lambda card: small_face(card, (18, 34))],
    ids=["full", "smallest"],
)
def test_no_two_cards_differ_only_in_colour(draw):
    shapes = {draw(card).convert("L").point(lambda grey: grey < 128).tobytes() for card in DECK}
    assert len(shapes) == len(DECK)


def test_a_plain_flip_is_remembered_by_its_cards_and_winner():
    cards = pair("9♣ 4♦")
    assert table(settled("9♣ 4♦", HOST)) is table(Step(cards, 0, HOST))


def test_after_warming_up_a_common_step_draws_no_new_face():
    face.cache_clear()
    warm_up()
    drawn = face.cache_info().misses
    for step in (settled("3♣ J♦", GUEST), Step(pair("5♣ 5♦"), 1), settled("8♠ 6♥", HOST, 1)):
        table(step)
    assert face.cache_info().misses == drawn
