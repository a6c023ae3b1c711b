"""One server's standings on real SQLite, with games played by the engine at chosen times."""

import sqlite3
from datetime import UTC, datetime
from itertools import count

from msgspec.structs import replace

from bot.engine import match as engine
from bot.engine import moves
from bot.engine.cards import rank_of
from bot.engine.chance import SECRET_BYTES
from bot.engine.outcome import Reason
from bot.engine.reveal import table_view
from bot.engine.rules import DEFAULT_RULES, Mode
from bot.engine.seats import HOST, SEATS
from bot.engine.standing import Standing
from bot.engine.terms import Player, Terms
from bot.services import leaderboard, scoring, stats
from bot.services.leaderboard import Period
from bot.services.transactions import Tx
from bot.store import members, schema, servers, standings
from bot.store.standings import ALL_TIME, Ladder
from bot.ui.language import language_of

SERVER = 7
DAY = 24 * 3600
ADA, BEA, CY, DI = (Player(n, name) for n, name in enumerate(("Ada", "Bea", "Cy", "Di"), 101))
ENGLISH = language_of("en-US")


class Ledger:
    def __init__(self):
        self.db = sqlite3.connect(":memory:")
        self.db.execute("PRAGMA foreign_keys = ON")
        schema.migrate(self.db)
        self.now = datetime(2026, 12, 10, 12, tzinfo=UTC).timestamp()
        self._ids = count(1)

    @property
    def tx(self):
        return Tx(self.db, self.now, [])

    def terms(self, host, guest, mode=Mode.CLASSIC):
        terms = Terms(DEFAULT_RULES[mode], host, guest)
        return replace(terms, unranked=scoring.why_unranked(self.tx, terms, SERVER))

    def play(self, winner, loser, mode=Mode.CLASSIC, reason=Reason.LAST_CARD, in_round=1):
        """A game that ends in that round, for that reason. A draw if it is SHORT."""
        match = engine.start(self.terms(winner, loser, mode), bytes(SECRET_BYTES), 0)
        while len(match.game.history) < in_round - 1 or not match.game.steps:
            match = _step(match)
        match = engine.end(match, reason, None if reason is Reason.SHORT else HOST)
        self.now += 1
        return scoring.record(self.tx, next(self._ids), table_view(match), SERVER)

    def throw(self, loser, to, mode=Mode.CLASSIC, in_round=1):
        return self.play(to, loser, mode, Reason.RESIGNED, in_round)

    def give(self, player, mode=Mode.CLASSIC, period=ALL_TIME, **standing):
        """Put a record straight on a leaderboard."""
        season = servers.open_season(self.db, SERVER)
        member = members.enrol(self.db, season, player)
        standings.put(self.db, Ladder(season, mode, period), member, Standing(**standing))

    def page(self, reader=DI, mode=Mode.CLASSIC, period=Period.ALL_TIME, number=1):
        return leaderboard.page(self.tx, SERVER, reader.id, mode, period, number)

    def records(self, mode=Mode.CLASSIC, period=Period.ALL_TIME):
        """Names and wins–losses, best first."""
        (shown,) = self.page(DI, mode, period).excerpts
        return [(each.player.name, *each.standing.tally[:2]) for each in shown.entries]

    def card(self, player, asker=DI):
        return stats.stats(self.tx, SERVER, player, asker.id)


def _step(match):
    game = match.game
    if game.rules.mode is Mode.CLASSIC:
        return engine.play(match, HOST, moves.Flip(game.steps))
    for seat in SEATS:
        rank = rank_of(sorted(game.sides[seat].hand)[-seat])
        match = engine.play(match, seat, moves.Pick(game.steps, rank))
    return match
