"""What counts for the standings, and the counting."""

import hmac
from functools import lru_cache
from secrets import token_bytes
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, SEATS, Pair, Seat, other
from bot.engine.standing import Standing, Verdict, after_game, is_thrown
from bot.engine.terms import (
    RANKED_GAMES_A_DAY,
    Phase,
    Terms,
    Unranked,
    is_too_short_to_rank,
)
from bot.engine.views import Result, TableView
from bot.services.dates import midnight_before, month_of
from bot.services.transactions import Tx
from bot.store import matches, members, results, servers, standings
from bot.store.matches import RatingChange
from bot.store.results import Meeting
from bot.store.standings import ALL_TIME, Ladder


class Scored(NamedTuple):
    ratings: Pair[RatingChange] | None = None
    uncounted_win: bool = False  # the loser had already thrown the winner a game that day


def with_ranking(tx: Tx, terms: Terms, server_id: int | None) -> Terms:
    """The terms, with whether they would be ranked as things now stand."""
    if terms.unranked is Unranked.BY_CHOICE:
        return terms
    return replace(terms, unranked=why_unranked(tx, terms, server_id))


def why_unranked(tx: Tx, terms: Terms, server_id: int | None) -> Unranked | None:
    if terms.is_solo:
        return Unranked.SOLO
    if server_id is None:
        return Unranked.NO_SERVER
    if is_too_short_to_rank(terms.rules):
        return Unranked.TOO_SHORT
    if terms.guest and _ranked_today(tx, terms, terms.guest.id, server_id) >= RANKED_GAMES_A_DAY:
        return Unranked.DAILY_LIMIT
    return None


def record(tx: Tx, match_id: int, table: TableView, server_id: int | None) -> Scored:
    """Count a match that has just ended."""
    terms, result = table.terms, table.result
    if result is None or result.outcome.is_void:
        return Scored()
    mode, outcome = terms.rules.mode, result.outcome
    if terms.level:
        opponent = terms.level if mode is Mode.OPEN else mode
        results.add_solo(
            tx.db, terms.host.id, server_id, opponent, Verdict.of(HOST, outcome.winner)
        )
    if terms.level or server_id is None:
        return Scored()

    season = servers.open_season(tx.db, server_id)
    host, guest = (members.find_or_enrol(tx.db, season, player) for player in terms.humans)
    ids, ranked = (host, guest), terms.unranked is None
    rounds = table.play.round if table.play else 0
    thrown = ranked and is_thrown(mode, outcome.reason, rounds)
    uncounted = _already_given(tx, season, terms, outcome.winner) if thrown else None
    ratings = None
    if ranked:
        _climb(tx, Ladder(season, mode, month_of(tx.now)), ids, result, uncounted)
        changes = _climb(tx, Ladder(season, mode, ALL_TIME), ids, result, uncounted)
        ratings = changes if mode is Mode.OPEN else None
    for seat in SEATS:
        entry = results.ResultRow(
            member_id=ids[seat],
            match_id=match_id,
            opponent_id=ids[other(seat)],
            mode=mode,
            ranked=ranked,
            verdict=Verdict.of(seat, outcome.winner),
            reason=outcome.reason,
            rounds=rounds,
            rating=ratings[seat].after if ratings and seat != uncounted else None,
            ended_at=tx.now,
            uncounted=seat == uncounted,
            opponent_mark=_mark(tx, terms, other(seat)),
        )
        results.add(tx.db, entry)
    return Scored(ratings, uncounted is not None)


def _climb(
    tx: Tx, ladder: Ladder, ids: Pair[int], result: Result, uncounted: Seat | None
) -> Pair[RatingChange]:
    """Move both players on one ladder, but for a winner who is `uncounted`."""
    host, guest = (standings.get(tx.db, ladder, member) or Standing() for member in ids)
    wars = result.recap.wars if result.recap else []
    earned = after_game((host, guest), ladder.mode, result.outcome.winner, wars)
    after = [host, guest]
    for seat in SEATS:
        if seat != uncounted:
            after[seat] = earned[seat]
            standings.put(tx.db, ladder, ids[seat], earned[seat])
    return _change(host, after[HOST]), _change(guest, after[GUEST])


def _change(before: Standing, after: Standing) -> RatingChange:
    return RatingChange(before.rating, after.rating, after.is_provisional)


def _already_given(tx: Tx, season: int, terms: Terms, winner: Seat | None) -> Seat | None:
    """The winner, if this opponent has thrown them a game today."""
    assert winner is not None  # a game given up has one
    wins = (each for each in _met_today(tx, season, terms, winner) if each.verdict is Verdict.WIN)
    was_given = any(is_thrown(terms.rules.mode, each.reason, each.rounds) for each in wins)
    return winner if was_given else None


def _ranked_today(tx: Tx, terms: Terms, guest_id: int, server_id: int) -> int:
    """The pair's ranked games of this kind, counting those under way in other channels."""
    season = servers.season(tx.db, server_id)
    finished = max(len(_met_today(tx, season, terms, seat)) for seat in SEATS)
    live = (row.snapshot for row in matches.live_with(tx.db, guest_id))
    return finished + sum(
        each.match.phase is Phase.PLAYING
        and each.match.terms.unranked is None
        and each.match.terms.rules.mode is terms.rules.mode
        and each.match.terms.seat_of(terms.host.id) is not None
        and each.venue.server_id == server_id
        for each in live
    )


def _met_today(tx: Tx, season: int | None, terms: Terms, seat: Seat) -> list[Meeting]:
    """That player's side of the pair's games. It outlasts the other's deleting their data."""
    ids = [members.find(tx.db, season, player.id) for player in terms.humans]
    mark, midnight = _mark(tx, terms, other(seat)), midnight_before(tx.now)
    return results.meetings(tx.db, ids[seat], ids[other(seat)], mark, terms.rules.mode, midnight)


def _mark(tx: Tx, terms: Terms, seat: Seat) -> bytes:
    """Stands for that player in their opponent's results, and for nobody without today's key."""
    pair = f"{terms.humans[seat].id} {terms.humans[other(seat)].id}"
    return hmac.digest(_key_of(midnight_before(tx.now)), pair.encode(), "sha256")[:8]


@lru_cache(maxsize=1)
def _key_of(day: float) -> bytes:
    """Never stored, and dropped for the next day's, so no file can say whom a mark stood for."""
    return token_bytes()
