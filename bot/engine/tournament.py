"""A tournament's life, from sign-up to champion. Each function gives the next tournament."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.bracket import MAX_PLAYERS, MIN_PLAYERS, Bracket, Seed, draw, withdraw
from bot.engine.refusal import Refusal
from bot.engine.rules import Mode, Rules
from bot.engine.terms import Player

DEFAULT_ROUNDS = {Mode.OPEN: 26, Mode.CLASSIC: 100}
SIGN_UP_MINUTES, MAX_SIGN_UP_MINUTES = 10, 7 * 24 * 60


class SignUpRefusal(Enum):
    CLOSED = auto()
    FULL = auto()
    ALREADY_IN = auto()
    NOT_IN = auto()
    TOO_FEW = auto()


class CalledOff(StrEnum):
    TOO_FEW = "too_few"
    CANCELLED = "cancelled"
    UNREACHABLE = "unreachable"  # its channel is gone, or closed to the bot


class Tournament(Struct, frozen=True, omit_defaults=True):
    """Someone who has deleted their data leaves a None behind."""

    rules: Rules
    organiser: Player | None
    starts_at: float
    entrants: tuple[Player | None, ...] = ()  # as they joined and, after the draw, by seed
    bracket: Bracket | None = None
    called_off: CalledOff | None = None

    @property
    def is_signing_up(self) -> bool:
        return not (self.bracket or self.called_off)

    @property
    def is_over(self) -> bool:
        return bool(self.called_off or (self.bracket and self.bracket.is_over))

    @property
    def players(self) -> list[Player]:
        return [player for player in self.entrants if player]

    @property
    def champion(self) -> Player | None:
        seed = self.bracket.champion if self.bracket and not self.called_off else None
        return self.entrants[seed - 1] if seed else None

    def seed_of(self, user_id: int) -> Seed | None:
        seeded = enumerate(self.entrants, start=1)
        return next((seed for seed, player in seeded if player and player.id == user_id), None)

    def is_organiser(self, user_id: int) -> bool:
        return self.organiser is not None and self.organiser.id == user_id


def join(tournament: Tournament, player: Player) -> Tournament:
    _check_open(tournament)
    if tournament.seed_of(player.id):
        raise Refusal(SignUpRefusal.ALREADY_IN)
    if len(tournament.entrants) == MAX_PLAYERS:
        raise Refusal(SignUpRefusal.FULL)
    return replace(tournament, entrants=(*tournament.entrants, player))


def leave(tournament: Tournament, user_id: int) -> Tournament:
    _check_open(tournament)
    if not tournament.seed_of(user_id):
        raise Refusal(SignUpRefusal.NOT_IN)
    staying = (player for player in tournament.players if player.id != user_id)
    return replace(tournament, entrants=tuple(staying))


def start(tournament: Tournament, seeded: Iterable[Player]) -> Tournament:
    """Make the draw. `seeded` is the entrants, with the favourite first."""
    _check_open(tournament)
    if len(entrants := tuple(seeded)) < MIN_PLAYERS:
        raise Refusal(SignUpRefusal.TOO_FEW)
    return replace(tournament, entrants=entrants, bracket=draw(len(entrants)))


def call_off(tournament: Tournament, why: CalledOff) -> Tournament:
    return tournament if tournament.is_over else replace(tournament, called_off=why)


def forget(tournament: Tournament, user_id: int) -> Tournament:
    """Leave no trace of that user. If they are still in, they are withdrawn."""
    if tournament.is_organiser(user_id):
        tournament = replace(tournament, organiser=None)
    if (seed := tournament.seed_of(user_id)) is None:
        return tournament
    before, after = tournament.entrants[: seed - 1], tournament.entrants[seed:]
    if (bracket := tournament.bracket) is None:
        return replace(tournament, entrants=before + after)
    if not tournament.is_over:
        bracket = withdraw(bracket, seed)
    return replace(tournament, entrants=(*before, None, *after), bracket=bracket)


def _check_open(tournament: Tournament) -> None:
    if not tournament.is_signing_up:
        raise Refusal(SignUpRefusal.CLOSED)
