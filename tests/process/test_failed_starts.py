"""A start either works or names its cause: once if it must be mended, and else until it passes."""

import socket
import sqlite3
import ssl
from contextlib import closing

import pytest

from bot.store.database import open_database
from tests.loopback.faults import unavailable
from tests.loopback.process import Process, until
from tests.loopback.proxy import LOGIN, proxy_to
from tests.loopback.wire import Route
from tests.process.boards import steps


async def last_words(process: Process) -> str:
    assert await process.exit_code() == 1
    [problem] = [line for line in process.output.splitlines() if not line[0].isdigit()]
    return problem


@pytest.fixture
def closed():
    """A port of ours where nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved


@pytest.fixture
async def tls_port(club):
    """Discord under a certificate whose authority is in ca.pem."""
    trustme = pytest.importorskip("trustme", exc_type=ImportError)  # it does not load under Wine
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(club.folder / "ca.pem")
    return await club.discord.listen(tls=tls)


async def test_a_rejected_token_is_named_but_not_repeated(club):
    bot = await club.launch(DISCORD_TOKEN="not.the.token")
    assert "rejected DISCORD_TOKEN" in await last_words(bot)
    assert "not.the.token" not in bot.output


async def test_a_token_that_is_reset_while_the_bot_runs_is_named(club):
    await club.start()
    club.discord.gateway.rejects_token = True
    await club.discord.gateway.drop(resumable=False)
    assert await club.bot.exit_code() == 1
    assert "rejected DISCORD_TOKEN" in club.bot.output.splitlines()[-1]


async def test_the_bot_waits_for_the_network_and_then_for_discord(club, closed):
    port = closed.getsockname()[1]
    club.discord.move_to(f"http://127.0.0.1:{port}")
    club.discord.inject(Route.REGISTER, None, unavailable)
    bot = await club.launch()
    await until(lambda: "Could not reach Discord" in bot.output)
    closed.close()
    await club.discord.listen(port)

    await until(lambda: club.discord.gateway.is_connected, seconds=30)
    assert "Discord is having trouble (HTTP 503). Trying again in" in bot.output
    assert steps((await (await club.table()).press("Flip")).answer) == 1


async def test_an_untrusted_certificate_is_named(club, tls_port):
    club.discord.move_to(f"https://127.0.0.1:{tls_port}")
    assert "Could not verify the certificate" in await last_words(await club.launch())


async def test_every_call_takes_the_proxy_and_a_wrong_login_is_named(club, tls_port, closed):
    club.discord.move_to(f"https://127.0.0.1:{closed.getsockname()[1]}")
    async with proxy_to(tls_port) as proxy:
        refused = await club.launch(HTTPS_PROXY=f"http://host:mistyped@{proxy}")
        assert "The proxy refused (HTTP 407)" in await last_words(refused)
        assert "mistyped" not in refused.output

        await club.start(HTTPS_PROXY=f"{LOGIN}@{proxy}", SSL_CERT_FILE="ca.pem")
        table = await club.table()
        await table.press("Auto Play")
        await until(lambda: club.discord.calls[Route.TOKEN_EDIT])
        await club.bot.kill()


async def test_a_second_copy_on_the_same_database_refuses_and_the_first_plays_on(club):
    await club.start()
    table = await club.table()
    assert "Another copy" in await last_words(await club.launch())
    await table.press("Flip")
    assert steps(table.board) == 1


async def test_a_database_that_another_program_has_locked_is_named(club):
    async with open_database(club.database):
        pass
    with closing(sqlite3.connect(club.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program has locked it" in await last_words(await club.launch())
