"""Finds out who on the standings has left the server, come back, or changed their name."""

import logging
from contextlib import suppress

import discord

from bot.delivery import codes, incoming
from bot.delivery.sender import Sender
from bot.delivery.tasks import Tasks
from bot.delivery.throttle import Throttle
from bot.engine.terms import Player
from bot.errors import StorageError
from bot.services import roster
from bot.services.transactions import Transactions

log = logging.getLogger(__name__)

# In all servers together. Games keep the rest of the rate limit.
_QUESTIONS_A_SECOND = 4


class RollCall:
    def __init__(self, sender: Sender, transactions: Transactions, tasks: Tasks) -> None:
        self._sender, self._do, self._ask = sender, transactions.do, transactions.ask
        self._throttle = Throttle(_QUESTIONS_A_SECOND, 1, transactions.now, tasks.sleep)

    async def notice(self, user: discord.abc.User) -> None:
        """Someone whom an interaction shows to be a member needs no asking about."""
        if isinstance(user, discord.Member):
            seen = user.guild.id, incoming.player(user)
            if await self._ask(roster.is_outdated, *seen):
                with suppress(StorageError):  # the standings can still be read
                    await self._do(roster.found, *seen)

    async def check(self, guild: discord.Guild, shown: list[Player]) -> None:
        """Ask about each of them, unless that was done in the last day. It takes its time."""
        for user_id in await self._do(roster.claim_checks, guild.id, shown):
            await self._throttle.wait()
            await self._sender.take_turn()
            try:
                member = await guild.fetch_member(user_id)
            except codes.UNDELIVERED as error:
                if getattr(error, "code", None) not in codes.NO_SUCH_MEMBER:
                    log.info("Could not check the members of server %d: %s", guild.id, error)
                    return
                await self._do(roster.left, guild.id, user_id)
            else:
                await self._do(roster.found, guild.id, incoming.player(member))
