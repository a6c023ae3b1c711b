"""Runs use cases."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.errors import Refusal, RefusalReason
from bot.store import matches
from bot.store.database import Database

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# How long a finished match, or a departed server's data, is kept.
RETENTION_SECONDS = 30 * 24 * 3600


class Tx(NamedTuple):
    db: sqlite3.Connection
    now: float


UseCase = Callable[Concatenate[Tx, P], T]


class Transactions:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self._complained_at = 0.0

    async def do(self, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a use case, and return once what it did is on disk."""
        now = self._now()
        try:
            return await self._database.write(lambda db: use_case(Tx(db, now), *args, **kwargs))
        except matches.UnreadableError as error:
            await self.set_aside(error.match_id)
            return await self.do(use_case, *args, **kwargs)
        except sqlite3.OperationalError as error:
            if now - self._complained_at > 60:  # the clock would repeat it every second
                self._complained_at = now
                log.error("Could not write to the database: %s", error)
            raise Refusal(RefusalReason.NOT_SAVED) from None

    async def ask(self, question: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a use case that only reads the standings, beside the games instead of among them."""
        now = self._now()
        return await self._database.read(lambda db: question(Tx(db, now), *args, **kwargs))

    async def scrub(self) -> bool:
        """Wipe what was deleted from the files themselves. False if that has to wait."""
        return await self._database.scrub()

    async def set_aside(self, match_id: int) -> None:
        log.error("Match %d is unreadable and has been set aside", match_id)
        await self.do(lambda tx: matches.set_aside(tx.db, match_id, tx.now + RETENTION_SECONDS))
