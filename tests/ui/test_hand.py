import re
from random import Random

import pytest
from discord import ButtonStyle
from msgspec.structs import replace

from bot.engine.cards import Rank, rank_of
from bot.engine.chance import Chance
from bot.engine.match import play, time_out
from bot.engine.moves import Pick, Resign
from bot.engine.rules import DEFAULT_RULES, Mode
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.terms import Pace
from bot.ui.language import CATALOGUES
from bot.ui.shortening import columns
from tests.engine.tables import duel, played, seated, stacked
from tests.ui.matches import board_of, buttons, drawn, hand_of, labels, on_terms

RULES = DEFAULT_RULES[Mode.OPEN]
DEALT = duel(RULES).game
KEYS = [rank.symbol for rank in Rank]
PHONE_LINE = 38  # columns that an embed shows at 390 px


def after(*pairs):
    return seated(played(DEALT, *pairs))


def picked(match, seat, rank):
    return play(match, seat, Pick(match.game.steps, rank))


def missed_by_host(match):
    return time_out(picked(match, GUEST, rank_of(match.game.sides[GUEST].hand[0])))


def states():
    """Every kind of line that a hand can show, and a whole game of ordinary ones."""
    yield from (after("2♥ A♠"), after("9♥ 9♠"), after("9♥ 9♠", "10♥ 10♠"))
    yield seated(played(stacked("K♥", "Q♠", held=1, rules=RULES), "K♥ Q♠"))
    yield after("A♥ 2♠", "10♥ 10♠")
    yield (missed := missed_by_host(after()))
    yield missed_by_host(missed)
    random, match = Random(1), after()
    while not match.outcome:
        for seat in SEATS:
            yield match
            match = picked(match, seat, rank_of(random.choice(match.game.sides[seat].hand)))


STATES = [*states()]


def lit(screen):
    return [each.label for each in buttons(screen)[:13] if not each.disabled]


def width(line):
    shown = re.sub(r"[*`]", "", re.sub(r"<t:\d+:R>", "in 30 seconds", line))
    return (
        columns(shown) + len(re.findall(r"[\u0400-\u04ff]", shown)) / 7
    )  # Cyrillic letters are wider


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("pictures", [True, False])
def test_the_keys_and_the_lines_above_them_are_the_same_in_every_state(pace, pictures):
    hands = [hand_of(on_terms(each, pace=pace), pictures=pictures) for each in STATES]
    assert {tuple(labels(each)) for each in hands} == {(*KEYS, "Refresh", "List")}
    assert len({each.embed.text.count("\n") for each in hands}) == 1
    assert len({buttons(each)[13].control for each in hands}) == 1


@pytest.mark.parametrize("locale", ["en-US", *sorted(CATALOGUES)])
def test_no_line_is_long_enough_to_wrap_and_push_the_keys_down(locale):
    hands = [hand_of(on_terms(m, pace=Pace.SLOW), seat, locale) for m in STATES for seat in SEATS]
    hands.append(hand_of(after(), locale=locale, too_late=True))
    lines = {line for each in hands for line in each.embed.text.splitlines()}
    assert {line for line in lines if width(line) > PHONE_LINE} == set()


def test_only_ranks_in_hand_can_be_tapped():
    assert lit(hand_of(after("K♥ 3♠", "K♦ 4♠"))) == [key for key in KEYS if key != "K"]


def test_while_waiting_every_key_is_grey_and_the_pick_is_marked():
    waiting = hand_of(picked(after(), HOST, Rank.QUEEN))
    assert lit(waiting) == []
    assert [each.label for each in buttons(waiting) if each.style is ButtonStyle.success] == ["Q"]


