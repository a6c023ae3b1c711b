"""The one path by which a tournament is loaded and saved, and by which its games are called."""

from random import getrandbits
from secrets import token_bytes

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import bracket as knockout
from bot.engine.bracket import Bracket, Place
from bot.engine.chance import SECRET_BYTES, Chance
from bot.engine.match import Match
from bot.engine.outcome import Reason
from bot.engine.terms import TOURNAMENT_PICK_SECONDS, Terms
from bot.engine.tournament import Tournament
from bot.errors import Refusal, RefusalReason
from bot.services import scoring, timers
from bot.services.transactions import Tx
from bot.store import matches, titles, tournaments
from bot.store.matches import Snapshot
from bot.store.timers import TimerKind
from bot.store.tournaments import TournamentRow
from bot.venue import Venue

# Buttons can fail in an archived thread, so the last players get time for Review first.
_LINGER_SECONDS = 120
# How long a call may wait to be posted. Posting it sets the clock afresh, for the players.
_POSTING_SECONDS = 15 * 60
_DISCORD_EPOCH = 1_420_070_400


class TournamentView(Struct, frozen=True):
    id: int
    tournament: Tournament
    venue: Venue
    tables: dict[Place, Venue]  # where each pairing is being played


def load(tx: Tx, tournament_id: int) -> TournamentRow:
    if (row := tournaments.get(tx.db, tournament_id)) is None:
        raise Refusal(RefusalReason.TOURNAMENT_GONE)
    return row


def look(tx: Tx, tournament_id: int) -> TournamentView:
    return view_of(tx, load(tx, tournament_id))


def view_of(tx: Tx, row: TournamentRow) -> TournamentView:
    played = {game: matches.get(tx.db, match_id) for game, match_id in row.matches.items()}
    tables = {game: match.snapshot.venue for game, match in played.items() if match}
    return TournamentView(row.id, row.tournament, row.venue, tables)


def save(
    tx: Tx, row: TournamentRow, tournament: Tournament, *, show_in: float = 0
) -> TournamentRow:
    """Store the tournament, with a match called for each pairing that lacks one."""
    new = replace(row, tournament=tournament)
    if tournament.is_over and not row.tournament.is_over:
        _conclude(tx, new)
    elif tournament.bracket and not tournament.is_over:
        games = [game for game in tournament.bracket.pairings if game not in row.matches]
        called = {game: _call(tx, new, tournament.bracket, game) for game in games}
        new = replace(new, matches=row.matches | called)
    tournaments.put(tx.db, new, tx.now)
    timers.start(tx, TimerKind.SHOW_TOURNAMENT, row.id, tx.now + show_in)
    return new


def record(tx: Tx, tournament_id: int, ended: Snapshot) -> None:
    """Enter a match's result. If that leaves its game undecided, it is called again."""
    row, outcome, game = load(tx, tournament_id), ended.match.outcome, ended.match.terms.place
    tournament, venue = row.tournament, ended.venue
    assert outcome
    assert game
    had_no_call = outcome.reason is Reason.EXPIRED and venue.board is None
    if tournament.bracket and not (tournament.is_over or had_no_call):
        tournament = replace(tournament, bracket=knockout.record(tournament.bracket, game, outcome))
    threads = {place: thread for place, thread in row.threads.items() if place != game}
    if venue.own_thread and outcome.reason is not Reason.CHANNEL_DELETED:
        if tournament.is_over:
            timers.start(tx, TimerKind.ARCHIVE_THREAD, venue.channel_id, tx.now + _LINGER_SECONDS)
        else:
            threads[game] = venue.channel_id
    live = {place: match_id for place, match_id in row.matches.items() if place != game}
    save(tx, replace(row, matches=live, threads=threads), tournament)


def _call(tx: Tx, row: TournamentRow, bracket: Bracket, game: Place) -> int:
    entrants = row.tournament.entrants
    host, guest = filter(None, (entrants[seed - 1] for seed in bracket.players(game) if seed))
    terms = Terms(
        row.tournament.rules,
        host,
        guest,
        pick_seconds=TOURNAMENT_PICK_SECONDS,
        tournament_id=row.id,
        place=game,
    )
    terms = scoring.with_ranking(tx, terms, row.venue.server_id)
    venue = replace(row.venue, board=None, retired=(), bracket_link=row.venue.link)
    if thread_id := row.threads.get(game):
        venue = venue.in_thread(thread_id)
    match_id = _unused_id(tx)
    match = Match(terms, Chance(token_bytes(SECRET_BYTES)))
    matches.insert(tx.db, match_id, Snapshot(match, venue), tx.now)
    timers.owe(tx, TimerKind.POST_BOARD, match_id)
    timers.start(tx, TimerKind.TIME_OUT, match_id, tx.now + _POSTING_SECONDS)
    return match_id


def _unused_id(tx: Tx) -> int:
    """Shaped like the id of an interaction, which other matches take, so it sorts among them."""
    while True:
        match_id = int((tx.now - _DISCORD_EPOCH) * 1000) << 22 | getrandbits(22)
        if matches.get(tx.db, match_id) is None:
            return match_id


def _conclude(tx: Tx, row: TournamentRow) -> None:
    tournament = row.tournament
    timers.cancel(tx, row.id, TimerKind.START_TOURNAMENT)
    timers.owe(tx, TimerKind.CLOSE_TOURNAMENT, row.id)
    for thread_id in row.threads.values():
        timers.owe(tx, TimerKind.ARCHIVE_THREAD, thread_id)
    if tournament.champion and row.venue.server_id:
        mode, entrants = tournament.rules.mode, len(tournament.entrants)
        title = titles.TournamentTitle(tournament.champion, mode, entrants, tx.now)
        titles.award(tx.db, row.venue.server_id, title)
