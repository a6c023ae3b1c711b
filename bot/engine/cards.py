"""The deck. A card is a number: 0 is the 2 of clubs, 1 the 2 of diamonds, 51 the Ace of spades."""

from enum import IntEnum
from typing import NewType

Card = NewType("Card", int)
Pile = tuple[Card, ...]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return self.name[0] if self > Rank.TEN else str(self.value)


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


DECK: Pile = tuple(map(Card, range(52)))
HALF_DECK = len(DECK) // 2
_RANKS = tuple(rank for rank in Rank for _ in Suit)
_LABELS = tuple(rank.symbol + suit.symbol for rank in Rank for suit in Suit)


def rank_of(card: Card) -> Rank:
    return _RANKS[card]


def suit_of(card: Card) -> Suit:
    return Suit(card % len(Suit))


def label(card: Card) -> str:
    """The card as players write it, such as `K♠`."""
    return _LABELS[card]
