import asyncio

import pytest
import pytest_asyncio
from aiohttp import ClientSession, WSServerHandshakeError

from bot.ui.language import language_of

pytestmark = pytest.mark.asyncio(loop_scope="module")  # the loop that `address` is served on


@pytest_asyncio.fixture(loop_scope="module")
async def session(address):
    async with ClientSession(address) as session:
        yield session


async def test_other_sites_are_turned_away(session):
    assert (await session.get("/")).status == 200
    assert (await session.get("/", headers={"Host": "rebound.example"})).status == 403
    with pytest.raises(WSServerHandshakeError, match="403"):
        await session.ws_connect("/seats/0", origin="https://elsewhere.example")


async def test_what_discord_would_refuse_is_explained_and_the_socket_lives_on(session):
    bobs = await session.ws_connect("/seats/1")
    (guide,) = (await bobs.receive_json())["view"]["messages"]
    for action, explanation in [
        ({"type": "Click", "message_id": guide["id"], "custom_id": "gone"}, "too late"),
        ({"type": "Run", "command": "war solo", "options": {"rounds": "-1"}}, "rounds"),
        ({"type": "Run", "command": "war-admin reset"}, "war-admin reset"),
        ({"type": "Dance"}, "Dance"),
    ]:
        await bobs.send_json(action | {"channel_id": guide["channel_id"]})
        while "failure" not in (news := await bobs.receive_json(timeout=30)):
            pass
        assert explanation in news["failure"]


async def test_simulated_members_find_their_way_in_another_language(session):
    alices = await session.ws_connect("/seats/0")
    channel_id = (await alices.receive_json())["view"]["channels"][0]["id"]
    for command, options in [
        ("war-admin settings", {"language": "Deutsch"}),
        ("war challenge", {"opponent": "Chen (sim)"}),
    ]:
        run = {"type": "Run", "channel_id": channel_id, "command": command, "options": options}
        await alices.send_json(run)
    async with asyncio.timeout(30):
        while language_of("de")("Flip") not in await alices.receive_str():
            pass
