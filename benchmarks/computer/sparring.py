"""The opponents that the computer was tuned against."""

from random import Random

from msgspec.structs import replace
from numpy.random import default_rng

from benchmarks.computer.arena import Player
from bot.computer.equilibrium import solve
from bot.computer.payoffs import Payoffs
from bot.computer.ranks import RANKS
from bot.computer.strategy import hard
from bot.engine.cards import Pile, Rank, rank_of
from bot.engine.rules import Mode
from bot.engine.seats import Seat, other
from bot.engine.views import SeatView


def ranks(cards: Pile) -> list[Rank]:
    return sorted(map(rank_of, cards))


def last_rank(view: SeatView, seat: Seat) -> Rank:
    """What that seat played last, or an 8 before the first step."""
    return rank_of(view.turns[-1].cards[seat]) if view.turns else Rank.EIGHT


def at_least(view: SeatView, aim: int) -> Rank:
    """The lowest rank held from `aim` up, or failing that the lowest of all."""
    hand = ranks(view.hand)
    return next((rank for rank in hand if rank >= aim), hand[0])


def at_random(view: SeatView, rng: Random) -> Rank:
    return rank_of(rng.choice(view.hand))


def highest(view: SeatView, rng: Random) -> Rank:
    return rank_of(max(view.hand))


def lowest(view: SeatView, rng: Random) -> Rank:
    return rank_of(min(view.hand))


def greedy_counter(view: SeatView, rng: Random) -> Rank:
    """The cheapest card that beats the most of the other hand."""
    theirs = ranks(view.their_hand)
    return max(ranks(view.hand), key=lambda mine: sum(Mode.OPEN.beats(mine, it) for it in theirs))


def median(view: SeatView, rng: Random) -> Rank:
    return ranks(view.hand)[len(view.hand) // 2]


def alternating(view: SeatView, rng: Random) -> Rank:
    return lowest(view, rng) if view.rounds % 2 else highest(view, rng)


def copy_last(view: SeatView, rng: Random) -> Rank:
    return at_least(view, last_rank(view, other(view.seat)))


def beat_last(view: SeatView, rng: Random) -> Rank:
    return at_least(view, last_rank(view, other(view.seat)) + 1)


def climbing(view: SeatView, rng: Random) -> Rank:
    return at_least(view, last_rank(view, view.seat) + 1)


def win_stay(view: SeatView, rng: Random) -> Rank:
    """The same rank after a win, any card after a loss."""
    mine = last_rank(view, view.seat)
    has_won = Mode.OPEN.beats(mine, last_rank(view, other(view.seat)))
    return at_least(view, mine) if has_won else at_random(view, rng)


def any_rank(view: SeatView, rng: Random) -> Rank:
    return rng.choice(sorted(set(ranks(view.hand))))


def leans_low(view: SeatView, rng: Random) -> Rank:
    return rank_of(min(rng.choices(view.hand, k=2)))


def leans_high(view: SeatView, rng: Random) -> Rank:
    return rank_of(max(rng.choices(view.hand, k=2)))


def saves_aces(view: SeatView, rng: Random) -> Rank:
    return rng.choice([rank for rank in ranks(view.hand) if rank != Rank.ACE] or [Rank.ACE])


def top_three(view: SeatView, rng: Random) -> Rank:
    return rng.choice(ranks(view.hand)[-3:])


def two_minds(usually: Player, in_a_war: Player) -> Player:
    """Someone with one habit for wars, and another for the rest of the game."""
    return lambda view, rng: (in_a_war if view.wars else usually)(view, rng)


def newcomer(view: SeatView, rng: Random) -> Rank:
    """Counts nothing and picks any card, but knows to play the best one in a war."""
    return highest(view, rng) if view.wars else at_random(view, rng)


def bold(view: SeatView, rng: Random) -> Rank:
    """The higher of two random cards, and the best one in a war."""
    return highest(view, rng) if view.wars else leans_high(view, rng)


def courtier(view: SeatView, rng: Random) -> Rank:
    """A court card half the time. In a war, a 2 if the other hand has an Ace, else the highest."""
    hand = ranks(view.hand)
    if view.wars:
        is_ambush = Rank.TWO in hand and Rank.ACE in ranks(view.their_hand)
        return Rank.TWO if is_ambush else hand[-1]
    court = [rank for rank in hand if Rank.JACK <= rank <= Rank.KING]
    return rng.choice(court if court and rng.random() < 0.5 else hand)


def equilibrium(view: SeatView, rng: Random) -> Rank:
    """Hard without its forecast."""
    payoffs = Payoffs(view)
    return rng.choices(RANKS, payoffs.by_rank(solve(payoffs.against("sound"))).tolist())[0]


def reader(view: SeatView, rng: Random) -> Rank:
    """Knows Hard's mix by heart and takes the best reply, but for wars, which hide Hard's hand."""
    if view.wars:
        return equilibrium(view, rng)
    hands = {"hand": view.their_hand, "their_hand": view.hand, "their_hand_size": len(view.hand)}
    mix = hard(replace(view, seat=other(view.seat), **hands), default_rng(0))
    payoffs = Payoffs(view)
    return RANKS[payoffs.mine[(payoffs.against("sound") @ mix[payoffs.theirs]).argmax()]]
