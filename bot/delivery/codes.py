"""Discord's JSON error codes, by what they mean for a message that we are trying to write."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

CHANNEL_DELETED = 10003
NO_SUCH_MEMBER = (10007, 10013)
MESSAGE_DELETED = 10008
TOKEN_UNUSABLE = (10015, 50027)
ALREADY_ANSWERED = 40060
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
AUTOMOD = 200000
UPLOADS_REFUSED = 400001

# Everything that a call to Discord raises when it does not get through.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


def is_refusal(error: discord.HTTPException) -> bool:
    """Whether Discord meant it. Any other failure may pass, and is worth trying again."""
    return error.status < 500 and error.status != 429


@contextmanager
def unless_refused() -> Iterator[None]:
    """Leave the block quietly if Discord refuses. A failure that may pass is still raised."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
