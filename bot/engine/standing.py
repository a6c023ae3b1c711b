"""A player's place in one game's standings, and how a result changes it."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from bot.engine.outcome import GIVEN_UP, Reason
from bot.engine.recap import War
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, Pair, Seat

PROVISIONAL_GAMES = 5
EARNEST_ROUND = 10  # an Open War given up before this one is thrown
# A wide beta, because luck settles many games of Open War between unequal players.
_MODEL = PlackettLuce(beta=25 / 3, tau=0.25)


class Tally(NamedTuple):
    wins: int
    losses: int
    draws: int


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    @staticmethod
    def of(seat: Seat, winner: Seat | None) -> "Verdict":
        if winner is None:
            return Verdict.DRAW
        return Verdict.WIN if seat == winner else Verdict.LOSS

    @property
    def tally(self) -> Tally:
        return Tally(self is Verdict.WIN, self is Verdict.LOSS, self is Verdict.DRAW)


class Standing(Struct, frozen=True):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    best_streak: int = 0
    wars_won: int = 0
    biggest_pot: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def tally(self) -> Tally:
        return Tally(self.wins, self.losses, self.draws)

    @property
    def rating(self) -> int:
        """The skill estimate alone. A bonus for certainty would pay friends to trade wins."""
        return round(1000 + 20 * (self.mu - _MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return sum(self.tally) < PROVISIONAL_GAMES

    def score(self, mode: Mode) -> float:
        """The leaderboard's order: wins then fewer losses, or the rating as shown."""
        if mode is Mode.CLASSIC:
            return self.wins + 1 / (2 + self.losses)
        return self.rating

    def after(self, verdict: Verdict, wars_won: list[War]) -> "Standing":
        streak = self.streak + 1 if verdict is Verdict.WIN else 0
        return replace(
            self,
            wins=self.wins + verdict.tally.wins,
            losses=self.losses + verdict.tally.losses,
            draws=self.draws + verdict.tally.draws,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            wars_won=self.wars_won + len(wars_won),
            biggest_pot=max([self.biggest_pot, *(war.pot for war in wars_won)]),
        )


def is_thrown(mode: Mode, reason: Reason, last_round: int) -> bool:
    """Whether a game was given up rather than lost. In Classic War no position is hopeless."""
    return reason in GIVEN_UP and (mode is Mode.CLASSIC or last_round < EARNEST_ROUND)


def after_game(
    standings: Pair[Standing], mode: Mode, winner: Seat | None, wars: list[War]
) -> Pair[Standing]:
    """Both players' standings after a ranked game. Classic War is luck, so it has no rating."""
    host, guest = (
        standing.after(Verdict.of(seat, winner), [war for war in wars if war.winner == seat])
        for seat, standing in enumerate(standings)
    )
    if mode is Mode.CLASSIC:
        return host, guest
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (host, guest)]
    (first,), (second,) = _MODEL.rate(teams, ranks=[float(winner == GUEST), float(winner == HOST)])
    return (
        replace(host, mu=first.mu, sigma=first.sigma),
        replace(guest, mu=second.mu, sigma=second.sigma),
    )
