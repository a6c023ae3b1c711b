import pytest
from aiohttp import ClientSession, WSServerHandshakeError


@pytest.fixture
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
        ({"type": "Press", "message_id": guide["id"], "custom_id": "gone"}, "too late"),
        ({"type": "Run", "command": "war solo", "options": {"rounds": "-1"}}, "rounds"),
        ({"type": "Run", "command": "war-admin reset"}, "war-admin reset"),
        ({"type": "Dance"}, "Dance"),
    ]:
        await bobs.send_json(action | {"channel_id": guide["channel_id"]})
        while "failure" not in (news := await bobs.receive_json(timeout=30)):
            pass
        assert explanation in news["failure"]
