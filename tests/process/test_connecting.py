"""What the bot tells Discord, and the host, as it connects."""

import re
import time
from email.utils import formatdate

from discord import Permissions

from bot.store.database import open_database
from tests.loopback.club import Club
from tests.loopback.people import Channel
from tests.loopback.process import until
from tests.loopback.wire import APP_ID, GUILD_ID, Route
from tests.process.boards import steps

COMMANDS = ["war", "war-admin"]


def names(club: Club, guild_id: int | None = None) -> list[str]:
    """Of all commands but the user menus."""
    return sorted(each["name"] for each in club.discord.api.commands[guild_id] if each["type"] != 2)


async def restart(club: Club) -> None:
    await club.bot.kill()
    await club.start()


async def test_commands_are_registered_only_when_they_differ_from_what_discord_has(club):
    await club.start()
    assert f"new, empty database at {club.database}" in club.bot.output
    assert "has run before" not in club.bot.output
    await restart(club)
    assert f"existing database at {club.database}" in club.bot.output
    assert "WARNING" not in club.bot.output
    assert club.discord.calls[Route.REGISTER] == 1

    club.discord.api.commands[None].pop()
    await restart(club)
    assert names(club) == COMMANDS


async def test_an_entry_point_stays_and_an_earlier_releases_test_server_is_emptied(club):
    commands = club.discord.api.commands
    commands[None] = [launch := {"id": "1", "type": 4, "name": "launch", "handler": 2}]
    commands[GUILD_ID] = [{"id": "2", "type": 1, "name": "war"}]
    async with open_database(club.database) as database:
        sql = f"UPDATE bot SET commands_guild_id = {GUILD_ID}"
        await database.write(lambda db: db.execute(sql).rowcount)

    await club.start(TEST_GUILD_ID=str(GUILD_ID))
    assert (names(club, GUILD_ID), names(club)) == ([], ["launch", *COMMANDS])
    assert commands[None][-1].items() >= launch.items()


async def test_the_portal_is_read_at_login_and_followed_as_it_changes(club):
    def war():
        command = next(each for each in club.discord.api.commands[None] if each["name"] == "war")
        return command["integration_types"], command["contexts"]

    in_order = club.discord.api.application
    club.discord.api.application = in_order | {"integration_types_config": {"0": {}}}
    await club.start("tests.loopback.eager_portal")
    assert war() == ([0], [0, 1])
    await until(lambda: club.discord.calls[Route.APPLICATION] > 3)
    assert club.bot.output.count("tick User Install") == 1

    club.discord.api.application = in_order
    await until(lambda: "now in order" in club.bot.output)
    assert war() == ([0, 1], [0, 1, 2])


async def test_a_wrong_clock_and_a_database_that_went_missing_are_named(club):
    async def two_hours_later(request, handle):
        response = handle()
        response.headers["Date"] = formatdate(time.time() + 2 * 3600 + 30, usegmt=True)
        return response

    club.discord.inject(Route.GATEWAY, None, two_hours_later)
    club.discord.api.commands[None] = [{"id": "1", "type": 1, "name": "war"}]
    await club.start()
    assert "has run before, but not on this database" in club.bot.output
    assert re.search(r"clock is 2:00:\d\d behind Discord's", club.bot.output)


async def test_the_bot_opens_as_many_shards_as_discord_asks_for_and_plays_on_each(club):
    gateway = club.discord.gateway
    gateway.shards, gateway.guild_ids = 2, [GUILD_ID, GUILD_ID + (1 << 22)]
    await club.start()
    for guild_id in gateway.guild_ids:
        table = await club.table(Channel(guild_id=guild_id))
        assert steps((await table.press("Flip")).answer) == 1


async def test_a_gateway_outage_is_logged_in_one_line_and_play_goes_on_afterwards(club):
    await club.start()
    table, gateway = await club.table(), club.discord.gateway
    gateway.outages = 1
    await gateway.drop(resumable=False)
    await until(lambda: gateway.is_connected)
    assert steps((await table.press("Flip")).answer) == 1
    [complaint] = [line for line in club.bot.output.splitlines() if "Invalid response" in line]
    assert re.match(r"\d{4}-", complaint)


async def test_the_invite_link_asks_for_the_least_permissions(club):
    await club.start()
    [link] = re.findall(r"https://discord\.com/oauth2/authorize\S+", club.bot.output)
    least = Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        embed_links=True,
        attach_files=True,
    )
    assert set(link.partition("?")[2].split("&")) == {
        f"client_id={APP_ID}",
        "scope=bot+applications.commands",
        f"permissions={least.value}",
    }


async def test_the_real_bot_never_imports_simcord(club):
    await club.start(PYTHONPROFILEIMPORTTIME="1")
    await (await club.table()).press("Flip")
    await club.bot.kill()
    assert "bot.client" in club.bot.output
    assert "simcord" not in club.bot.output
