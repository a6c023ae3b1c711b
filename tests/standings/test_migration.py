import sqlite3
from contextlib import closing
from pathlib import Path

from bot.engine.rules import Mode
from bot.services import leaderboard
from bot.services.leaderboard import Period
from bot.services.transactions import Tx
from bot.store import schema

FORMAT_1 = Path(__file__).parents[1] / "store" / "format_1.sql"
TABLES = ["seasons", "members", "standings", "results", "rivalries", "solo_records"]
# Established, and rated below both newcomers, whom the old order put last.
VETERAN = """
    INSERT INTO members VALUES (3, 1, 33, 'Veteran');
    INSERT INTO standings VALUES (3, 'open', 'all', 1, 900, 1, 3, 1, 0, 1, 2, 10, 20, 7);
"""


def columns(db, table):
    return [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})") if name != "score"]


def test_records_and_ratings_carry_over_whole_and_take_the_new_order():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(FORMAT_1.read_text(encoding="utf-8") + VETERAN)
        queries = [f"SELECT {', '.join(columns(db, table))} FROM {table}" for table in TABLES]
        before = [set(db.execute(query)) for query in queries]
        assert all(before)
        schema.migrate(db)
        assert [set(db.execute(query)) for query in queries] == before

        ((server_id,),) = db.execute("SELECT id FROM servers")
        page = leaderboard.page(Tx(db, 0, []), server_id, 33, Mode.OPEN, Period.ALL_TIME, 1)
        assert [
            (entry.place, entry.player.name, entry.standing.rating)
            for entry in page.excerpts[0].entries
        ] == [(1, "Ada", 1042), (2, "Bea", 958), (3, "Veteran", 900)]
        assert page.excerpts[0].own.place == 3
