"""Habits invented after the computer was tuned. Tuning on them would spoil the measurement."""

from random import Random

from benchmarks.computer.sparring import at_least, at_random, highest, last_rank, lowest, ranks
from bot.engine.cards import Rank, rank_of, suit_of
from bot.engine.seats import other
from bot.engine.views import SeatView

_PI = "31415926535897932384"


def suit_by_suit(view: SeatView, rng: Random) -> Rank:
    """Plays out one suit from the top before starting the next."""
    return rank_of(max(view.hand, key=lambda card: (suit_of(card), card)))


def evens_first(view: SeatView, rng: Random) -> Rank:
    """Any even rank while there is one."""
    hand = ranks(view.hand)
    return rng.choice([rank for rank in hand if rank % 2 == 0] or hand)


def digits_of_pi(view: SeatView, rng: Random) -> Rank:
    return at_least(view, 4 + int(_PI[view.rounds % len(_PI)]))


def splits_the_difference(view: SeatView, rng: Random) -> Rank:
    """The rank nearest the average of the last two cards turned up."""
    aim = (last_rank(view, view.seat) + last_rank(view, other(view.seat))) / 2
    return min(ranks(view.hand), key=lambda rank: abs(rank - aim))


def guards_the_pile(view: SeatView, rng: Random) -> Rank:
    """Low while its won pile is the larger, otherwise the second-highest card."""
    is_ahead = len(view.won[view.seat]) > len(view.won[other(view.seat)])
    return lowest(view, rng) if is_ahead else ranks(view.hand)[-2:][0]


def moody(view: SeatView, rng: Random) -> Rank:
    """Seven rounds high, seven at random, seven low."""
    return (highest, at_random, lowest)[view.rounds // 7 % 3](view, rng)


def hunch(view: SeatView, rng: Random) -> Rank:
    """Imagines any card of the other hand, and plays just above it."""
    return at_least(view, rng.choice(ranks(view.their_hand)) + 1)


def drifter(view: SeatView, rng: Random) -> Rank:
    """Wanders a few ranks from its last card, and plays its second-highest in a war."""
    hand, aim = ranks(view.hand), rng.gauss(last_rank(view, view.seat), 3)
    return hand[-2:][0] if view.wars else min(hand, key=lambda rank: abs(rank - aim))


def spends_winnings(view: SeatView, rng: Random) -> Rank:
    """Starts low, and aims a rank higher for every two cards on its won pile."""
    return at_least(view, min(Rank.TWO + len(view.won[view.seat]) // 2, highest(view, rng)))


def sore_loser(view: SeatView, rng: Random) -> Rank:
    """One of its top four when it holds fewer cards or is at war, otherwise any card."""
    mine = len(view.hand) + len(view.won[view.seat])
    return rng.choice(ranks(view.hand)[-4:]) if view.wars or mine < 26 else at_random(view, rng)


def echo(view: SeatView, rng: Random) -> Rank:
    """Half the time it aims for the other's last rank. In a war, any 10 or better."""
    hand = ranks(view.hand)
    if view.wars:
        return rng.choice([rank for rank in hand if rank >= Rank.TEN] or hand)
    if rng.random() < 0.5:
        return at_least(view, last_rank(view, other(view.seat)))
    return at_random(view, rng)


HABITS = (
    sore_loser,
    echo,
    hunch,
    drifter,
    spends_winnings,
    suit_by_suit,
    evens_first,
    digits_of_pi,
    splits_the_difference,
    guards_the_pile,
    moody,
)
