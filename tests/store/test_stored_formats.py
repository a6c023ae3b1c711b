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
from bot.services import leaderboard, learning, openings, play, privacy, settings, stats
from bot.services.effects import view_of
from bot.services.saving import load
from bot.services.transactions import Transactions
from bot.store.database import open_database
from bot.ui.board import board
from bot.venue import Press

NEWCOMER = Player(99, "Newcomer")


@pytest.fixture(
    params=sorted(Path(__file__).parent.glob("format_*.sql")), ids=lambda dump: dump.stem
)
async def transactions(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "war.db")) as db:
        db.executescript(request.param.read_text(encoding="utf-8"))
        ((now,),) = db.execute("SELECT alive_at FROM bot")
    async with open_database(tmp_path / "war.db") as database:
        yield Transactions(database, lambda: now, show=lambda effect: None)


def everything(tx):
    ids = tx.db.execute("SELECT id FROM matches ORDER BY id").fetchall()
    return [view_of(load(tx, match_id)) for (match_id,) in ids]


async def take_a_step(transactions, view):
    terms, game = view.table.terms, view.table.play
    if game is None:
        press = Press(view.venue.board, view.venue.access)
        if terms.tournament_id:
            await transactions.do(openings.ready, 1, view.id, terms.host.id, press)
            return await transactions.do(openings.ready, 1, view.id, terms.guest.id, press)
        return await transactions.do(openings.accept, 1, view.id, terms.guest or NEWCOMER, press)
    if game.speed:
        return await transactions.do(play.auto_play, view.id, 1)
    if terms.rules.mode is Mode.CLASSIC:
        return await transactions.do(play.act, view.id, terms.host.id, moves.Flip(game.steps))
    if asked := await transactions.do(play.computers_question, view.id):
        await transactions.do(play.computer_picks, view.id, asked, computer.choose(*asked))
    seat = game.picked.index(False)
    pick = moves.Pick(game.steps, rank_of(view.hands[seat].cards.hand[-seat]))
    return await transactions.do(play.act, view.id, terms.humans[seat].id, pick)


async def test_every_stored_game_plays_to_a_result(transactions):
    views = await transactions.do(everything)
    assert {view.table.phase for view in views} == set(Phase)
    assert any(view.is_auto_playing for view in views)
    for view in views:
        while not view.table.result:
            assert board(view).rows
            view = await take_a_step(transactions, view)
        assert board(view).embed.title.endswith(" wins")
        if view.hands:
            replay = await transactions.ask(learning.past_game, view.id, view.table.terms.host.id)
            assert len(list(replay.picks)) == view.table.play.steps


async def test_every_live_game_keeps_its_deadline(transactions):
    live = [view for view in await transactions.do(everything) if not view.table.result]
    waits = [round(view.due_at - live[0].due_at) for view in live[:6]]
    assert 0 < live[0].due_at - transactions.now() <= 301
    assert waits == [0, 0, 300, -210, 604_500, 300]


async def test_stored_standings_and_settings_read_as_they_did(transactions):
    rated, _, solo, *_ = await transactions.do(everything)
    server_id, (ada, bea) = rated.venue.server_id, rated.table.terms.humans
    overview = None, leaderboard.Period.ALL_TIME, 1
    page = await transactions.ask(leaderboard.page, server_id, ada.id, *overview)
    classic, open_war = page.excerpts
    assert [entry.player for entry in classic.entries] == [bea, ada]
    assert [entry.standing.rating for entry in open_war.entries] == [1042, 958]

    cy = solo.table.terms.host
    assert (await transactions.ask(stats.stats, server_id, cy, cy.id)).against_computer == {
        "classic": (0, 1, 0)
    }
    house = (await transactions.do(settings.amend, server_id, settings.Amendment())).house
    assert (house.default(Mode.OPEN).rounds, house.pick_seconds) == (30, 90)
    ((blocker,),) = await transactions.ask(
        lambda tx: tx.db.execute("SELECT * FROM blocks").fetchall()
    )
    assert await transactions.ask(privacy.is_blocking, blocker)
