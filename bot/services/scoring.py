"""What counts for the standings, and the counting."""

from datetime import UTC, datetime

from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, SEATS, Pair, other
from bot.engine.standing import Standing, Verdict, after_game
from bot.engine.terms import MIN_RANKED_ROUNDS, RANKED_GAMES_A_DAY, Phase, Terms, Unranked
from bot.engine.views import Result, TableView
from bot.services.transactions import Tx
from bot.store import matches, members, results, servers, standings
from bot.store.matches import RatingChange
from bot.store.standings import ALL_TIME, Ladder

_DAY_SECONDS = 24 * 3600


def month_of(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).strftime("%Y-%m")


def why_unranked(tx: Tx, terms: Terms, server_id: int | None) -> Unranked | None:
    if terms.is_solo:
        return Unranked.SOLO
    if server_id is None:
        return Unranked.NO_SERVER
    if 0 < terms.rules.rounds < MIN_RANKED_ROUNDS:
        return Unranked.TOO_SHORT
    if terms.guest and _ranked_today(tx, terms, terms.guest.id, server_id) >= RANKED_GAMES_A_DAY:
        return Unranked.DAILY_LIMIT
    return None


def record(
    tx: Tx, match_id: int, table: TableView, server_id: int | None
) -> Pair[RatingChange] | None:
    """Count a match that has just ended. Gives the change in ratings, if it was rated."""
    terms, result = table.terms, table.result
    if result is None or result.outcome.is_void:
        return None
    mode, outcome = terms.rules.mode, result.outcome
    if terms.level:
        opponent = terms.level if mode is Mode.OPEN else mode
        results.add_solo(
            tx.db, terms.host.id, server_id, opponent, Verdict.of(HOST, outcome.winner)
        )
    if terms.level or server_id is None:
        return None

    season = servers.open_season(tx.db, server_id)
    host, guest = (members.enrol(tx.db, season, player) for player in terms.humans)
    ids, ranked, ratings = (host, guest), terms.unranked is None, None
    if ranked:
        _climb(tx, Ladder(season, mode, month_of(tx.now)), ids, result)
        changes = _climb(tx, Ladder(season, mode, ALL_TIME), ids, result)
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
            rounds=table.play.round if table.play else 0,
            rating=ratings[seat].after if ratings else None,
            ended_at=tx.now,
        )
        results.add(tx.db, entry)
    return ratings


def _climb(tx: Tx, ladder: Ladder, ids: Pair[int], result: Result) -> Pair[RatingChange]:
    host, guest = (standings.get(tx.db, ladder, member) or Standing() for member in ids)
    wars = result.recap.wars if result.recap else []
    after = after_game((host, guest), ladder.mode, result.outcome.winner, wars)
    for member, standing in zip(ids, after, strict=True):
        standings.put(tx.db, ladder, member, standing)
    return _change(host, after[HOST]), _change(guest, after[GUEST])


def _change(before: Standing, after: Standing) -> RatingChange:
    return RatingChange(before.rating, after.rating, after.is_provisional)


def _ranked_today(tx: Tx, terms: Terms, guest_id: int, server_id: int) -> int:
    """The pair's ranked games of this kind, counting those under way in other channels."""
    season, mode = servers.season(tx.db, server_id), terms.rules.mode
    host, guest = (members.find(tx.db, season, user) for user in (terms.host.id, guest_id))
    midnight = tx.now - tx.now % _DAY_SECONDS
    sides = (host, guest), (guest, host)
    finished = max(results.count_ranked(tx.db, *side, mode, midnight) for side in sides)
    live = (row.snapshot for row in matches.live_with(tx.db, guest_id))
    return finished + sum(
        each.match.phase is Phase.PLAYING
        and each.match.terms.unranked is None
        and each.match.terms.rules.mode is mode
        and each.match.terms.seat_of(terms.host.id) is not None
        and each.venue.server_id == server_id
        for each in live
    )
