"""One call before logging in, to learn whether Discord is there and what time it has."""

from email.utils import parsedate_to_datetime
from urllib.request import proxy_bypass

import aiohttp
import discord
from discord.http import Route
from msgspec import DecodeError, json
from yarl import URL

from bot.errors import StartupError
from bot.troubles import NotDiscordError

_PATIENCE = aiohttp.ClientTimeout(total=15)
_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"


def proxy_for_discord(setting: str | None) -> str | None:
    """HTTPS_PROXY as an address, unless NO_PROXY exempts Discord. discord.py reads neither."""
    api = URL(Route.BASE)
    if not setting or api.scheme != "https" or proxy_bypass(str(api.host)):
        return None
    try:
        proxy = URL(setting if "://" in setting else f"http://{setting}")
    except ValueError:
        proxy = URL()
    if proxy.scheme not in ("http", "https") or not proxy.host:
        raise StartupError("HTTPS_PROXY must look like http://host:port, without quotes.")
    return str(proxy)


async def discord_time(token: str, proxy: str | None) -> float:
    """From the Date header, which discord.py does not pass on."""
    async with (
        aiohttp.ClientSession(timeout=_PATIENCE) as session,
        session.get(
            f"{Route.BASE}/gateway/bot",
            headers={"Authorization": f"Bot {token}", "User-Agent": _USER_AGENT},
            proxy=proxy,
        ) as response,
    ):
        try:
            answer = json.decode(await response.read(), type=dict)
        except DecodeError:
            answer = None
        if not response.ok:
            raise discord.HTTPException(response, answer)
        if not (answer and "shards" in answer and "Date" in response.headers):
            raise NotDiscordError
        return parsedate_to_datetime(response.headers["Date"]).timestamp()
