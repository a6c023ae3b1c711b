import pytest
from simcord.builders import UserHandle


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_the_computer_answers_each_pick_and_only_stats_remember(club, level):
    board = await club.slash(club.ada, "war solo", mode="open", level=level, rounds=5)
    assert f"Open War · {level.title()}" in board.text
    hand = await club.press(club.ada, board, "Pick a card")
    while hand.ranks:
        hand = await club.choose(club.ada, hand)
    assert club.now(board).is_over
    record = "1–0" if "Ada wins" in hand.title else "0–1"
    assert f"{level.title()} {record}" in (await club.slash(club.ada, "war stats")).text
    assert "Ada" not in (await club.slash(club.bea, "war leaderboard")).text


async def test_challenging_the_bot_starts_a_solo_game(club):
    me = UserHandle(club.env, club.env.backend.bot_user)
    board = await club.slash(club.ada, "war challenge", opponent=me)
    assert board.buttons == ["Flip", "Auto Play", "Odds", "Resign", "Restart"]
    assert club.pings() == []


async def test_naming_a_level_means_open_war(club):
    assert "Pick a card" in (await club.slash(club.ada, "war solo", level="hard")).buttons


async def test_one_press_skips_to_the_end_and_rematch_starts_at_once(club):
    board = await club.press(club.ada, await club.slash(club.ada, "war solo"), "Auto Play")
    result = await club.press(club.ada, board, "Skip")
    assert "Flip" in (await club.press(club.ada, result, "Rematch")).buttons


async def test_restart_asks_first_deals_again_once_and_records_nothing(club):
    board = await club.slash(club.ada, "war solo", mode="open")
    hand = await club.choose(club.ada, await club.press(club.ada, board, "Pick a card"), "K")
    question = await club.press(club.ada, board, "Restart")
    assert question.is_private
    assert club.now(hand).text == hand.text
    assert "dealt again" in (await club.press(club.ada, question, "Yes, restart")).text
    fresh = club.now(board)
    assert " vs " not in fresh.text
    assert club.now(hand).round == 1
    await club.press_together([club.ada], question, "Yes, restart")
    assert club.now(board).text == fresh.text
    assert "No games here yet" in (await club.slash(club.ada, "war stats")).text


async def test_restart_before_the_first_card_needs_no_question(club):
    board = await club.slash(club.ada, "war solo")
    fresh = await club.press(club.ada, board, "Restart")
    assert fresh.id == board.id
    assert fresh.text != board.text


async def test_a_resign_question_left_open_does_not_resign_the_next_deal(club):
    board = await club.press(club.ada, await club.slash(club.ada, "war solo"), "Flip")
    question = await club.press(club.ada, board, "Resign")
    await club.press(club.ada, await club.press(club.ada, board, "Restart"), "Yes")
    await club.press(club.ada, board, "Flip")
    assert "dealt again since" in (await club.press(club.ada, question, "Yes")).text
    assert not club.now(board).is_over


async def test_solo_works_in_the_bots_own_dm_where_a_challenge_explains_itself(club):
    user = club.ada.user
    assert "/war solo" in club.answer(await user.slash("war challenge")).text
    board = club.answer(await user.slash("war solo", rounds=1))
    while not board.is_over:
        board = await club.press(user, board, "Flip")
    assert "Classic War" in club.answer(await user.slash("war stats")).text
    assert "Classic War" not in (await club.slash(club.ada, "war stats")).text
