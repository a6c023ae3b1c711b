"""Who plays a match, on what terms, and where it stands."""

from enum import IntEnum, StrEnum

from msgspec import Struct

from bot.engine.rules import Level, Rules
from bot.engine.seats import GUEST, HOST, Seat

INVITATION_SECONDS = 5 * 60
FLIP_SECONDS = 10 * 60
PICK_SECONDS = 2 * 60
SOLO_SECONDS = 7 * 24 * 3600
SLOW_INVITATION_SECONDS = 3 * 24 * 3600
SLOW_PICK_SECONDS = 24 * 3600
SLOW_ROUNDS = 26
FIRST_REMINDER_SECONDS = 10 * 60  # after a slow game's step opens
LAST_REMINDER_SECONDS = 2 * 3600  # before its deadline
READY_SECONDS = 3 * 60
TOURNAMENT_FLIP_SECONDS = 60
TOURNAMENT_PICK_SECONDS = 30
ABSENCES_TO_FORFEIT = 3
MIN_RANKED_ROUNDS = 26
RANKED_GAMES_A_DAY = 10


class Phase(StrEnum):
    INVITED = "invited"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Kind(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    SOLO = "solo"
    TOURNAMENT = "tournament"


class Speed(IntEnum):
    """Steps in one frame of Auto Play."""

    SLOW = 1
    BRISK = 4
    FAST = 12


class Unranked(StrEnum):
    """Why a game stays off the standings."""

    SOLO = "solo"
    NO_SERVER = "no_server"
    TOO_SHORT = "too_short"
    DAILY_LIMIT = "daily_limit"
    BY_CHOICE = "by_choice"


def is_too_short_to_rank(rules: Rules) -> bool:
    return 0 < rules.rounds < MIN_RANKED_ROUNDS


class Player(Struct, frozen=True):
    id: int
    name: str


FORMER_PLAYER = Player(0, "")  # in the place of someone who deleted their data


class Terms(Struct, frozen=True):
    rules: Rules
    host: Player
    guest: Player | None  # None in a solo game, and in an invitation open to anyone
    level: Level | None = None  # the computer's, in a solo game
    pick_seconds: int = PICK_SECONDS
    unranked: Unranked | None = None
    pace: Pace = Pace.LIVE
    tournament_id: int | None = None
    place: int | None = None  # what the winner takes in that tournament's bracket

    @property
    def kind(self) -> Kind:
        if self.is_solo:
            return Kind.SOLO
        if self.tournament_id:
            return Kind.TOURNAMENT
        return Kind.SLOW if self.pace is Pace.SLOW else Kind.LIVE

    @property
    def is_solo(self) -> bool:
        return self.level is not None

    @property
    def humans(self) -> tuple[Player, ...]:
        """The people at the table, in seat order."""
        return (self.host, self.guest) if self.guest else (self.host,)

    def seat_of(self, user_id: int) -> Seat | None:
        if user_id == self.host.id:
            return HOST
        return GUEST if self.guest and user_id == self.guest.id else None
