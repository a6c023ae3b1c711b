"""The one path by which a match is loaded, saved and handed out."""

from msgspec import Struct

from bot.engine.match import Match
from bot.engine.reveal import hand_views, table_view
from bot.engine.seats import Pair
from bot.engine.views import HandView, TableView
from bot.errors import Refusal, RefusalReason
from bot.services import scoring
from bot.services.transactions import RETENTION_SECONDS, Tx
from bot.store import matches
from bot.store.matches import RatingChange, Row, Snapshot
from bot.venue import Venue


class MatchView(Struct, frozen=True):
    """A match as it stands after a use case."""

    id: int
    table: TableView
    hands: tuple[HandView, ...]
    venue: Venue
    ratings: Pair[RatingChange] | None
    created_at: float
    due_at: float
    changed: bool  # the board needs drawing again
    advanced: bool  # a step was played, or the game began or ended

    @property
    def is_auto_playing(self) -> bool:
        return self.table.play is not None and self.table.play.speed is not None


def load(tx: Tx, match_id: int) -> Row:
    if (row := matches.get(tx.db, match_id)) is None:
        raise Refusal(RefusalReason.GAME_GONE)
    return row


def create(tx: Tx, match_id: int, match: Match, venue: Venue) -> MatchView:
    row = Row(match_id, Snapshot(match, venue), tx.now, tx.now, tx.now + match.patience)
    matches.insert(tx.db, row)
    return view_of(row)


def save(tx: Tx, old: Row, match: Match, venue: Venue | None = None) -> MatchView:
    """Store the match with its deadline and, if it has just ended, its result."""
    was, ratings = old.snapshot.match, old.snapshot.ratings
    venue = venue or old.snapshot.venue
    advanced = match.game is not was.game or match.outcome is not was.outcome
    moved_at, due_at = old.moved_at, old.due_at
    if advanced:
        moved_at, due_at = tx.now, tx.now + (RETENTION_SECONDS if match.outcome else match.patience)
    if advanced and match.outcome:
        ratings = scoring.record(tx, old.id, table_view(match), venue.server_id)
    new = Row(old.id, Snapshot(match, venue, ratings), old.created_at, moved_at, due_at)
    if match is not was or venue is not old.snapshot.venue:
        matches.update(tx.db, old, new)
    return view_of(new, changed=match is not was, advanced=advanced)


def view_of(row: Row, *, changed: bool = False, advanced: bool = False) -> MatchView:
    snapshot = row.snapshot
    return MatchView(
        row.id,
        table_view(snapshot.match),
        hand_views(snapshot.match),
        snapshot.venue,
        snapshot.ratings,
        row.created_at,
        row.due_at,
        changed,
        advanced,
    )
