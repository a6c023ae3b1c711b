"""What a use case hands back, and what it reports for showing once it has committed."""

from msgspec import Struct

from bot.engine.reveal import hand_views, table_view
from bot.engine.seats import Pair
from bot.engine.views import HandView, TableView
from bot.store.matches import MatchRow, RatingChange
from bot.store.timers import Timer
from bot.venue import MessageRef, Venue


class MatchView(Struct, frozen=True):
    """A match as it stands, without its secrets."""

    id: int
    table: TableView
    hands: tuple[HandView, ...]
    venue: Venue
    ratings: Pair[RatingChange] | None
    due_at: float
    changed: bool = False  # by the use case that gave this view
    uncounted_win: bool = False  # the loser had already thrown the winner a game that day

    @property
    def is_auto_playing(self) -> bool:
        return self.table.play is not None and self.table.play.speed is not None


class Redraw(Struct, frozen=True):
    """These messages no longer show the match as it is."""

    view: MatchView
    messages: list[MessageRef]


class Finished(Struct, frozen=True):
    view: MatchView


Effect = Redraw | Finished | Timer  # a timer is reported if it is due at once


def view_of(row: MatchRow, *, changed: bool = False) -> MatchView:
    snapshot = row.snapshot
    return MatchView(
        row.id,
        table_view(snapshot.match),
        hand_views(snapshot.match),
        snapshot.venue,
        snapshot.ratings,
        row.due_at,
        changed,
        snapshot.uncounted_win,
    )
