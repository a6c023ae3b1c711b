"""Review and Odds, as players and spectators meet them."""

import json
import re

import pytest

from bot.engine.terms import PICK_SECONDS
from bot.ui import controls


async def play(club, hands, *steps):
    for ranks in steps:
        for who, hand, rank in zip((club.ada, club.bea), hands, ranks.split(), strict=True):
            await club.choose(who, club.now(hand), rank)


async def press_by_id(club, who, message, kind):
    """A button that is not on show, as on a screen that is out of date."""
    ((match_id,),) = club.sql("SELECT id FROM matches")
    result = club.use(who, message, {"custom_id": controls.custom_id(kind(match_id)), "type": 2})
    await club.settle()
    return club.answer(result)


async def lost_in_a_war(club):
    """Ada meets Bea's King with a 4 in a war, and gives up."""
    board, *hands = await club.begin_open()
    await play(club, hands, "10 10", "4 K")
    return await club.resign(club.ada, board), hands


async def test_each_player_gets_their_own_review_in_private(club):
    board, (_, beas_hand) = await lost_in_a_war(club)
    adas = await club.press(club.ada, board, "Review")
    assert adas.is_private
    assert len(adas.attachments) == 1
    assert re.search(r"War, round 1: your `4` cost \d+%\n-# Better: `[KA]`\. It beat", adas.text)
    assert "In a war, play your highest card." in adas.text

    beas = await club.press(club.bea, beas_hand, "Review")
    assert beas.is_private
    assert "Your picks: 100 out of 100" in beas.title
    assert "cost" not in beas.text.replace("No pick cost you much", "")
    assert "Review" in club.now(beas_hand).buttons
    assert club.now(board).payload == board.payload


async def test_a_habit_is_named_with_its_count(club):
    board, *hands = await club.begin_open(rounds=6)
    await play(club, hands, "2 9", "2 J", "3 5", "3 Q", "4 8", "4 10")
    review = await club.press(club.ada, board, "Review")
    assert "Your lowest card: 6 of 6 times" in review.text
    assert "Mix up your picks." in review.text


async def test_a_spectator_gets_no_review(club):
    board, _ = await lost_in_a_war(club)
    answer = await club.press(club.cy, board, "Review")
    assert answer.is_private
    assert "not your game" in answer.text


async def test_there_is_no_help_during_a_game(club):
    board, *hands = await club.begin_open()
    await play(club, hands, "2 9")
    assert "Review" not in club.now(board).buttons + club.now(hands[0]).buttons
    assert (
        "no help during a game"
        in (await press_by_id(club, club.ada, board, controls.ShowReview)).text
    )
    assert (
        "Odds are for a Classic"
        in (await press_by_id(club, club.ada, board, controls.ShowOdds)).text
    )


async def test_a_game_without_picks_has_no_review(club):
    board = await club.defeat(club.ada, club.bea)
    assert (
        "nothing to review" in (await press_by_id(club, club.ada, board, controls.ShowReview)).text
    )


async def test_the_clocks_cards_are_not_held_against_a_player(club):
    board, adas_hand, _ = await club.begin_open(rounds=1)
    await club.choose(club.ada, adas_hand, "Q")
    await club.skip(PICK_SECONDS + 1)
    assert "clock" not in (await club.press(club.ada, board, "Review")).text
    beas = await club.press(club.bea, board, "Review")
    assert "Nothing to score" in beas.title
    assert "Leaves out 1 card played by the clock." in beas.text


async def test_with_pictures_off_the_chart_is_told_in_words(club):
    await club.slash(club.person("Max", manager=True), "war-admin settings", pictures=False)
    board, *hands = await club.begin_open(rounds=2)
    await play(club, hands, "2 A", "Q J")
    review = await club.press(club.ada, board, "Review")
    assert not review.attachments
    assert re.search(r"50% → \d+% → 100%", review.text)


async def test_a_game_stored_by_the_first_release_is_reviewed(club):
    board, _ = await lost_in_a_war(club)
    before = await club.press(club.ada, board, "Review")
    ((snapshot,),) = club.sql("SELECT snapshot FROM matches")
    stored = json.loads(snapshot)
    del stored["match"]["game"]["earlier"], stored["match"]["game"]["by_clock"]
    club.sql("UPDATE matches SET snapshot = ?", json.dumps(stored).encode())
    assert (await club.press(club.ada, board, "Review")).text == before.text


@pytest.mark.parametrize("rounds", [0, 40])
async def test_anyone_sees_odds_that_agree_with_the_board_and_add_up(club, rounds):
    board = await club.begin(rounds=rounds)
    assert "chances are even" in (await club.press(club.cy, board, "Odds")).text
    for _ in range(12):
        board = await club.press(club.ada, board, "Flip")
        page = await club.press(club.cy, board, "Odds")
        chances = re.findall(r"(\d+)% to win", board.text)
        assert page.is_private
        assert re.findall(r"(\d+)% to win", page.text) == chances
        if parts := re.findall(r"` *([+-]?\d+)%`", page.text.replace("−", "-")):
            assert sum(map(int, parts)) == max(map(int, chances))
    assert len(parts) == 5
    assert club.now(board).payload == board.payload


async def test_odds_list_the_cards_that_were_seen_to_be_won(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    shown = re.findall(r"`(\w+)[♣♦♥♠]`", board.text)
    page = await club.press(club.cy, board, "Odds")
    ((mark, held),) = re.findall(r"(🟧|🔵) `(.+)`", page.text)
    assert sorted(held.split()) == sorted(shown)
    assert re.search(f"{mark} .* 27 cards", board.text)
    assert "50 cards are still unseen." in page.text


async def test_odds_pressed_as_the_game_ends_say_so(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    await club.resign(club.ada, board)
    (answer,) = await club.press_together([club.cy], board, "Odds")
    assert "still being played" in answer.text
