"""The story of a finished game, read off the number of cards held after each round."""

from itertools import pairwise

from msgspec import Struct

from bot.engine.cards import DECK
from bot.engine.rules import pot_after
from bot.engine.seats import GUEST, HOST, SEATS, Pair, Seat, ahead


class War(Struct, frozen=True):
    round: int
    winner: Seat
    pot: int


class Recap(Struct, frozen=True):
    held: bytes  # the host's cards at the deal and after each round; the guest has the rest
    aces: Pair[int]  # as dealt

    @property
    def wars(self) -> list[War]:
        """Each round that a war decided."""
        gains = (after - before for before, after in pairwise(self.held))
        return [
            War(number, HOST if gain > 0 else GUEST, 2 * abs(gain))
            for number, gain in enumerate(gains, start=1)
            if 2 * abs(gain) >= pot_after(1)
        ]

    @property
    def lead_changes(self) -> int:
        leaders = (ahead(count, len(DECK) - count) for count in self.held)
        return sum(a != b for a, b in pairwise(seat for seat in leaders if seat in SEATS))

    def fewest(self, seat: Seat) -> int:
        """That player's low point."""
        return min(self.held) if seat == HOST else len(DECK) - max(self.held)
