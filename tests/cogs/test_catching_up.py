"""A player is charged only for time in which they could have seen the position and answered."""

import asyncio
import re
from datetime import timedelta

import discord
import pytest

from bot.delivery.reply import Reply

WEBHOOK_EDITS = "/webhooks/*/*/messages/*"


def deadline(message):
    return int(re.search(r"<t:(\d+)", message.text)[1])


def seconds_left(club, message):
    return deadline(club.now(message)) - club.env.now().timestamp()


def edits_fail(club):
    club.env.inject_error("PATCH", "*", status=503, times=None)


async def test_a_hand_that_a_stop_left_behind_moves_on_after_the_restart(club):
    board, adas, beas = await club.begin_open()
    await club.choose(club.bea, beas, "5")
    edits_fail(club)
    await club.choose(club.ada, adas, "K")
    await club.wait(20)
    assert club.now(beas).ranks == []
    await club.restart(meanwhile=club.env.backend.faults.clear)
    assert club.now(beas).ranks
    assert club.now(board).round == 2


async def test_a_hand_whose_answer_was_lost_is_reached_by_the_token_before(club):
    _, adas, beas = await club.begin_open()
    club.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/@original", status=404, code=10015)
    with pytest.raises(AssertionError):  # "This interaction failed"
        await club.choose(club.ada, adas, "K")
    await club.choose(club.bea, beas, "5")
    assert club.now(adas).round == 2


async def test_the_clock_waits_while_a_hand_cannot_be_redrawn(club):
    board, adas, beas = await club.begin_open()
    await club.choose(club.bea, beas, "5")
    edits_fail(club)
    await club.choose(club.ada, adas, "K")
    await club.wait(150)
    club.env.backend.faults.clear()
    await club.wait(115)
    assert club.now(board).round == club.now(beas).round == 2
    assert seconds_left(club, board) > 0
    await club.wait(35)
    assert club.now(board).round == 3


async def test_nobody_misses_a_pick_while_their_server_is_unavailable(club):
    board, *_ = await club.begin_open()
    await club.wait(20)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(7 * 60)
    club.bot.get_guild(club.guild.id).unavailable = False
    await club.wait(95)
    assert " vs " not in club.now(board).text
    await club.wait(40)
    assert " vs " in club.now(board).text


async def test_after_downtime_the_board_and_hands_show_the_new_deadline(club):
    messages = await club.begin_open()
    await club.wait(30)
    await club.restart(down_for=600)
    await club.wait(1)
    assert all(85 <= seconds_left(club, each) <= 100 for each in messages)


async def test_a_replaced_hand_says_so_and_refresh_makes_it_the_live_one_again(club):
    board, old, _ = await club.begin_open()
    new = await club.press(club.ada, board, "Pick a card")
    assert "replaced" in club.now(old).text
    assert club.now(old).buttons == ["Refresh"]
    assert (await club.press(club.ada, old, "Refresh")).ranks
    assert "replaced" in club.now(new).text


async def test_a_hand_says_that_it_will_stop_updating_before_its_token_dies(club):
    board = await club.slash(club.ada, "war solo", mode="open")
    hand = await club.press(club.ada, board, "Pick a card")
    await club.skip(13 * 60 + 55)
    assert club.now(hand).ranks
    await club.wait(10)
    assert "stopped updating" in club.now(hand).text
    await club.skip(3600)
    assert (await club.press(club.ada, hand, "Refresh")).ranks


@pytest.mark.parametrize("hours", [-1, 1])
async def test_a_step_of_the_hosts_clock_changes_no_wait(club, monkeypatch, hours):
    auto = await club.press(club.ada, await club.begin(channel=club.new_channel()), "Auto Play")
    board, *_ = await club.begin_open()
    for _ in range(8):
        await club.slash(club.ada, "war challenge", opponent=club.ada)
    true_time = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(hours=hours))
    await club.wait(115)
    assert club.now(auto).round > auto.round + 20
    assert " vs " not in club.now(board).text
    assert "Accept" in (await club.slash(club.ada, "war challenge", club.new_channel())).buttons
    await club.wait(7)
    assert " vs " in club.now(board).text


async def test_a_host_that_slept_loses_nobody_time_and_shows_true_deadlines(club):
    board, adas, _ = await club.begin_open()
    club.env.backend.advance_clock(3600)
    club.bot.app.time._offset -= 3600  # the monotonic clock stands still in sleep
    await club.choose(club.ada, adas, "K")
    await club.wait(2)
    assert 100 < seconds_left(club, board) <= 130
    assert " vs " not in club.now(board).text


async def test_a_press_that_waits_its_turn_draws_the_newest_board(club, monkeypatch):
    board, update, drawn = await club.begin(), Reply._update, []

    async def slowly(reply, screen):
        drawn.append(screen)
        queue = club.bot.app.edits._messages[board.id]
        while queue.presses < 3 and len(drawn) == 1:  # noqa: ASYNC110 (until the others queue up)
            await asyncio.sleep(0)
        await update(reply, screen)

    monkeypatch.setattr(Reply, "_update", slowly)
    flip, auto_play = (
        next(c for c in board.controls if c["label"] == each) for each in ("Flip", "Auto Play")
    )
    for control in (flip, flip, auto_play):
        club.use(club.ada, board, control)
    await club.settle()
    assert drawn[1] == drawn[2] != drawn[0]
    assert "Stop" in club.now(board).buttons


async def test_the_clock_waits_while_the_answer_to_a_pick_hangs(club, monkeypatch):
    board, adas, beas = await club.begin_open()
    await club.choose(club.bea, beas, "5")
    update = Reply._update

    async def hanging(reply, screen):
        await club.bot.app.tasks.sleep(40)
        await update(reply, screen)

    monkeypatch.setattr(Reply, "_update", hanging)
    club.use(club.ada, adas, next(each for each in adas.controls if each["label"] == "K"))
    await club.wait(150)
    assert club.now(board).round == club.now(adas).round == 2


async def test_a_hand_is_put_to_sleep_although_the_other_was_deleted(club):
    boss = club.person("Boss", manager=True)
    await club.slash(boss, "war-admin settings", pick_clock=600)
    _, adas, beas = await club.begin_open()
    await club.choose(club.ada, adas, "K")
    club.env.backend.delete_message(adas.channel_id, adas.id)
    await club.skip(60)
    await club.press(club.bea, beas, "Refresh")
    await club.skip(545)
    await club.skip(240)
    await club.skip(60)
    assert "stopped updating" in club.now(beas).text
