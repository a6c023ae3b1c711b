"""What an earlier release stored must still open, whole, and play to the end."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import computer
from bot.engine import moves
from bot.engine.cards import rank_of
from bot.engine.rules import Mode
from bot.engine.terms import Phase, Player
from bot.services import admin, leaderboard, openings, play, privacy, stats
from bot.services.messages import Press
from bot.services.saving import load, view_of
from bot.services.transactions import Transactions
from bot.store.database import open_database
from bot.ui.board import board

NEWCOMER = Player(99, "Newcomer")


@pytest.fixture(
    params=sorted(Path(__file__).parent.glob("format_*.sql")), ids=lambda dump: dump.stem
)
async def dealer(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "war.db")) as db:
        db.executescript(request.param.read_text(encoding="utf-8"))
        ((now,),) = db.execute("SELECT max(moved_at) FROM matches")
    async with open_database(tmp_path / "war.db") as database:
        yield Transactions(database, lambda: now)


def everything(tx):
    ids = tx.db.execute("SELECT id FROM matches ORDER BY id").fetchall()
    return [view_of(load(tx, match_id)) for (match_id,) in ids]


async def take_a_step(dealer, update):
    terms, game = update.table.terms, update.table.play
    if game is None:
        press = Press(update.venue.board, update.venue.access)
        return await dealer.do(openings.accept, 1, update.id, terms.guest or NEWCOMER, press)
    if game.speed:
        return await dealer.do(play.auto_play, update.id, 1)
    if terms.rules.mode is Mode.CLASSIC:
        return await dealer.do(play.act, update.id, terms.host.id, moves.Flip(game.steps))
    asked = await dealer.do(play.computers_question, update.id, game.steps)
    answer = asked and computer.choose(asked.view, asked.level, asked.seed)
    seat = game.picked.index(False)
    pick = moves.Pick(game.steps, rank_of(update.hands[seat].cards.hand[-seat]), answer)
    return await dealer.do(play.act, update.id, terms.humans[seat].id, pick)


async def test_every_stored_game_plays_to_a_result(dealer):
    updates = await dealer.do(everything)
    assert {update.table.phase for update in updates} == set(Phase)
    assert any(update.is_auto_playing for update in updates)
    for update in updates:
        while not update.table.result:
            assert board(update).rows
            update = await take_a_step(dealer, update)
        assert board(update).embed.title.endswith(" wins")


async def test_stored_standings_and_settings_read_as_they_did(dealer):
    rated, _, solo, *_ = await dealer.do(everything)
    server_id, (ada, bea) = rated.venue.server_id, rated.table.terms.humans
    classic, open_war = await dealer.ask(
        leaderboard.overview, server_id, ada, leaderboard.Period.ALL_TIME
    )
    assert [entry.player for entry in classic.entries] == [bea, ada]
    assert [entry.standing.rating for entry in open_war.entries] == [1042, 958]

    cy = solo.table.terms.host
    assert (await dealer.ask(stats.stats, server_id, cy, cy.id)).against_computer == {
        "classic": (0, 1, 0)
    }
    house = await dealer.do(admin.amend, server_id, admin.Amendment())
    assert (house.default(Mode.OPEN).rounds, house.pick_seconds) == (30, 90)
    ((blocker,),) = await dealer.ask(lambda tx: tx.db.execute("SELECT * FROM blocks").fetchall())
    assert await dealer.ask(privacy.is_blocking, blocker)
