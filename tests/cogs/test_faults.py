"""Discord misbehaving. What needs real time or real HTTP is in tests/process."""

import pytest

from bot.delivery.reply import Reply

WEBHOOK_EDITS, BOT_EDITS = "/webhooks/*/*/messages/*", "/channels/*/messages/*"


async def auto_play(club, channel=None):
    return await club.press(club.ada, await club.begin(channel=channel), "Auto Play")


def fail(club, path, status, code, times=None):
    club.env.inject_error("PATCH", path, status=status, code=code, times=times)


async def calls_during(club, seconds):
    before = len(club.env.http_requests)
    await club.wait(seconds)
    return len(club.env.http_requests) - before


async def test_a_deleted_board_is_tried_once_by_each_route_and_comes_back_on_request(club):
    board, other = await auto_play(club), await auto_play(club, club.new_channel())
    club.env.backend.delete_message(board.channel_id, board.id)
    assert await calls_during(club, 20) == 2 + 10
    assert club.now(other).round > other.round
    again = await club.slash(club.bea, "war board")
    assert (await club.press(club.bea, again, "Flip")).round > board.round


async def test_hands_go_on_without_a_board_and_say_how_to_get_it_back(club):
    board, adas, beas = await club.begin_open()
    club.env.backend.delete_message(board.channel_id, board.id)
    await club.choose(club.ada, adas, "K")
    hand = await club.choose(club.bea, beas, "3")
    assert hand.ranks
    assert "/war board" in hand.text


async def test_a_token_that_dies_early_is_dropped_for_the_bots_own(club):
    board = await auto_play(club)
    fail(club, WEBHOOK_EDITS, 401, 50027)
    assert await calls_during(club, 6) == 1 + 3
    assert club.now(board).round > board.round


async def test_a_passing_outage_is_retried(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    fail(club, WEBHOOK_EDITS, 503, 0, times=2)
    await club.resign(club.bea, board)
    await club.wait(15)
    assert club.now(board).is_over


async def test_an_endless_outage_plays_nothing_unseen_and_the_board_catches_up_after_it(club):
    board = await auto_play(club)
    fail(club, WEBHOOK_EDITS, 503, 0)
    await club.wait(100)
    assert await calls_during(club, 60) == 4
    club.env.backend.faults.clear()
    while club.now(board).text == board.text:
        await club.wait(1)
    assert club.now(board).round <= board.round + 1


async def test_a_locked_thread_pauses_the_game_until_someone_presses(club):
    board = await auto_play(club, club.new_thread())
    for route in (WEBHOOK_EDITS, BOT_EDITS):
        fail(club, route, 400, 160005, times=1)
    assert await calls_during(club, 20) == 2
    await club.press(club.ada, await club.press(club.ada, board, "Stop"), "Auto Play")
    assert await calls_during(club, 4) == 2


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_deleted_place_voids_only_its_own_games(club, kind):
    place = club.new_channel() if kind == "channel" else club.new_thread()
    await auto_play(club, place)
    elsewhere = await club.begin()
    club.env.backend.delete_channel(place.id)
    await club.wait(4)
    reason = "json_extract(CAST(snapshot AS TEXT), '$.match.outcome.reason')"
    assert club.sql(f"SELECT {reason} FROM matches ORDER BY id") == [("channel_deleted",), (None,)]
    assert (await club.press(club.ada, elsewhere, "Flip")).round == 1


async def test_a_channel_deleted_unnoticed_is_found_out_by_the_next_edit(club):
    await auto_play(club)
    fail(club, "*", 404, 10003)
    await club.wait(10)
    assert await calls_during(club, 10) == 0
    assert club.sql("SELECT phase FROM matches") == [("over",)]


@pytest.mark.parametrize(
    ("permission", "name"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("embed_links", "Embed Links"),
    ],
)
async def test_a_missing_permission_is_named_and_the_game_goes_on(club, permission, name):
    board = await club.begin()
    club.deny(**{permission: True})
    flipped = await club.press(club.ada, board, "Flip")
    assert f"**{name}**" in flipped.payload["content"]
    club.deny()
    assert not (await club.press(club.ada, board, "Flip")).payload["content"]


async def test_losing_access_during_auto_play_pauses_it(club):
    board = await auto_play(club)
    fail(club, WEBHOOK_EDITS, 401, 50027)
    fail(club, BOT_EDITS, 403, 50001)
    assert await calls_during(club, 20) == 2
    assert "Flip" in (await club.press(club.ada, board, "Stop")).buttons


async def test_names_are_left_out_when_automod_objects(club):
    board = await auto_play(club)
    fail(club, WEBHOOK_EDITS, 400, 200000, times=1)
    await club.wait(2)
    assert "Player 1" in club.now(board).text
    assert "Ada" not in club.now(board).text


async def test_an_answer_that_automod_blocks_is_explained(club):
    club.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=200000)
    assert "AutoMod" in (await club.slash(club.ada, "war leaderboard")).text


