"""All that leaves the engine. A view lists what may be seen, so a leak is a type error."""

from msgspec import Struct

from bot.engine.cards import Card, Pile, Rank, rank_of
from bot.engine.outcome import Outcome
from bot.engine.recap import Recap
from bot.engine.rules import Rules
from bot.engine.seats import GUEST, HOST, Pair, Seat, other
from bot.engine.terms import Phase, Speed, Terms


class Step(Struct, frozen=True):
    """One pair of cards turned face up."""

    cards: Pair[Card]
    wars: int  # ties in this round so far, this step included
    winner: Seat | None = None
    spoils: Pair[Pile] = ((), ())  # each side's stake in the order played, once it is settled

    @property
    def is_settled(self) -> bool:
        return any(self.spoils)

    @property
    def is_tie(self) -> bool:
        return rank_of(self.cards[HOST]) == rank_of(self.cards[GUEST])

    @property
    def fallen_ace(self) -> Card | None:
        """The Ace that a 2 took, if that is what happened."""
        if self.winner is None:
            return None
        victor, victim = self.cards[self.winner], self.cards[other(self.winner)]
        return victim if (rank_of(victor), rank_of(victim)) == (Rank.TWO, Rank.ACE) else None


class Turn(Struct, frozen=True, array_like=True):
    """A past step of Open War, as both players saw it."""

    known: Pair[bytes]  # each hand beforehand, face-down cards included, one card a byte
    cards: Pair[Card]
    wars: int  # ties in the round before this step


class SeatView(Struct, frozen=True):
    """Open War from one chair. Neither player's pending pick is part of it."""

    rules: Rules
    seat: Seat
    rounds: int  # settled so far
    wars: int
    hand: Pile
    face_down: Pile
    their_hand: Pile  # with their face-down cards mixed in
    their_hand_size: int
    won: Pair[Pile]
    face_up: Pair[Pile]  # the tied cards on the table
    turns: tuple[Turn, ...]


class HandView(Struct, frozen=True):
    """What one player is shown in private."""

    cards: SeatView
    pick: Card | None


class PastPick(Struct, frozen=True):
    """A card played, and what its player could see then. The card that met it is no part of it."""

    view: SeatView
    card: Card
    by_clock: bool


class OddsView(Struct, frozen=True):
    """Where the host's chance to win a Classic War comes from."""

    known: Pair[Pile]
    unseen: int  # how many cards have never been shown
    by_count: float  # if no card had been shown
    by_rank: dict[Rank, float]  # counting the known cards from the Aces down to each rank


class Holding(Struct, frozen=True):
    """One player's cards in Open War, as everyone knows them."""

    hand: Pile  # with any face-down cards mixed in
    won: Pile
    picked_up: bool  # the last step turned their won pile into their hand


class Play(Struct, frozen=True):
    """The public side of a game that has been dealt."""

    steps: int
    round: int
    counts: Pair[int]  # each player's stake in an unsettled war still counts as theirs
    last: Step | None
    wars: int
    odds: float | None  # the host's chance to win a Classic War in progress
    picked: Pair[bool]
    absences: Pair[int]  # picks missed in a row
    speed: Speed | None  # set during Auto Play
    skips: Pair[bool]
    holdings: Pair[Holding] | None  # in Open War


class Result(Struct, frozen=True):
    outcome: Outcome
    played_out: bool  # by the clock, as nobody flipped
    recap: Recap | None
    secret: str
    salt: int
    decks: Pair[Pile]  # as dealt, top card first; empty if the challenge was never accepted


class TableView(Struct, frozen=True):
    """What the whole channel may see."""

    terms: Terms
    phase: Phase
    fingerprint: str
    play: Play | None
    result: Result | None
    ready: Pair[bool] = (False, False)  # who has answered a tournament's call
