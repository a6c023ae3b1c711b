"""Generates a year of finished games in one large server."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec import json

from bot.engine import match as engine
from bot.engine.chance import SECRET_BYTES
from bot.engine.moves import Flip
from bot.engine.rules import DEFAULT_RULES, Mode
from bot.engine.seats import HOST
from bot.engine.standing import Standing
from bot.engine.terms import Player, Terms
from bot.services.dates import month_before, month_of
from bot.services.upkeep import RETENTION_SECONDS
from bot.store import schema, servers, standings
from bot.store.matches import Snapshot
from bot.store.standings import ALL_TIME, Ladder
from bot.venue import Access, Venue
from tests.loopback.wire import GUILD_ID

# Members are numbered from 1. These first few host a fifth of all the games between them.
HEAVY_PLAYERS = 20
_REGULARS = 1000
_FIRST_USER_ID = 10**17
_YEAR_SECONDS = 365 * 24 * 3600

# The first two games a player put everyone on both ladders. The multipliers only scatter.
_GAMES = """
    CREATE TEMP TABLE games AS
    WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :games)
    SELECT n + 1 AS id, host, 1 + (host + n * 2654435761 / 7 % (:players - 1)) % :players AS guest,
        iif(iif(n < 2 * :players, n / :players, n / 100) % 2, 'open', 'classic') AS mode,
        n * 2246822519 / 65536 % 2 AS host_won,
        :now - :span + :span * n / :games AS ended_at
    FROM (
        SELECT n, 1 + CASE
            WHEN n < 2 * :players THEN n % :players
            WHEN n % 4 = 0 THEN n / 4 % :heavy
            ELSE n * 3266489917 / 11 % :players
        END AS host FROM numbers
    )
"""
_RESULTS = """
    INSERT INTO results
        (member_id, match_id, opponent_id, mode, ranked, verdict, reason, rounds, rating, ended_at)
    SELECT iif(is_host, host, guest), id, iif(is_host, guest, host), mode, TRUE,
        iif(host_won = is_host, 'win', 'loss'), 'round_limit', 52,
        iif(mode = 'open', 900 + id * 7919 % 200, NULL), ended_at
    FROM games CROSS JOIN (SELECT TRUE AS is_host UNION ALL SELECT FALSE)
"""
_RIVALRIES = """
    INSERT INTO rivalries (member_id, opponent_id, mode, wins, losses, draws)
    SELECT member_id, opponent_id, mode, sum(verdict = 'win'), sum(verdict = 'loss'), 0
    FROM results NOT INDEXED GROUP BY member_id, opponent_id, mode
"""
_MATCHES = """
    INSERT INTO matches (id, snapshot, phase, kind, server_id, channel_id, host_id, guest_id,
        auto_play, created_at, ended_at)
    SELECT id, :snapshot, 'over', 'live', :server, id % 100, :first_user + host,
        :first_user + guest, FALSE, ended_at, ended_at
    FROM games WHERE ended_at + :retention > :now + 3600
"""
_TITLES = """
    INSERT INTO titles (member_id, season_id, mode, entrants, won_at)
    SELECT host, (SELECT id FROM seasons), mode, 16, ended_at FROM games WHERE id % 200 = 1
"""
_TALLIES = "SELECT member_id, mode, sum(wins), sum(losses) FROM rivalries GROUP BY member_id, mode"


def user_id(member: int) -> int:
    return _FIRST_USER_ID + member


def names(players: int) -> dict[int, str]:
    return {user_id(member): name_of(member) for member in range(1, players + 1)}


def name_of(member: int) -> str:
    return f"Player {member}"


def generate(path: Path, games: int, players: int) -> None:
    values = {
        "games": games,
        "players": players,
        "heavy": HEAVY_PLAYERS,
        "now": time.time(),
        "span": _YEAR_SECONDS,
        "retention": RETENTION_SECONDS,
        "server": GUILD_ID,
        "first_user": _FIRST_USER_ID,
        "snapshot": _finished_snapshot(),
    }
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000")
        schema.migrate(db)
        with db:
            season = servers.open_season(db, GUILD_ID)
            db.executemany(
                "INSERT INTO members (id, season_id, user_id, name) VALUES (?, ?, ?, ?)",
                ((n, season, user_id(n), name_of(n)) for n in range(1, players + 1)),
            )
            for statement in (_GAMES, _RESULTS, _RIVALRIES, _MATCHES, _TITLES):
                db.execute(statement, values)
            _rank(db, season)
        db.execute("PRAGMA journal_mode = WAL")


def _rank(db: sqlite3.Connection, season: int) -> None:
    """The two months on show are as long as all time, the worst case. Older ones hold regulars."""
    chance, now = Random(1), time.time()
    shown = ALL_TIME, month_of(now), month_before(now)
    year = {month_of(now - _YEAR_SECONDS * week / 52) for week in range(52)}
    for member, mode, wins, losses in db.execute(_TALLIES).fetchall():
        standing = Standing(wins, losses, mu=chance.gauss(25, 5), sigma=3)
        for period in {*shown, *year} if member <= _REGULARS else shown:
            standings.put(db, Ladder(season, Mode(mode), period), member, standing)


def _finished_snapshot() -> bytes:
    """One real game stands in for them all: only its size matters here."""
    terms = Terms(DEFAULT_RULES[Mode.CLASSIC], Player(1, "Ada"), Player(2, "Bea"))
    begun = engine.play(engine.start(terms, bytes(SECRET_BYTES), 0), HOST, Flip(0))
    venue = Venue(1, GUILD_ID, GUILD_ID, "en-US", Access())
    return json.encode(Snapshot(engine.time_out(begun), venue))
