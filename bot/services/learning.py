"""What Review and Odds are made from."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine import match as engine
from bot.engine.replay import replay
from bot.engine.reveal import odds_view
from bot.engine.rules import Mode
from bot.engine.seats import Seat
from bot.engine.views import OddsView, PastPick
from bot.errors import Refusal, RefusalReason
from bot.services.effects import MatchView, view_of
from bot.services.saving import load
from bot.services.transactions import Tx


class Replay(NamedTuple):
    """One player's side of a finished Open War."""

    view: MatchView
    seat: Seat
    picks: Iterator[PastPick]  # replayed by whoever asks for them, so not on the database's thread
    result: float | None  # 1 for a win, 0.5 for a draw, 0 for a loss


def past_game(tx: Tx, match_id: int, user_id: int) -> Replay:
    row = load(tx, match_id)
    match = row.snapshot.match
    seat, game, outcome = engine.seat(match, user_id), match.game, match.outcome
    if outcome is None:
        raise Refusal(RefusalReason.REVIEW_TOO_SOON)
    if game is None or not game.turns:
        raise Refusal(RefusalReason.NOTHING_TO_REVIEW)
    result = 0.5 if outcome.winner is None else float(outcome.winner == seat)
    picks = replay(game, seat, had_clock=not match.terms.is_solo)
    return Replay(view_of(row), seat, picks, None if outcome.is_void else result)


def odds(tx: Tx, match_id: int) -> tuple[MatchView, OddsView]:
    row = load(tx, match_id)
    match = row.snapshot.match
    if match.outcome or match.game is None or match.terms.rules.mode is not Mode.CLASSIC:
        raise Refusal(RefusalReason.NO_ODDS)
    return view_of(row), odds_view(match.game)
