"""Deleted means deleted, and nothing else is."""

import sqlite3
from contextlib import closing

import pytest

DAY = 24 * 3600


async def question(club, who):
    return await club.press(who, await club.slash(who, "war privacy"), "Delete my data")


def is_stored(club, name):
    return any(name in file.read_bytes() for file in club.path.parent.glob("war.db*"))


def control(message, label):
    return next(each for each in message.controls if each["label"].startswith(label))


@pytest.mark.parametrize("order", [1, -1])
async def test_a_rematch_pressed_as_the_other_player_deletes_stores_nothing_of_them(club, order):
    leaver = club.person("Zebediah")
    result, asked = await club.defeat(club.ada, leaver), await question(club, leaver)
    presses = [
        (club.ada, result, control(result, "Rematch")),
        (leaver, asked, control(asked, "Yes")),
    ]
    for press in presses[::order]:
        club.use(*press)
    await club.settle()
    assert not is_stored(club, b"Zebediah")


async def test_a_live_games_messages_lose_the_name_and_offer_no_way_to_bring_it_back(club):
    leaver = club.person("Zebediah")
    board, adas, theirs = await club.begin_open(club.ada, leaver)
    await club.choose(club.ada, adas, "K")
    await club.choose(leaver, theirs, "3")
    await club.press(leaver, await question(club, leaver), "Yes")
    assert club.now(board).title == "🏆 Ada wins"
    assert not any("Zebediah" in club.now(each).text for each in (board, adas, theirs))
    assert "no longer available" in (await club.press(club.ada, board, "Rematch")).text


async def test_a_scrub_that_had_to_wait_is_done_after_a_restart(club):
    leaver = club.person("Zebediah")
    await club.defeat(leaver, club.ada)
    with closing(sqlite3.connect(club.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM members")
        await club.press(leaver, await question(club, leaver), "Yes")
        await club.restart()
        assert is_stored(club, b"Zebediah")
    await club.wait(3)
    assert not is_stored(club, b"Zebediah")


async def test_deleting_does_not_reset_the_limit_on_challenges(club):
    for _ in range(10):
        await club.press(club.ada, await club.slash(club.ada, "war challenge"), "Decline")
    await club.press(club.ada, await question(club, club.ada), "Yes")
    assert "Try again in a minute" in (await club.slash(club.ada, "war challenge")).text


async def test_a_removal_missed_in_a_gateway_outage_is_found_out(club):
    await club.begin()
    shard = club.bot.get_shard(0)
    await shard.disconnect()
    club.env.backend.guilds.pop(club.guild.id)
    await shard.reconnect()
    club.bot.dispatch("shard_ready", 0)  # as for a new session, which simcord never starts
    await club.wait(2)
    assert club.sql("SELECT left_at IS NOT NULL FROM servers") == [(1,)]
    assert club.sql("SELECT phase FROM matches") == [("over",)]


async def test_a_server_whose_return_went_unnoticed_is_not_purged(club):
    await club.defeat(club.ada, club.bea)
    guild = club.bot.get_guild(club.guild.id)
    club.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await club.settle()
    club.bot._connection._add_guild(guild)  # back, with the event lost
    await club.skip(31 * DAY)
    await club.wait(3)
    assert "Ada" in (await club.slash(club.cy, "war leaderboard")).text
    assert club.sql("SELECT left_at FROM servers") == [(None,)]


async def test_reset_deletes_past_games_between_members_and_no_others(club):
    await club.defeat(club.ada, club.bea)
    await club.resign(club.cy, await club.slash(club.cy, "war solo"))
    await club.begin()
    boss = club.person("Boss", manager=True)
    await club.press(boss, await club.slash(boss, "war-admin reset"), "Yes")
    await club.wait(1)
    assert club.sql("SELECT kind, phase FROM matches") == [("solo", "over"), ("live", "playing")]


async def test_the_privacy_page_links_the_hosts_policy(club):
    club.bot.application.privacy_policy_url = "https://example.org/privacy"
    assert "(https://example.org/privacy)" in (await club.slash(club.ada, "war privacy")).text
