"""A tournament is never stuck, and nobody plays or is pinged twice."""

import re

import pytest

from bot.delivery.incoming import made_at
from tests.knockout import Knockout


def deadline(message):
    return int(re.search(r"<t:(\d+)", message.text)[1])


async def forget(club, who):
    question = await club.press(who, await club.slash(who, "war privacy"), "Delete my data")
    await club.press(who, question, "Yes")
    await club.wait(1)


async def test_downtime_is_charged_to_nobody(club):
    knockout = await Knockout.open(club)
    await club.restart(down_for=3600)
    await club.wait(2)
    assert "Join" in knockout.bracket.buttons
    await club.skip(602)
    (call,) = knockout.calls
    await club.restart(down_for=3600)
    await club.wait(2)
    assert [each.id for each in knockout.calls] == [call.id]
    await knockout.play_out()
    await club.restart()
    assert (len(knockout.announcements), len(club.pings())) == (1, 5)


async def test_a_start_set_days_ahead_is_not_put_off_by_earlier_downtime(club):
    knockout = await Knockout.open(club, starts_in=24 * 60)
    await club.restart(down_for=3600)
    await club.skip(23 * 3600 + 2)
    assert knockout.calls


async def test_a_call_that_cannot_be_posted_yet_gets_its_three_minutes_when_it_is(club):
    knockout = await Knockout.open(club)
    club.env.inject_error("POST", "/channels/*/messages", status=500)
    await club.press(club.ada, knockout.notice, "Start")
    assert not knockout.calls
    await club.restart(down_for=3600)
    (call,) = knockout.calls
    assert deadline(call) - made_at(call.id) == pytest.approx(180, abs=3)
    assert len(knockout.threads) == 1


async def test_a_deleted_bracket_stops_nothing_and_can_be_posted_again(club):
    knockout = await Knockout.start(club)
    club.env.backend.delete_message(club.channel.id, knockout.notice.id)
    knockout.notice = await club.slash(club.bea, "war tournament")
    assert "Semi-finals" in knockout.bracket.title
    club.env.backend.delete_message(club.channel.id, knockout.notice.id)
    await knockout.play_out()
    assert len(knockout.announcements) == 1


async def test_a_buried_sign_up_can_be_brought_down(club):
    knockout = await Knockout.open(club, 2)
    offer, old = await club.slash(club.cy, "war tournament"), knockout.notice
    knockout.notice = await club.press(club.cy, offer, "Post it again")
    assert str(knockout.notice.id) in club.now(old).text
    await club.press_together([club.cy], old, "Join")
    assert "**3 players**" in knockout.bracket.text
    assert not club.now(old).buttons
    await club.press(club.cy, offer, "Post it again")
    assert (await club.press(club.cy, offer, "Post it again")).is_private


