"""What can go wrong outside the game itself."""

from enum import Enum, auto

from bot.engine.refusal import Refusal as Refusal


class RefusalReason(Enum):
    SELF_CHALLENGE = auto()
    OTHER_BOT = auto()
    BLOCKED = auto()
    YOU_ARE_PLAYING = auto()
    THEY_ARE_PLAYING = auto()
    ALREADY_INVITED = auto()
    TOO_MANY_INVITATIONS = auto()
    TOO_FAST = auto()
    CHANNEL_FULL = auto()
    NO_GAME_HERE = auto()
    NO_GAME_TO_END = auto()
    NOT_ON_STANDINGS = auto()
    WHICH_GAME = auto()
    STALE_QUESTION = auto()
    GAME_GONE = auto()
    UNKNOWN_CONTROL = auto()
    SERVERS_ONLY = auto()
    NOBODY_HERE = auto()
    WOULD_BE_PRIVATE = auto()
    NOT_A_MEMBER = auto()
    CANNOT_BE_SLOW = auto()
    YOUR_SLOW_GAMES = auto()
    THEIR_SLOW_GAMES = auto()
    DEALT_AGAIN = auto()
    ACCEPTED_MEANWHILE = auto()
    BOARD_TOO_OFTEN = auto()
    REVIEW_TOO_SOON = auto()
    NOTHING_TO_REVIEW = auto()
    NO_ODDS = auto()
    TOURNAMENTS_NEED_A_SERVER = auto()
    CANNOT_HOLD_TOURNAMENT = auto()
    TOO_MANY_TOURNAMENTS = auto()
    NOT_ORGANISER = auto()
    TOURNAMENT_GONE = auto()
    AUTOMOD = auto()


class StorageCause(Enum):
    """Each value is what the host is told."""

    FULL = "its disk is full"
    LOCKED = "another program has locked it"
    READ_ONLY = "it or its folder is read-only, or belongs to another user"
    DAMAGED = "it is damaged, so restore a backup"
    IO = "the system could not read or write it, so check its disk and quota"


class StorageError(Exception):
    """The database failed for a reason outside the program. Nothing was saved."""

    def __init__(self, cause: StorageCause) -> None:
        super().__init__(cause.value)
        self.cause = cause


class StartupError(Exception):
    """Ends the program with one sentence that says what to do, and no traceback."""
