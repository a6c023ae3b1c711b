"""Live odds for Classic War, from public information only. docs/odds.md explains the method."""

from functools import cache
from math import atanh, log, tanh

from bot.engine.cards import DECK, Pile, Rank, rank_of
from bot.engine.rules import WAR_COST, Ending, Rules
from bot.engine.seats import GUEST, HOST, Pair

Triple = tuple[float, float, float]

# What holding a card of each rank, 2 to Ace, adds to the chance of winning, in thousandths.
# Fitted by `python -m tools.fit_odds worth`.
WORTH = (1, 1, 1, 1, 1, 1, 2, 5, 10, 18, 30, 61, 151)

# One row for each of the `signals`, one column for each of the `stages`.
# Fitted by `python -m tools.fit_odds weights`.
WEIGHTS: dict[Ending, tuple[Triple, Triple, Triple]] = {
    Ending.LAST_CARD: ((1.223, 0.124, 0.0), (0.0, 1.42, 1.082), (0.333, 0.427, 0.014)),
    Ending.SIX_CARDS: ((1.141, 0.418, 0.026), (0.0, 1.076, 1.371), (0.356, 0.577, 0.042)),
}

_TIE = 3 / 51
_LOOKAHEAD = 32  # rounds; looking further costs memory and predicts no better
_MIDWAY = 50  # rounds left at which the near and far stages count equally
_WORTHS = tuple(WORTH[rank_of(card) - Rank.TWO] for card in DECK)
_RANKS = tuple(int(rank_of(card)) for card in DECK)
_ALL_WORTH, _ALL_RANKS = sum(_WORTHS), sum(_RANKS)


def host_odds(rules: Rules, rounds: int, counts: Pair[int], known: Pair[Pile], wars: int) -> float:
    """The host's chance to win, with a draw as half. Exactly 0 or 1 once a lead cannot be lost.

    `counts` includes each player's stake; `known` is the cards they were seen to take.
    """
    edge = blind_edge(rules, rounds, counts[HOST], wars)
    if abs(edge) < 1:
        near, midway, far = stages(rules, rounds)
        log_odds = 0.0
        for signal, row in zip(signals(edge, counts, known), WEIGHTS[rules.ending], strict=True):
            log_odds += signal * (row[0] * near + row[1] * midway + row[2] * far)
        edge = tanh(log_odds / 2)
    return (1 + edge) / 2


def percent(chance: float) -> int:
    """A chance as shown. Never 0 or 100: a rounded figure should not promise what cards do not."""
    return min(max(round(100 * chance), 1), 99)


def blind_edge(rules: Rules, rounds: int, held: int, wars: int) -> float:
    """The host's chance to win less the guest's, if every flip were a fair toss or a tie."""
    left = min(_rounds_left(rules, rounds), _LOOKAHEAD) if rules.rounds else _LOOKAHEAD
    return _walk(rules.ending.floor, left, held, wars)


def signals(edge: float, counts: Pair[int], known: Pair[Pile]) -> Triple:
    """The host's lead in number of cards, in their worth, and in their average rank."""
    host_worth = guest_worth = host_ranks = guest_ranks = 0
    for card in known[HOST]:
        host_worth += _WORTHS[card]
        host_ranks += _RANKS[card]
    for card in known[GUEST]:
        guest_worth += _WORTHS[card]
        guest_ranks += _RANKS[card]
    # Any card not yet placed is as likely to fill one gap in the two decks as another.
    gaps = counts[HOST] - len(known[HOST]), counts[GUEST] - len(known[GUEST])
    share = gaps[HOST] / (sum(gaps) or 1)
    worth = host_worth + share * (_ALL_WORTH - host_worth - guest_worth)
    ranks = host_ranks + share * (_ALL_RANKS - host_ranks - guest_ranks)
    return (
        2 * atanh(edge),
        log(worth / (_ALL_WORTH - worth)),
        ranks / counts[HOST] - (_ALL_RANKS - ranks) / counts[GUEST],
    )


def stages(rules: Rules, rounds: int) -> Triple:
    """How near, midway and far the round limit is: three smooth parts that add up to one."""
    near = _MIDWAY / (_MIDWAY + _rounds_left(rules, rounds)) if rules.rounds else 0.0
    far = 1 - near
    return near * near, 2 * near * far, far * far


def _rounds_left(rules: Rules, rounds: int) -> int:
    return max(rules.rounds - rounds, 1)  # sudden death is one round past the limit


@cache
def _walk(floor: int, left: int, held: int, wars: int) -> float:
    theirs = len(DECK) - held
    fewest, stake = min(held, theirs), 1 + WAR_COST * wars
    if fewest < stake or fewest <= floor or left == 0:
        # Level cards mean a draw or sudden death, and neither favours a seat.
        return (held > theirs) - (held < theirs)
    settled = (
        _walk(floor, left - 1, held + stake, 0) + _walk(floor, left - 1, held - stake, 0)
    ) / 2
    return settled + _TIE * (_walk(floor, left, held, wars + 1) - settled)
