import asyncio
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web

from bot import probe
from bot.errors import StartupError
from bot.troubles import diagnose
from tests.loopback.server import Discord
from tests.loopback.wire import BOT_TOKEN, Route


def answer(status, body="<html>\n</html>"):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), body)


def closed(code):
    return discord.ConnectionClosed(SimpleNamespace(close_code=code), shard_id=0)


def no_gateway(cause):
    error = discord.GatewayNotFound()
    error.__cause__ = cause
    return error


@pytest.mark.parametrize(
    ("error", "words", "can_pass"),
    [
        (answer(502), "Discord is having trouble", True),
        (answer(429), "limiting requests from this IP address", True),
        (answer(403), "A firewall", False),
        (answer(400, {"code": 50035, "message": "Bad\nform"}), "code 50035 (Bad form)", False),
        (no_gateway(answer(503)), "Discord is having trouble", True),
        (no_gateway(answer(401)), "rejected DISCORD_TOKEN", False),
        (closed(4011), "more shards", True),
        (closed(4012), "code 4012", False),
        (TimeoutError(), "did not answer in time", True),
        (aiohttp.ServerDisconnectedError(), "Could not reach Discord", True),
    ],
)
def test_each_trouble_has_its_own_sentence(error, words, can_pass):
    trouble = diagnose(error)
    assert words in trouble.sentence
    assert trouble.can_pass is can_pass


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (200, "<html>Sign in</html>", "sign-in page"),
        (200, "{}", "sign-in page"),
        (503, "[", "Discord is having trouble"),
        (403, '{"code": 40333}', "A firewall"),
    ],
)
async def test_a_strange_first_answer_is_named(status, body, words, monkeypatch):
    async def strange(request, handle):
        return web.Response(status=status, text=body)

    server = Discord()
    server.inject(Route.GATEWAY, None, strange)
    async with server.serving():
        monkeypatch.setattr("discord.http.Route.BASE", f"{server.origin}/api/v10")
        [error] = await asyncio.gather(probe.discord_time(BOT_TOKEN, None), return_exceptions=True)
    assert words in diagnose(error).sentence


def test_a_bug_is_not_blamed_on_the_network():
    assert diagnose(KeyError("id")) is None
    assert diagnose(FileNotFoundError("a font")) is None


def test_no_proxy_exempts_discord(monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")
    assert probe.proxy_for_discord("localhost:3128") == "http://localhost:3128"
    monkeypatch.setenv("no_proxy", "localhost,discord.com")
    assert probe.proxy_for_discord("localhost:3128") is None


@pytest.mark.parametrize("setting", ["socks5://localhost:1080", '"http://localhost"', "http://a:b"])
def test_a_proxy_that_cannot_work_is_named(setting, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")
    with pytest.raises(StartupError, match="HTTPS_PROXY must look like"):
        probe.proxy_for_discord(setting)
