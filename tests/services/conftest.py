"""Use cases run directly, on real SQLite, at a time that the test chooses."""

import sqlite3
from itertools import count

import pytest

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.rules import Mode
from bot.services import openings, play
from bot.services.openings import Challenge
from bot.services.transactions import Tx
from bot.store import schema, timers
from bot.store.matches import Options
from bot.venue import Access, MessageRef, Press, Token, Venue
from tests.engine.tables import ADA, BEA

SERVER, CHANNEL, BOARD = 7, 8, 100


class Desk:
    def __init__(self, db):
        self.db, self.now, self.effects = db, 1_800_000_000.0, []
        self._ids = count(1000)

    def do(self, use_case, *args, **kwargs):
        """`effects` is then what this one reported."""
        self.effects = []
        with self.db:
            return use_case(Tx(self.db, self.now, self.effects), *args, **kwargs)

    def press(self, message_id=BOARD, *, on_hand=False, direct=True):
        token = Token(f"token {next(self._ids)}", self.now + 870, message_id)
        return Press(MessageRef(message_id, token, "en-US"), Access(direct), self.now, on_hand)

    def invite(self, host=ADA, guest=BEA, mode=Mode.CLASSIC, channel=CHANNEL, options=None, **more):
        asked = Challenge(host, mode, options or Options(), guest, **more)
        venue = Venue(channel, SERVER, SERVER, "en-US", Access())
        return self.do(openings.challenge, next(self._ids), asked, venue)

    def begin(self, host=ADA, guest=BEA, *args, **kwargs):
        invitation = self.invite(host, guest, *args, **kwargs)
        return self.do(openings.accept, next(self._ids), invitation.id, guest, self.press())

    def pick(self, view, player, rank):
        move = moves.Pick(view.table.play.steps, Rank(rank))
        return self.do(play.act, view.id, player.id, move, self.press(player.id, on_hand=True))

    def timer(self, kind, subject_id):
        return timers.get(self.db, kind, subject_id)


@pytest.fixture
def desk():
    db = sqlite3.connect(":memory:")
    db.execute("PRAGMA foreign_keys = ON")
    schema.migrate(db)
    yield Desk(db)
    db.close()
