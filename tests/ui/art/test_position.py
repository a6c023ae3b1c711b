from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.engine.cards import Rank, rank_of
from bot.engine.chance import Chance
from bot.engine.game import step
from bot.engine.reveal import seat_view, table_view
from bot.engine.seats import GUEST, HOST
from bot.ui.art import columns, duel
from bot.ui.art.palette import GOLD, NAVY, VIOLET
from bot.ui.art.position import position
from tests.engine import tables
from tests.engine.tables import OPEN, played, seated
from tests.ui.art.loops import flashes_a_second, frames_of

DEALT = tables.duel(OPEN).game
LOOPS = {"war": played(DEALT, "9♥ 9♠"), "ambush": played(DEALT, "2♥ A♠")}


def drawn(game, seat=HOST):
    play, face_down = table_view(seated(game)).play, seat_view(game, seat).face_down
    return position(play.last, play.counts, play.holdings, seat, face_down)


def area_of(colour, file, rank, *, near):
    """How many pixels of that colour are in the rank's column, on one half of the table."""
    left = duel.WIDTH + columns.left_of(rank)
    top = columns.HEIGHT * near
    column = Image.open(BytesIO(file)).crop((left + 2, top, left + 28, top + columns.HEIGHT))
    return {each: n for n, each in column.convert("RGB").getcolors()}.get(colour, 0)


def test_each_ace_and_two_in_hand_shows_on_its_owners_half():
    game = played(DEALT, "A♥ 2♠", "A♦ 5♠")
    for seat, host_is_near in ((HOST, True), (GUEST, False)):
        aces, twos = (
            [area_of(colour, drawn(game, seat), rank, near=host_is_near ^ n) for n in (0, 1)]
            for colour, rank in ((GOLD, Rank.ACE), (VIOLET[13], Rank.TWO))
        )
        assert aces[HOST] == 0 < aces[GUEST]
        assert twos[HOST] > twos[GUEST] > 0


def test_only_the_viewers_own_face_down_cards_are_marked():
    war = LOOPS["war"]
    for seat in (HOST, GUEST):
        file, hidden = drawn(war, seat), set(map(rank_of, war.sides[seat].face_down))
        assert {rank for rank in Rank if area_of(NAVY, file, rank, near=True) > 100} == hidden
        assert all(area_of(NAVY, file, rank, near=False) < 100 for rank in Rank)


def test_other_face_down_cards_across_the_table_change_no_byte():
    war = LOOPS["war"]
    redealt = played(replace(DEALT, chance=Chance(bytes(16))), "9♥ 9♠")
    twin = replace(war, sides=(war.sides[HOST], redealt.sides[GUEST]))
    seen = drawn(war, HOST)
    position.cache_clear()
    assert drawn(twin, HOST) == seen
    assert drawn(twin, GUEST) != drawn(war, GUEST)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_rests_on_its_first_frame_and_does_not_flash(name):
    gif = drawn(LOOPS[name])
    first, *rest = (milliseconds for _, milliseconds in frames_of(gif))
    assert first > sum(rest) > 0
    assert flashes_a_second(gif) <= 3


def test_whole_games_stay_within_their_bytes():
    random, files = Random(0), []
    for seat in (HOST, GUEST):
        game = DEALT
        while game.steps < 52 and not game.outcome:
            game = step(game, tuple(random.choice(side.hand) for side in game.sides))
            files.append(drawn(game, seat))
    assert all(len(file) <= (48_000 if file.startswith(b"GIF") else 20_000) for file in files)
    assert sum(map(len, files)) / len(files) < 10_500


def test_a_position_is_drawn_once():
    assert drawn(played(DEALT, "K♥ 4♠")) is drawn(played(DEALT, "K♥ 4♠"))