async def test_a_game_whose_first_post_automod_blocks_starts_without_names(club):
    club.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=200000)
    board = await club.slash(club.ada, "war solo")
    assert "Player 1" in board.text
    assert " vs " in (await club.press(club.ada, board, "Flip")).text


async def test_a_press_whose_answer_automod_blocks_is_acknowledged_and_shown(club):
    board = await club.begin()
    club.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=200000)
    result = club.use(club.ada, board, board.controls[0])
    await club.settle()
    assert result.acknowledged
    assert " vs " in club.now(board).text


async def test_a_board_catches_up_with_the_next_pick_after_a_long_outage(club):
    board, adas, beas = await club.begin_open()
    fail(club, WEBHOOK_EDITS, 503, 0)
    await club.choose(club.ada, adas)
    await club.bot.get_shard(0).disconnect()
    await club.wait(270)
    await club.bot.get_shard(0).reconnect()
    club.env.backend.faults.clear()
    await club.choose(club.bea, beas, "K")
    await club.wait(15)
    assert club.now(board).round == 2


async def test_a_result_that_a_stop_cut_short_is_shown_after_the_restart(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    fail(club, WEBHOOK_EDITS, 503, 0)
    assert not (await club.resign(club.bea, board)).is_over
    await club.restart(down_for=3600)
    assert club.now(board).is_over


async def test_removal_while_offline_voids_that_servers_games_too(club):
    await club.press(club.ada, await club.begin(), "Flip")
    await club.restart(meanwhile=lambda: club.env.backend.guilds.pop(club.guild.id))
    await club.skip(700)
    assert club.sql("SELECT phase FROM matches") == [("over",)]
    assert club.sql("SELECT * FROM results") == []


async def test_removing_the_bot_voids_that_servers_games(club):
    await auto_play(club)
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(10)
    assert await calls_during(club, 10) == 0
    assert club.sql("SELECT phase FROM matches") == [("over",)]
    assert club.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("snapshot", [b"", b"{", b'{"match": 1}', b"\xff\xfe", 7])
@pytest.mark.parametrize("found_by", ["press", "clock", "challenge"])
async def test_an_unreadable_game_is_set_aside_and_stops_nothing(
    unruly_club, caplog, snapshot, found_by
):
    club = unruly_club
    broken = await club.begin()
    club.sql("UPDATE matches SET snapshot = ?", snapshot)
    healthy = await club.begin(club.cy, club.person("Di"))
    if found_by == "press":
        assert "no longer available" in (await club.press(club.ada, broken, "Flip")).text
    elif found_by == "clock":
        await club.skip(601)
        assert club.now(healthy).is_over
    assert "Flip" in (await club.begin()).buttons
    assert caplog.text.count("has been set aside") == 1
    assert club.sql("SELECT snapshot FROM matches WHERE phase = 'unreadable'") == [(snapshot,)]


async def test_a_game_can_be_played_when_every_answer_runs_late(club, monkeypatch):
    on_time = Reply.__aenter__

    async def late(reply):
        await (await on_time(reply)).defer()
        return reply

    monkeypatch.setattr(Reply, "__aenter__", late)
    challenge = await club.ada.slash(club.channel, "war challenge", opponent=club.bea, mode="open")
    invitation = club.answer(challenge)
    assert challenge.followups
    assert not invitation.is_private
    assert club.pings() == [club.bea.id]
    board = await club.press(club.bea, invitation, "Accept")
    adas, beas = [await club.press(who, board, "Pick a card") for who in (club.ada, club.bea)]
    assert adas.is_private
    await club.choose(club.ada, adas, "K")
    await club.choose(club.bea, beas, "3")
    assert [club.now(each).round for each in (board, adas, beas)] == [2, 2, 2]
    assert (await club.slash(club.cy, "war board")).is_private
