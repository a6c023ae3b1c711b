import sqlite3
from contextlib import closing

import pytest

DAY = 24 * 3600
TABLES = [
    "matches",
    "servers",
    "seasons",
    "members",
    "standings",
    "results",
    "rivalries",
    "solo_records",
]


async def test_blocking_stops_named_challenges_and_rematches_until_lifted(club):
    result = await club.defeat(club.ada, club.bea)
    page = await club.press(club.bea, await club.slash(club.bea, "war privacy"), "Block challenges")
    for answer in (
        await club.slash(club.ada, "war challenge", opponent=club.bea),
        await club.press(club.ada, result, "Rematch"),
    ):
        assert "doesn't take challenges" in answer.text
    await club.press(club.bea, page, "Allow challenges")
    assert "Flip" in (await club.begin()).buttons


async def test_deleting_leaves_no_trace_in_the_files_and_opponents_whole(club):
    leaver = club.person("Zebediah")
    await club.defeat(leaver, club.ada, mode="open")
    solo = await club.slash(leaver, "war solo", club.new_channel())
    await club.resign(leaver, await club.press(leaver, solo, "Flip"))
    await club.slash(club.cy, "war challenge", club.new_channel(), opponent=leaver)
    live = await club.press(leaver, await club.begin(leaver, club.ada), "Flip")
    page = await club.press(leaver, await club.slash(leaver, "war privacy"), "Block challenges")

    def traces():
        stored = b"".join(file.read_bytes() for file in club.path.parent.glob("war.db*"))
        forms = b"Zebediah", str(leaver.id).encode(), leaver.id.to_bytes(8)
        return [form in stored for form in forms]

    question = await club.press(leaver, page, "Delete my data")
    assert traces() == [True, True, True]
    assert "deleted" in (await club.press(leaver, question, "Yes, delete")).text
    assert traces() == [False, False, False]
    assert club.now(live).title == "🏆 Ada wins"
    await club.wait(2)
    card = (await club.slash(club.ada, "war stats")).text
    assert "Record 1–0" in card
    assert "Record 0–1" in card
    assert card.count("a former player") == 2


async def forget(club, who):
    page = await club.slash(who, "war privacy")
    await club.press(who, await club.press(who, page, "Delete my data"), "Yes, delete")


async def test_deleting_during_a_backup_reaches_the_files_once_it_is_done(club):
    leaver = club.person("Zebediah")
    await club.defeat(leaver, club.ada)
    with closing(sqlite3.connect(club.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM members")
        await forget(club, leaver)
    await club.wait(2)
    assert not any(b"Zebediah" in file.read_bytes() for file in club.path.parent.glob("war.db*"))


async def test_the_opponent_sees_the_result_even_if_the_boards_token_is_dead(club):
    board = await club.press(club.ada, await club.begin(), "Flip")
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/*", status=401, code=50027)
    await forget(club, club.bea)
    assert club.now(board).title == "🏆 Ada wins"


async def test_deleting_does_not_buy_more_ranked_games_that_day(club):
    for _ in range(10):
        await club.defeat(club.ada, club.bea)
    await forget(club, club.bea)
    await club.wait(2)
    assert "Unranked" in (await club.begin(club.bea, club.ada)).text


async def populate(club):
    await club.defeat(club.ada, club.bea)
    await club.resign(
        club.cy, await club.press(club.cy, await club.slash(club.cy, "war solo"), "Flip")
    )


def tables_in_use(club):
    return [table for table in TABLES if club.sql(f"SELECT 1 FROM {table}")]


@pytest.mark.parametrize("when", ["online", "offline"])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(club, when):
    await populate(club)
    if when == "online":
        club.env.backend.remove_guild(club.guild.id)
        await club.settle()
    else:
        await club.restart(meanwhile=lambda: club.env.backend.guilds.pop(club.guild.id))
    await club.skip(29 * DAY)
    assert tables_in_use(club) == TABLES
    await club.skip(DAY)
    await club.wait(3)
    assert tables_in_use(club) == []


async def test_an_outage_deletes_nothing(club):
    await populate(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.skip(40 * DAY)
    await club.restart(down_for=40 * DAY)
    await club.wait(3)
    assert "1–0` Ada" in (await club.slash(club.cy, "war leaderboard")).text


async def test_adding_the_bot_back_in_time_keeps_the_standings(club):
    await populate(club)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.skip(29 * DAY)
    await club.restart(down_for=5 * DAY)
    await club.wait(3)
    assert "1–0` Ada" in (await club.slash(club.cy, "war leaderboard")).text