@pytest.mark.parametrize("pictures", [True, False])
def test_a_pending_pick_and_face_down_cards_show_to_nobody_else(pictures):
    war = after("9♥ 9♠")
    redealt = played(replace(DEALT, chance=Chance(bytes(16))), "9♥ 9♠").sides[HOST]
    twin = seated(replace(war.game, sides=(redealt, war.game.sides[GUEST])))
    matches = picked(war, HOST, Rank.TWO), picked(twin, HOST, Rank.ACE)
    assert all(each.picks[HOST] is not None for each in matches)
    for screen_of in (
        lambda match: board_of(match, pictures=pictures),
        lambda match: hand_of(match, GUEST, pictures=pictures),
        lambda match: hand_of(match, GUEST, pictures=pictures, as_list=True),
    ):
        first, second = map(screen_of, matches)
        assert first == second
        assert not pictures or drawn(first) == drawn(second)
    assert drawn(hand_of(war)) != drawn(hand_of(twin))


def test_each_player_is_told_the_last_step_from_their_own_side():
    assert "Your `K♥` takes `4♠`." in hand_of(after("K♥ 4♠")).embed.text
    assert "`K♥` takes your `4♠`." in hand_of(after("K♥ 4♠"), GUEST).embed.text


def test_both_players_are_told_of_a_missed_pick_and_a_second_reads_differently():
    once = missed_by_host(after())
    twice = missed_by_host(once)
    assert "your card was random" in hand_of(once).embed.text
    assert "Miss one more and you forfeit" in hand_of(twice).embed.text
    assert "opponent missed a pick" in hand_of(once, GUEST).embed.text
    assert "opponent missed again" in hand_of(twice, GUEST).embed.text
    assert "One more miss forfeits" not in board_of(once).embed.text
    assert "**Ada** ran out of time again. One more miss forfeits" in board_of(twice).embed.text


def test_picking_up_the_won_pile_is_announced_to_everyone():
    match = seated(played(stacked("K♥", "Q♠", held=1, rules=RULES), "K♥ Q♠"))
    assert "You picked up your won pile" in hand_of(match).embed.text
    assert "They picked up their won pile" in hand_of(match, GUEST).embed.text
    assert "**Ada** picks up their won pile" in board_of(match).embed.text


def test_a_slow_hand_shows_the_steps_that_passed_while_its_player_was_away():
    match = missed_by_host(missed_by_host(on_terms(after("K♥ 4♠"), pace=Pace.SLOW)))
    text = hand_of(match).embed.text
    assert "Before that: `K♥ 4♠`" in text
    assert len(re.findall("[♣♦♥♠]", text)) == 6


def test_without_pictures_a_table_counts_every_card_by_rank():
    table = hand_of(after("2♥ A♠", "10♥ K♠"), pictures=False).embed.text.splitlines()[-5:]
    assert table == [
        "🔵 `· · · · · · · · 1  · · 1 ·` won",
        "🔵 `2 2 2 2 2 2 2 2 2  2 2 1 1`",
        "🃏 `2 3 4 5 6 7 8 9 10 J Q K A`",
        "🟧 `1 2 2 2 2 2 2 2 1  2 2 2 2`",
        "🟧 `1 · · · · · · · ·  · · · 1` won",
    ]


def test_the_list_has_a_menu_and_both_hands_in_words():
    listed = hand_of(after("2♥ A♠"), as_list=True)
    (menu,), row = listed.rows
    assert [each.label for each in menu.options[:2]] == ["2 ×1", "3 ×2"]
    assert [each.label for each in row] == ["Refresh", "Keypad"]
    assert "Won pile: `2 A`" in listed.embed.text
    assert "Q Q K K A`" in listed.embed.text


def test_the_finished_hand_gives_the_final_count_and_what_to_do_next():
    over = play(after("K♥ 4♠"), GUEST, Resign())
    finished = hand_of(over)
    assert finished.embed.title == "🏆 Ada wins"
    assert "**Ada** · 27 cards" in finished.embed.text
    assert labels(finished) == ["Review", "Rematch"]
    assert labels(hand_of(on_terms(over, tournament_id=1))) == ["Review"]
