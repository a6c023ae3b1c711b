"""The ids, routes and errors that Discord's API is made of."""

import itertools
import time
from enum import Enum
from typing import Any

from aiohttp import web
from msgspec import json

Json = dict[str, Any]

APP_ID = 1_000_000_000_000_000_001
GUILD_ID = 1 << 60
BOT_TOKEN = "loopback.bot.token"
BOT_USER = {"id": str(APP_ID), "username": "War", "discriminator": "0", "avatar": None, "bot": True}

_EPOCH_MS = 1_420_070_400_000
_counter = itertools.count()


class Route(Enum):
    LOGIN = "GET", "/users/@me"
    GUILDS = "GET", "/users/@me/guilds"
    APPLICATION = "GET", "/oauth2/applications/@me"
    GATEWAY = "GET", "/gateway/bot"
    COMMANDS = "GET", "/applications/{app}/commands"
    REGISTER = "PUT", "/applications/{app}/commands"
    GUILD_COMMANDS = "GET", "/applications/{app}/guilds/{guild}/commands"
    GUILD_REGISTER = "PUT", "/applications/{app}/guilds/{guild}/commands"
    CALLBACK = "POST", "/interactions/{interaction}/{token}/callback"
    FOLLOWUP = "POST", "/webhooks/{app}/{token}"
    TOKEN_EDIT = "PATCH", "/webhooks/{app}/{token}/messages/{message}"
    MEMBER = "GET", "/guilds/{guild}/members/{user}"
    CHANNEL = "GET", "/channels/{channel}"
    THREAD = "POST", "/channels/{channel}/threads"
    THREAD_UNDER = "POST", "/channels/{channel}/messages/{message}/threads"
    BOT_SEND = "POST", "/channels/{channel}/messages"
    BOT_EDIT = "PATCH", "/channels/{channel}/messages/{message}"


class ApiError(Exception):
    def __init__(self, status: int, code: int, message: str, retry_after: float = 0) -> None:
        super().__init__(status, code, message)
        self.status, self.code = status, code
        self._body = {"code": code, "message": message, "retry_after": retry_after}

    def response(self) -> web.Response:
        return respond(self._body, self.status)


def respond(body: object, status: int = 200) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(status=status, body=json.encode(body), headers=headers)


def snowflake() -> int:
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_counter) % (1 << 22)
