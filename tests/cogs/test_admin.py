import discord
import pytest


@pytest.fixture
def boss(club):
    return club.person("Boss", manager=True)


async def test_only_managers_in_servers_are_offered_the_commands(club, boss):
    assert "war-admin reset" in boss.available_commands(club.channel)
    assert "war-admin reset" not in club.ada.available_commands(club.channel)
    assert "war-admin reset" not in boss.user.available_commands()
    command = club.bot.tree.get_command("war-admin").to_dict(club.bot.tree)
    assert command["default_member_permissions"] == discord.Permissions(manage_guild=True).value
    assert (command["contexts"], command["integration_types"]) == ([0], [0])


async def test_house_rules_apply_to_new_games_only(club, boss):
    running, *_ = await club.begin_open()
    options = {"mode": "open", "rounds": 0, "ending": "last_card", "pick_clock": 45}
    shown = await club.slash(boss, "war-admin settings", **options, pictures=False)
    assert "**Open War**\nNo round limit · Last card" in shown.text
    assert (await club.slash(boss, "war-admin settings")).text == shown.text

    invitation = await club.slash(club.cy, "war challenge", mode="open")
    assert "No round limit" in invitation.text
    assert "45 seconds for each pick" in invitation.text
    assert not invitation.attachments
    await club.skip(60)
    assert club.now(running).title == "Round 1 of 52"
    assert (await club.slash(club.ada, "war board")).attachments


async def test_a_challenges_own_options_beat_the_house_rules(club, boss):
    await club.slash(boss, "war-admin settings", mode="classic", rounds=100)
    assert "No round limit" in (await club.slash(club.ada, "war challenge", rounds=0)).text
    assert "100 rounds" in (await club.slash(club.bea, "war challenge")).text


async def test_rounds_without_a_game_asks_which(club, boss):
    assert "Add `mode`" in (await club.slash(boss, "war-admin settings", rounds=30)).text


async def test_end_voids_a_members_game_after_confirmation(club, boss):
    board = await club.press(club.ada, await club.begin(channel=club.new_channel()), "Flip")
    question = await club.slash(boss, "war-admin end", member=club.bea)
    assert question.is_private
    assert str(board.id) in question.text
    assert not club.now(board).is_over
    assert "has ended" in (await club.press(boss, question, "Yes")).text
    assert "A server manager ended the game" in club.now(board).text
    assert club.sql("SELECT * FROM results") == []


async def test_remove_takes_one_member_off_and_leaves_their_opponents_whole(club, boss):
    await club.defeat(club.ada, club.bea)
    await club.press(boss, await club.slash(boss, "war-admin remove", member=club.bea), "Yes")
    standings = await club.slash(club.cy, "war leaderboard")
    assert "1–0` Ada" in standings.text
    assert "Bea" not in standings.text
    await club.wait(2)
    await club.defeat(club.bea, club.cy)
    assert "Beat a former player" in (await club.slash(club.ada, "war stats")).text
    assert "Record 1–0" in (await club.slash(club.bea, "war stats")).text


async def test_reset_empties_the_standings_at_once_and_the_disk_soon_after(club, boss):
    await club.defeat(club.ada, club.bea)
    await club.slash(boss, "war-admin settings", pick_clock=45)
    await club.press(boss, await club.slash(boss, "war-admin reset"), "Yes")
    assert "Ada" not in (await club.slash(club.cy, "war leaderboard")).text
    await club.defeat(club.bea, club.cy)
    await club.wait(2)
    assert club.sql("SELECT name FROM members ORDER BY 1") == [("Bea",), ("Cy",)]
    assert club.sql("SELECT count(*) FROM results") == [(2,)]
    assert "45 seconds" in (await club.slash(boss, "war-admin settings")).text


async def test_an_old_question_can_no_longer_be_confirmed(club, boss):
    await club.defeat(club.ada, club.bea)
    question = await club.slash(boss, "war-admin reset")
    await club.skip(16 * 60)
    assert "too old" in (await club.press(boss, question, "Yes")).text
    assert "Ada" in (await club.slash(club.cy, "war leaderboard")).text
