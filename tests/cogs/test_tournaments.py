import logging

import pytest

from tests.knockout import Knockout


async def test_one_command_leads_to_one_champion(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    knockout = await Knockout.open(club, 6)
    assert "**6 players**\nAda, Bea, Cy, Dot, Eve, Fay" in knockout.bracket.text
    await club.skip(602)
    await club.wait(1)
    assert knockout.bracket.title == "🏆 Tournament · Quarter-finals"
    assert [
        f"/{call.channel_id}/{call.id})" in knockout.bracket.text for call in knockout.calls
    ] == [True] * 2

    champion = await knockout.play_out()
    assert knockout.bracket.title == f"🏆 {knockout.name(champion)} wins the tournament"
    assert knockout.bracket.text.count(" beat ") == 5
    assert not knockout.bracket.buttons
    (announcement,) = knockout.announcements
    assert announcement.attachments
    assert len(club.pings()) == 2 * 5 + 1
    assert club.pings()[-1] == champion.id
    assert not any("Rematch" in each.buttons for each in knockout.messages)
    assert club.sql("SELECT count(*) FROM results WHERE ranked") == [(10,)]
    assert club.sql("SELECT user_id FROM titles JOIN members ON members.id = member_id") == [
        (champion.id,)
    ]
    assert (
        f"Tournament {club.sql('SELECT id FROM tournaments')[0][0]} (classic, 6 players) ended: won"
        in caplog.messages
    )

    assert [each.thread_metadata.archived for each in knockout.threads] == [True] * 4 + [False]
    await club.skip(122)
    assert all(each.thread_metadata.archived for each in knockout.threads)


async def test_the_sign_up_says_what_each_press_came_to(club):
    knockout = await Knockout.open(club, 2)
    notice = knockout.notice
    assert "You are in" in (await club.press(club.bea, notice, "Join")).text
    assert "not in this" in (await club.press(club.cy, notice, "Leave")).text
    assert "needs 3 players" in (await club.press(club.ada, notice, "Start")).text
    for label in ("Start", "Cancel"):
        assert "Only the organiser" in (await club.press(club.bea, notice, label)).text
    assert "**1 player**" in (await club.press(club.bea, notice, "Leave")).text
    await club.press_together([club.bea, club.cy], notice, "Join")
    await club.press(club.person("Max", manager=True), notice, "Start")
    for label in ("Join", "Leave", "Start"):
        (late,) = await club.press_together([club.ada], notice, label)
        assert "has closed" in late.text
    assert len(knockout.calls) == 1


async def test_too_few_closes_the_sign_up_and_frees_the_channel(club):
    knockout = await Knockout.open(club, 2, starts_in=1)
    await club.skip(62)
    assert "Fewer than 3 players" in knockout.bracket.text
    assert not knockout.bracket.buttons + club.pings()
    assert "Join" in (await club.slash(club.bea, "war tournament")).buttons


async def test_one_to_a_channel_and_three_to_a_server(club):
    knockout = await Knockout.open(club, 0)
    second = await club.slash(club.bea, "war tournament")
    assert second.is_private
    assert str(knockout.notice.id) in second.text
    *_, third, fourth = [
        await club.slash(club.bea, "war tournament", club.new_channel()) for _ in range(3)
    ]
    assert "Join" in third.buttons
    assert "has 3 tournaments" in fourth.text
    assert (await club.slash(club.cy, "war games")).text.count("[Sign-up]") == 3


async def test_it_needs_a_channel_where_the_bot_can_post(club):
    assert "held in servers" in club.answer(await club.ada.user.slash("war tournament")).text
    club.deny(send_messages=True)
    assert "Ask an admin" in (await club.slash(club.ada, "war tournament")).text


async def test_open_war_is_seeded_by_rating_and_played_on_a_short_clock(club):
    await club.defeat(club.cy, club.ada, mode="open")
    knockout = await Knockout.start(club, mode="open")
    assert "Waiting for an opponent**\n`1` Cy" in knockout.bracket.text
    (call,) = knockout.calls
    assert await knockout.sit_down(call) == [club.bea, club.ada]
    assert "Round 1 of 26" in club.now(call).title
    await club.skip(32)
    assert club.now(call).round == 2


async def test_only_its_players_can_answer_a_call_and_once_is_all_that_counts(club):
    knockout = await Knockout.start(club)
    (call,), (bye,) = knockout.calls, knockout.waiting()
    assert "not your game" in (await club.press(bye, call, "Ready")).text
    await club.press_together([knockout.called(call)[0]] * 2, call, "Ready")
    assert club.now(call).text.count("✅") == 1


async def test_one_absent_is_a_walkover_and_no_game(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    absent, present = knockout.called(call)
    await club.press(present, call, "Ready")
    await club.skip(170)
    assert knockout.calls[0].id == call.id
    await club.skip(12)
    assert club.now(call).title == f"🏆 {knockout.name(present)} wins"
    assert f"/{knockout.notice.id})" in club.now(call).text
    assert "had a walkover against" in knockout.bracket.text
    assert present in knockout.called(*knockout.calls)
    assert club.pings().count(absent.id) == 1
    assert not club.sql("SELECT * FROM results")


async def test_both_absent_are_both_out(club):
    knockout = await Knockout.start(club)
    (call,), (bye,) = knockout.calls, knockout.waiting()
    await club.skip(182)
    assert "both are out" in club.now(call).text
    assert knockout.bracket.title == f"🏆 {knockout.name(bye)} wins the tournament"


async def test_if_nobody_comes_there_is_no_champion(club):
    knockout = await Knockout.start(club, 4)
    await club.skip(182)
    assert "without a champion" in knockout.bracket.title
    assert not knockout.announcements + club.sql("SELECT * FROM titles")


async def test_both_forfeiting_are_both_out(club):
    knockout = await Knockout.start(club, mode="open")
    await knockout.sit_down(*knockout.calls)
    for _ in range(3):
        await club.skip(32)
    assert "are both out" in knockout.bracket.text


@pytest.mark.parametrize("is_dealt", [False, True])
async def test_resigning_before_the_first_card_is_a_walkover(club, is_dealt):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    leaver, stayer = await knockout.sit_down(call) if is_dealt else knockout.called(call)
    question = await club.slash(leaver, "war resign", knockout.channel_of(call))
    assert "out of the tournament" in question.text
    await club.press(leaver, question, "Yes")
    assert "walkover" in club.now(call).text
    assert stayer in knockout.called(*knockout.calls)
    assert not club.sql("SELECT * FROM results")


async def test_an_idle_classic_game_plays_itself_out_after_a_minute(club):
    knockout = await Knockout.start(club)
    (call,) = knockout.calls
    await knockout.sit_down(call)
    await club.skip(55)
    assert "Flip" in club.now(call).buttons
    await club.skip(7)
    assert "played itself out" in club.now(call).text
    assert len(knockout.calls) == 1


async def test_a_game_that_a_manager_ends_is_dealt_again_in_its_thread(club):
    knockout = await Knockout.start(club)
    (call,), manager = knockout.calls, club.person("Max", manager=True)
    players = await knockout.sit_down(call)
    question = await club.slash(manager, "war-admin end", member=players[0])
    await club.press(manager, question, "Yes")
    (again,) = knockout.calls
    assert (knockout.called(again), again.channel_id) == (players, call.channel_id)
    assert again.footer != call.footer
    assert f"/{again.id})" in knockout.bracket.text


async def test_what_the_bracket_has_no_room_for_is_a_press_away(club, monkeypatch):
    monkeypatch.setattr("bot.ui.bracket_text._PAGE_LINES", 1)
    knockout = await Knockout.start(club)
    assert "Watch" in knockout.bracket.text
    page = await club.press(club.cy, knockout.notice, "More")
    assert page.is_private
    assert "Waiting for an opponent" in page.text
    assert "Watch" in (await club.press(club.cy, page, "1")).text