async def test_a_deleted_call_can_be_posted_again_without_a_ping(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    club.env.backend.delete_message(call.channel_id, call.id)
    again = await club.slash(knockout.called(call)[0], "war board", knockout.channel_of(call))
    assert f"/{again.id})" in knockout.bracket.text
    assert len(club.pings()) == 2
    await knockout.play_out()
    assert knockout.announcements


async def test_a_call_found_deleted_when_its_time_runs_out_is_made_again(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    club.env.backend.delete_message(call.channel_id, call.id)
    await club.restart()
    await club.skip(220)
    await club.skip(40)
    assert knockout.called(*knockout.calls) == knockout.called(call)


async def test_removing_the_bot_ends_it_and_its_games(club):
    await Knockout.start(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(1)
    assert not club.sql("SELECT id FROM tournaments WHERE ended_at IS NULL")
    assert not club.sql("SELECT id FROM matches WHERE phase <> 'over'")


async def test_a_game_whose_thread_is_deleted_is_called_in_a_new_one(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    players = await knockout.sit_down(call)
    club.env.backend.delete_channel(call.channel_id)
    await club.wait(1)
    assert knockout.called(*knockout.calls) == players
    await knockout.play_out()
    assert knockout.announcements


@pytest.mark.parametrize("is_heard", [True, False], ids=["while up", "while down"])
async def test_a_deleted_channel_ends_it_and_its_games(club, is_heard):
    knockout = await Knockout.start(club, 4)
    await knockout.sit_down(knockout.calls[0])

    def delete():
        for channel in (club.channel, *knockout.threads):
            club.env.backend.delete_channel(channel.id)

    if is_heard:
        delete()
    else:
        await club.restart(meanwhile=delete)
        await club.skip(220)
    await club.wait(2)
    assert not club.sql("SELECT id FROM tournaments WHERE ended_at IS NULL")
    assert not club.sql("SELECT id FROM matches WHERE phase <> 'over'")
    assert not club.sql("SELECT * FROM titles")


@pytest.mark.parametrize("is_known", [True, False], ids=["no permission", "refused"])
async def test_without_threads_it_is_played_in_the_channel_beside_other_games(club, is_known):
    if is_known:
        club.deny(create_public_threads=True)
    else:
        club.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=2)
    friendly = await club.begin()
    await club.press(club.cy, await club.slash(club.cy, "war privacy"), "Block challenges")
    knockout = await Knockout.start(club)
    await knockout.play_out()
    assert knockout.announcements
    assert not knockout.threads
    assert "Flip" in club.now(friendly).buttons


async def test_nobody_is_put_out_by_a_call_that_was_never_posted(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    _, loser = await knockout.sit_down(call)
    club.deny(send_messages=True, create_public_threads=True)
    club.env.inject_error("POST", "/webhooks/*/*", status=404, code=10015, times=2)
    await club.resign(loser, call)
    await club.wait(1)
    assert "could not post" in knockout.bracket.text
    assert not club.sql("SELECT * FROM titles")


async def test_it_goes_on_when_the_organiser_leaves_the_server(club):
    knockout = await Knockout.open(club, 4)
    club.guild.remove_member(club.ada)
    await club.skip(602)
    for _ in range(2):
        for call in knockout.calls:
            staying = next(each for each in knockout.called(call) if each is not club.ada)
            await club.press(staying, call, "Ready")
        await club.skip(182)
    assert knockout.bracket.title == f"🏆 {knockout.name(staying)} wins the tournament"


async def test_deleting_your_data_takes_you_off_the_sign_up(club):
    knockout = await Knockout.open(club)
    await forget(club, club.ada)
    assert "Ada" not in knockout.bracket.text
    assert "**2 players**" in knockout.bracket.text


@pytest.mark.parametrize("when", ["waiting", "called", "playing", "champion"])
async def test_deleting_your_data_leaves_no_trace_and_no_gap(club, when):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    leaver = (knockout.waiting() if when == "waiting" else knockout.called(call))[0]
    if when == "playing":
        await knockout.sit_down(call)
        await club.press(leaver, call, "Flip")
    elif when == "champion":
        leaver = await knockout.play_out()
    pings = club.pings().count(leaver.id)
    await forget(club, leaver)
    if when != "champion":
        assert knockout.name(leaver) not in knockout.bracket.text
        await knockout.play_out()
    assert len(knockout.announcements) == 1
    assert club.pings().count(leaver.id) == pings
    stored = repr(
        [
            club.sql(f"SELECT * FROM {each}")
            for each in ("tournaments", "tournament_people", "matches")
        ]
    )
    assert str(leaver.id) not in stored
    assert f'"{knockout.name(leaver)}"' not in stored


async def test_a_reset_lets_it_play_on_and_the_next_takes_its_title(club):
    knockout, manager = await Knockout.start(club), club.person("Max", manager=True)

    async def reset():
        await club.press(manager, await club.slash(manager, "war-admin reset"), "Yes")
        await club.wait(2)

    await knockout.play(*knockout.calls)
    await reset()
    await knockout.play_out()
    assert len(club.sql("SELECT * FROM titles")) == 1
    await reset()
    assert not club.sql("SELECT * FROM titles") + club.sql("SELECT * FROM tournaments")


async def test_cancel_asks_first_and_then_ends_every_game(club):
    knockout = await Knockout.start(club, 4)
    board, call = knockout.calls
    await knockout.sit_down(board)
    question = await club.press(club.ada, knockout.notice, "Cancel")
    assert "goes on" in (await club.press(club.ada, question, "Keep it")).text
    assert "Flip" in club.now(board).buttons

    await club.press_together([club.ada], question, "Yes")
    assert all("called off" in club.now(each).text for each in (board, call, knockout.notice))
    assert "is over" in (await club.press_together([club.ada], question, "Yes"))[0].text
    await club.skip(200)
    assert len(club.pings()) == 4
    assert all(each.thread_metadata.archived for each in knockout.threads)
    assert not club.sql("SELECT * FROM results") + club.sql("SELECT * FROM timers")


async def test_a_finished_tournament_is_kept_for_30_days(club):
    await Knockout.open(club, 1)
    await club.skip(602)
    await club.skip(29 * 24 * 3600)
    assert club.sql("SELECT * FROM tournament_people")
    await club.skip(24 * 3600 + 2)
    assert not club.sql("SELECT * FROM tournaments") + club.sql("SELECT * FROM tournament_people")
