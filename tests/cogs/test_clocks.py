import re

import pytest

DAY = 24 * 3600


def reasons(club):
    query = "SELECT json_extract(CAST(snapshot AS TEXT), '$.match.outcome.reason') FROM matches"
    return [reason for (reason,) in club.sql(query)]


async def test_an_invitation_expires_when_it_says_it_will(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert int(re.search(r"<t:(\d+):R>", invitation.text)[1]) == club.env.now().timestamp() + 300
    await club.wait(299)
    assert "Accept" in club.now(invitation).buttons
    await club.wait(2)
    assert "not accepted in time" in club.now(invitation).text
    (late,) = await club.press_together([club.bea], invitation, "Accept")
    assert late.buttons == ["Challenge again"]


async def test_an_abandoned_game_is_played_out_and_counts_once(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    await club.skip(599)
    assert not club.now(board).is_over
    await club.wait(5)
    assert "played itself out" in club.now(board).text
    assert club.sql("SELECT verdict FROM results ORDER BY 1") == [("loss",), ("win",)]
    assert "Flip" in (await club.begin()).buttons


async def test_a_game_in_which_nothing_was_flipped_is_void(club):
    board = await club.begin()
    await club.skip(601)
    assert club.now(board).title == "No result"
    assert reasons(club) == ["abandoned"]


async def test_only_a_step_winds_the_clock(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    await club.skip(400)
    await club.press(club.ada, board, "Resign")
    await club.slash(club.ada, "war board")
    await club.skip(201)
    assert club.public_messages()[-1].is_over


async def test_a_player_who_left_is_played_for_pinged_once_and_forfeits(club):
    board, adas, _ = await club.begin_open()
    club.guild.remove_member(club.bea)
    for _ in range(2):
        await club.choose(club.ada, club.now(adas))
        await club.skip(121)
        assert "**Bea** ran out of time" in club.now(board).text
    await club.choose(club.ada, club.now(adas))
    await club.skip(121)
    await club.restart()
    await club.skip(121)
    assert "**Bea** missed three picks" in club.now(board).text
    assert club.pings() == [club.bea.id, club.bea.id]  # the invitation, and one reminder


async def test_picking_again_forgives_missed_picks(club):
    board, adas, beas = await club.begin_open()
    for present in (False, False, True, False, False):
        await club.choose(club.ada, club.now(adas))
        await (club.choose(club.bea, club.now(beas)) if present else club.skip(121))
    assert not club.now(board).is_over


async def test_a_game_that_both_players_leave_is_void(club):
    board, *_ = await club.begin_open()
    for _ in range(3):
        await club.skip(121)
    assert club.now(board).title == "No result"
    assert club.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("mode", ["classic", "open"])
async def test_a_solo_game_waits_a_week(club, mode):
    board = await club.slash(club.ada, "war solo", mode=mode)
    await club.skip(7 * DAY - 5)
    assert club.now(board).text == board.text
    await club.wait(10)
    assert club.now(board).title == "No result"


async def test_time_that_the_bot_was_down_is_charged_to_nobody(club):
    board, *_ = await club.begin_open()
    await club.wait(60)
    await club.restart(down_for=DAY)
    await club.wait(55)
    assert club.now(board).round == 1
    await club.wait(20)
    assert "ran out of time" in club.now(board).text


async def test_time_without_a_gateway_is_charged_to_nobody(club):
    invitation = await club.slash(club.ada, "war challenge")
    shard = club.bot.get_shard(0)
    await shard.disconnect()
    await club.wait(400)
    await shard.reconnect()
    await club.wait(280)
    assert "Accept" in club.now(invitation).buttons
    await club.wait(40)
    assert reasons(club) == ["expired"]


async def test_a_finished_game_is_deleted_after_thirty_days_and_its_result_stays(club):
    result = await club.defeat(club.ada, club.bea)
    await club.skip(30 * DAY + 1)
    assert club.sql("SELECT * FROM matches") == []
    assert "no longer available" in (await club.press(club.ada, result, "Rematch")).text
    assert "1–0` Ada" in (await club.slash(club.cy, "war leaderboard")).text
