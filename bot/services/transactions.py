"""Runs use cases, and passes on what they report once it is on disk."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.errors import StorageError
from bot.services.effects import Effect
from bot.store import matches
from bot.store.database import Database

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Tx(NamedTuple):
    db: sqlite3.Connection
    now: float
    effects: list[Effect]

    def report(self, effect: Effect) -> None:
        self.effects.append(effect)


UseCase = Callable[Concatenate[Tx, P], T]


class Transactions:
    def __init__(
        self, database: Database, now: Callable[[], float], show: Callable[[Effect], None]
    ) -> None:
        self._database, self.now, self._show = database, now, show
        self._complained_at = 0.0

    async def do(self, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a use case as one transaction. Its effects are shown in the order of commits."""
        now = self.now()
        effects: list[Effect] = []
        try:
            result = await self._database.write(
                lambda db: use_case(Tx(db, now, effects), *args, **kwargs)
            )
        except matches.UnreadableError as error:
            await self._set_aside(error.match_id)
            return await self.do(use_case, *args, **kwargs)
        except StorageError as error:
            if now - self._complained_at > 60:  # the clock would repeat it every second
                self._complained_at = now
                log.error("Could not write to the database: %s", error)
            raise
        for effect in effects:
            self._show(effect)
        return result

    async def ask(self, question: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a use case that only reads, beside the games instead of among them."""
        now = self.now()
        try:
            return await self._database.read(lambda db: question(Tx(db, now, []), *args, **kwargs))
        except matches.UnreadableError as error:
            await self._set_aside(error.match_id)
            return await self.ask(question, *args, **kwargs)

    async def _set_aside(self, match_id: int) -> None:
        log.error("Match %d is unreadable and has been set aside", match_id)
        await self.do(lambda tx: matches.set_aside(tx.db, match_id, tx.now))
