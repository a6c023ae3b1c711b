"""Names what kept the bot from Discord, and tells what can pass from what the host must mend."""

from http import HTTPStatus
from typing import NamedTuple

import aiohttp
import discord

from bot.settings import HOW_TO_GET_A_TOKEN

_BLOCKED_BY_CLOUDFLARE = 40333


class Trouble(NamedTuple):
    sentence: str
    can_pass: bool


class NotDiscordError(Exception):
    """Something else answered in Discord's place."""


def diagnose(error: BaseException) -> Trouble | None:
    """None for a bug, which deserves its traceback."""
    match error:
        case discord.GatewayNotFound(__cause__=BaseException() as cause):
            return diagnose(cause)
        case (
            discord.LoginFailure()
            | discord.HTTPException(status=HTTPStatus.UNAUTHORIZED)
            | discord.ConnectionClosed(code=4004)
        ):
            return _lasting(f"Discord rejected DISCORD_TOKEN: {HOW_TO_GET_A_TOKEN}")
        case discord.ConnectionClosed(code=4010 | 4011):
            return _passing("Discord asks for more shards")
        case discord.ConnectionClosed() | discord.PrivilegedIntentsRequired():
            code = getattr(error, "code", 4014)
            return _lasting(f"Discord closed the connection with code {code}. Upgrade the bot")
        case discord.HTTPException():
            return _refusal(error)
        case aiohttp.ClientConnectorCertificateError():
            reason = getattr(error.certificate_error, "verify_message", "unknown reason")
            return _lasting(
                f"Could not verify the certificate of {error.host} ({reason}). Check this"
                " machine's date and root certificates, and set SSL_CERT_FILE if a proxy or"
                " antivirus inspects HTTPS"
            )
        case aiohttp.ClientHttpProxyError(status=status):
            if _can_pass(status):
                return _passing(f"The proxy could not reach Discord (HTTP {status})")
            return _lasting(f"The proxy refused (HTTP {status}). Check HTTPS_PROXY and its login")
        case aiohttp.ClientProxyConnectionError():
            return _passing(f"Could not reach the proxy at {error.host}:{error.port} (HTTPS_PROXY)")
        case NotDiscordError():
            return _passing("Something else answers in Discord's place, such as a sign-in page")
        case TimeoutError():
            return _passing("Discord did not answer in time")
        case aiohttp.ClientError() | ConnectionError():
            return _passing(f"Could not reach Discord ({error})")
    return None


def _refusal(error: discord.HTTPException) -> Trouble:
    status = f"HTTP {error.status}"
    if error.status == HTTPStatus.TOO_MANY_REQUESTS:
        return _passing(f"Discord is limiting requests from this IP address ({status})")
    if _can_pass(error.status):
        return _passing(f"Discord is having trouble ({status})")
    if error.code in (0, _BLOCKED_BY_CLOUDFLARE):  # a firewall's own page has no code
        return _lasting(f"A firewall, here or at Discord, blocks this machine ({status})")
    return _lasting(f"Discord refused the bot's set-up with code {error.code} ({error.text})")


def _can_pass(status: int) -> bool:
    return status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


def _passing(words: str) -> Trouble:
    return Trouble(_sentence(words), can_pass=True)


def _lasting(words: str) -> Trouble:
    return Trouble(_sentence(words), can_pass=False)


def _sentence(words: str) -> str:
    return f"{' '.join(words.split())}."
