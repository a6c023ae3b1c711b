"""How a match ended: a reason, and maybe a winner."""

from enum import StrEnum

from msgspec import Struct

from bot.engine.seats import Seat


class Reason(StrEnum):
    LAST_CARD = "last_card"
    SIX_CARDS = "six_cards"
    SHORT = "short"
    ROUND_LIMIT = "round_limit"
    SUDDEN_DEATH = "sudden_death"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    WALKOVER = "walkover"  # in a tournament; it has a winner, but counts as no game
    # The rest are void.
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    REPLACED = "replaced"
    EXPIRED = "expired"
    CALLED_OFF = "called_off"
    ABANDONED = "abandoned"
    UNREACHABLE = "unreachable"
    ENDED_BY_ADMIN = "ended_by_admin"
    CHANNEL_DELETED = "channel_deleted"
    BOT_REMOVED = "bot_removed"
    TOURNAMENT_OFF = "tournament_off"


GIVEN_UP = (Reason.RESIGNED, Reason.FORFEITED)


class Outcome(Struct, frozen=True):
    reason: Reason
    winner: Seat | None = None

    @property
    def is_void(self) -> bool:
        # The only draw is both players running equally short in a war.
        return self.winner is None and self.reason is not Reason.SHORT
