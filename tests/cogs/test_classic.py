import re
from hashlib import sha256

import pytest


async def flip_to_the_end(club, board):
    while not board.is_over:
        board = await club.press(club.ada, board, "Flip")
    return board


async def test_a_game_runs_from_challenge_to_leaderboard_in_one_message(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea, rounds=26)
    assert invitation.buttons == ["Accept", "Decline", "Rules"]
    assert "26 rounds" in invitation.text
    assert "**Ranked**" in invitation.text

    board = await club.press(club.bea, invitation, "Accept")
    assert board.buttons == ["Flip", "Auto Play", "Odds", "Resign"]
    assert board.text.count("26 cards") == 2

    result = await flip_to_the_end(club, board)
    winner = re.fullmatch(r"🏆 (Ada|Bea) wins", result.title)[1]
    assert f"Round 26 · **{winner}** holds more cards" in result.text
    assert [message.id for message in club.public_messages()] == [invitation.id]
    assert club.pings() == [club.bea.id]
    assert f"1–0` {winner} 🥇" in (await club.slash(club.cy, "war leaderboard")).text


async def test_a_flip_is_one_call_with_a_described_picture(club):
    board = await club.begin()
    before = len(club.env.http_requests)
    board = await club.press(club.bea, board, "Flip")
    assert len(club.env.http_requests) == before + 1
    host, guest = re.search(r"`(.+)` vs `(.+)`", board.text).groups()
    (picture,) = board.attachments
    assert picture["description"] == f"{host} on the left against {guest} on the right"


async def test_a_tie_stops_on_the_war_and_the_next_flip_fights_it(club):
    board = await club.begin()
    while "War!" not in board.title:
        board = await club.press(club.ada, board, "Flip")
    assert "The next flip takes **all 10**" in board.text
    assert "Face down" not in board.text
    settled = await club.press(club.ada, board, "Flip")
    assert settled.round == board.round
    assert "takes all 10 cards" in settled.text
    assert re.search(r"Face down: `\S+ \S+ \S+` vs `\S+ \S+ \S+`", settled.text)
    assert settled.text.count("\n") == board.text.count("\n")


async def test_presses_on_the_same_flip_play_one_step(club):
    board = await club.begin()
    board = await club.press(club.ada, board, "Flip")
    await club.press_together([club.ada, club.bea] * 3, board, "Flip")
    assert club.now(board).round == board.round + 1


async def test_a_flip_on_the_picture_before_redraws_and_plays_nothing(club):
    stale = await club.begin()
    current = await club.press(club.ada, stale, "Flip")
    await club.wait(5)
    (redrawn,) = await club.press_together([club.bea], stale, "Flip")
    assert redrawn.text == current.text


async def test_a_board_that_never_looks_different_can_still_be_played(club):
    stale = await club.begin()
    first = await club.press(club.ada, stale, "Flip")
    await club.skip(11)
    (second,) = await club.press_together([club.ada], stale, "Flip")
    assert second.round == first.round + 1


async def test_the_slower_of_two_flippers_is_heard_and_plays_no_second_step(club):
    dealt = await club.begin()
    flipped = await club.press(club.ada, dealt, "Flip")
    assert flipped.controls[0]["custom_id"] == dealt.controls[0]["custom_id"]
    club.env.backend.advance_clock(0.15)
    (same,) = await club.press_together([club.bea], flipped, "Flip")  # as Discord delivers it
    assert same.text == flipped.text
    assert (await club.press(club.bea, same, "Flip")).text != flipped.text


async def test_the_same_buttons_work_after_a_restart(club):
    board = await club.press(club.ada, await club.begin(rounds=5), "Flip")
    await club.restart()
    assert (await club.press(club.bea, board, "Flip")).round == board.round + 1


async def test_a_thread_keeps_its_own_game(club):
    board = await club.begin()
    in_thread = await club.begin(channel=club.new_thread(), rounds=3)
    assert (await flip_to_the_end(club, in_thread)).is_over
    assert club.now(board).text == board.text


async def test_resigning_asks_first_and_counts_once(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    question = await club.press(club.bea, board, "Resign")
    assert question.is_private
    assert not club.now(board).is_over
    await club.press_together([club.bea] * 2, question, "Yes, resign")
    assert club.now(board).title == "🏆 Ada wins"
    assert "**Bea** resigned" in club.now(board).text
    assert "1–0` Ada" in (await club.slash(club.cy, "war leaderboard")).text


async def test_cancelling_a_resignation_leaves_the_game_on(club):
    board = await club.begin()
    answer = await club.press(club.ada, await club.slash(club.ada, "war resign"), "Cancel")
    assert "Nothing changed" in answer.text
    assert "Flip" in club.now(board).buttons


async def test_a_game_given_up_before_its_first_step_is_void(club):
    result = await club.resign(club.bea, await club.begin())
    assert result.title == "No result"
    assert "Ada" not in (await club.slash(club.cy, "war leaderboard")).text


async def test_rematch_posts_a_fresh_invitation_with_the_same_rules(club):
    result = await club.resign(club.ada, await club.begin(rounds=7, ending="six_cards"))
    invitation = await club.press(club.bea, result, "Rematch")
    assert invitation.id != result.id
    assert "Bea challenges Ada" in invitation.title
    assert "7 rounds" in invitation.text
    assert "Six cards" in invitation.text
    again = await club.press(club.ada, result, "Rematch")
    assert again.is_private
    assert str(invitation.id) in again.text


async def test_board_moves_the_game_down_and_retires_the_old_message(club):
    old = await club.press(club.ada, await club.begin(), "Flip")
    new = await club.slash(club.bea, "war board")
    assert new.text == old.text
    assert str(new.id) in club.now(old).text
    assert not club.now(old).controls
    await club.press_together([club.ada], old, "Flip")
    assert not club.now(old).controls
    assert (await club.press(club.ada, new, "Flip")).round == old.round + 1


async def test_verify_reveals_to_anyone_what_the_invitation_promised(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea, rounds=2)
    fingerprint = invitation.footer.split()[-1]
    board = await club.press(club.bea, invitation, "Accept")
    accept_id = max(club.env.backend.interactions)
    proof = await club.press(club.cy, await flip_to_the_end(club, board), "Verify")
    assert proof.is_private
    shown, secret, salt = re.findall(r"[0-9a-f]{8,}", proof.text)
    assert sha256(bytes.fromhex(secret)).hexdigest()[:32] == shown == fingerprint
    assert int(salt) == accept_id


@pytest.mark.parametrize("why", ["permission", "setting"])
async def test_a_whole_game_runs_in_text(club, why):
    if why == "permission":
        club.deny(attach_files=True)
    else:
        await club.slash(club.person("Max", manager=True), "war-admin settings", pictures=False)
    board = await club.begin(rounds=3)
    while not board.is_over:
        board = await club.press(club.ada, board, "Flip")
        assert " vs " in board.text
        assert not board.attachments
        assert "image" not in board.embed


async def test_a_resignation_promised_to_be_free_asks_again_once_it_would_count(club):
    board = await club.begin()
    question = await club.press(club.ada, board, "Resign")
    assert "won't count" in question.text
    await club.press(club.bea, board, "Flip")
    assert "counts as a loss" in (await club.press(club.ada, question, "Yes")).text
    assert not club.now(board).is_over
    await club.press(club.ada, question, "Yes")
    assert club.now(board).title == "🏆 Bea wins"


async def test_a_one_round_game_starts_like_any_other(club):
    assert "Expires" in (await club.begin(rounds=1)).text
