"""Changed minds, rematches and several games at once: a control does what it said."""

import pytest

from bot.store.timers import TimerKind
from bot.ui.controls import Control


@pytest.fixture
def boss(club):
    return club.person("Boss", manager=True)


@pytest.mark.parametrize("by", ["ada", "bea"])
async def test_a_challenge_with_other_rules_replaces_the_older(club, by):
    older = await club.slash(club.ada, "war challenge", opponent=club.bea)
    host, guest = (club.ada, club.bea) if by == "ada" else (club.bea, club.ada)
    newer = await club.slash(host, "war challenge", opponent=guest, rounds=30)
    assert "A newer challenge took its place" in club.now(older).text
    assert "of 30" in (await club.press(guest, newer, "Accept")).title


async def test_a_refused_challenge_leaves_the_older_one_standing(club):
    older = await club.slash(club.ada, "war challenge", opponent=club.bea)
    await club.slash(club.ada, "war challenge", opponent=club.bea, mode="classic", pace="slow")
    assert "Accept" in club.now(older).buttons


async def test_the_second_rematch_starts_the_game_with_the_hand_open(club):
    result = await club.defeat(club.ada, club.bea, mode="open")
    invitation = await club.press(club.ada, result, "Rematch")
    hand = await club.press(club.bea, result, "Rematch")
    assert hand.is_private
    assert hand.ranks
    assert "Pick a card" in club.now(invitation).buttons


async def test_rematch_keeps_what_was_chosen_and_takes_the_rest_from_todays_house_rules(club, boss):
    await club.slash(boss, "war-admin settings", mode="classic", rounds=77)
    result = await club.defeat(club.ada, club.bea, ending="six_cards", ranked=False)
    await club.slash(boss, "war-admin settings", mode="classic", rounds=88)
    invitation = (await club.press(club.bea, result, "Rematch")).text
    assert "88 rounds" in invitation
    assert "Six cards" in invitation
    assert "Unranked" in invitation
    assert club.sql("SELECT * FROM standings") == []


async def test_the_user_menu_challenges(club):
    sent = await club.ada.context_menu(club.channel, "Challenge to War", club.bea)
    assert "Flip" in (await club.press(club.bea, club.answer(sent), "Accept")).buttons
    assert club.pings() == [club.bea.id]


async def test_auto_play_starts_again_at_the_speed_that_it_stopped_at(club):
    board = await club.press(club.ada, await club.begin(), "Auto Play")
    for label in ("4×", "Stop", "Auto Play"):
        board = await club.press(club.ada, board, label)
    assert [each["label"] for each in board.controls if each["style"] == 3] == ["4×"]


async def test_leaving_before_the_first_card_is_not_called_resigning(club):
    question = await club.press(club.ada, await club.begin(), "Resign")
    assert "won't count" in (await club.press(club.ada, question, "Yes")).text


async def test_board_and_resign_ask_which_of_several_games_and_name_it(club):
    solo = await club.slash(club.ada, "war solo", mode="open")
    duel = await club.press(club.ada, await club.begin(), "Flip")
    question = await club.slash(club.ada, "war board")
    assert question.is_private
    assert (
        "`1` Classic War · You vs **Bea** · Round 1\n`2` Open War · You vs Computer"
        in question.text
    )
    assert (await club.press(club.ada, question, "2")).text == solo.text
    question = await club.press(club.ada, await club.slash(club.ada, "war resign"), "1")
    assert "You vs **Bea**" in question.text
    assert "You vs **Bea**" in (await club.press(club.ada, question, "Yes")).text
    assert club.now(duel).is_over


async def test_the_board_cannot_be_moved_without_end_and_the_old_one_still_opens_a_hand(club):
    first, *_ = await club.begin_open()
    moves = [await club.slash(club.ada, "war board") for _ in range(4)]
    assert [each.is_private for each in moves] == [False, False, False, True]
    (hand,) = await club.press_together([club.bea], first, "Pick a card")
    assert hand.is_private
    assert hand.ranks


async def test_end_prefers_a_game_in_play_and_names_what_it_would_end(club, boss):
    invitation = await club.slash(club.cy, "war challenge", opponent=club.bea)
    await club.begin(channel=club.new_channel())
    question = await club.slash(boss, "war-admin end", member=club.bea)
    assert "Classic War · **Ada** vs **Bea** · Round 1" in question.text
    await club.press(boss, question, "Yes")
    question = await club.slash(boss, "war-admin end", member=club.bea)
    assert "Close this invitation?" in question.text
    await club.press(club.bea, invitation, "Accept")
    assert "accepted since" in (await club.press(boss, question, "Yes")).text
    assert not club.now(invitation).is_over


@pytest.mark.parametrize(("chat", "lines"), [(False, 0), (True, 1)])
async def test_a_buried_result_gets_one_quiet_line_with_a_link(club, chat, lines):
    board = await club.press(club.ada, await club.begin(), "Flip")
    if chat:
        await club.cy.send(club.channel, "lunch?")
    await club.resign(club.bea, board)
    await club.restart()
    said = [each.text for each in club.public_messages()[1:] if "Ada wins" in each.text]
    assert len(said) == lines
    assert all(str(board.id) in each for each in said)
    assert club.pings() == [club.bea.id]


async def test_every_control_and_timer_has_a_handler(club):
    assert set(club.bot.app.router.handlers) == {*Control.__subclasses__(), *TimerKind}
