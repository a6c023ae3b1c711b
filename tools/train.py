"""Rebuilds the computer's weights by self-play: python -m tools.train"""

import argparse
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from bot.computer.positions import HANDS, MY_HAND, POT, THEIR_HAND, Positions, refill
from bot.computer.ranks import COLUMNS, ONE_CARD, RANKS, Floats, Ints, shares, total
from bot.computer.value import WEIGHTS, Network, activations, chances, describe, logistic
from bot.engine.rules import DEFAULT_RULES, FACE_DOWN, Ending, Mode

TABLES = 128  # games in progress
STRETCH = 32  # steps played between lessons
MEMORY = 8  # stretches that a lesson draws on
BATCH, BATCHES = 512, 24
HIDDEN = (64, 32)
LEARNING_RATE = 3e-3
TRACE = 0.85  # the lambda of TD(lambda)
PASSING = 0.25  # how often a keen player passes over a card, which also stands in for hidden ones

# From payoff matrices and their positions, to both players' mixes.
Players = Callable[[Floats, Positions], Floats]


def both_sound(payoffs: Floats, now: Positions) -> Floats:
    """An approximate equilibrium of each matrix, by predictive regret matching."""
    held = (now.piles[HANDS] > 0).astype(np.float32)
    gains = payoffs, -payoffs.transpose(0, 2, 1)
    mixes, regrets, average = shares(held), np.zeros_like(held), np.zeros_like(held)
    for iteration in range(1, 31):
        for side in (0, 1):
            gain = (gains[side] @ mixes[1 - side][..., None])[..., 0]
            regret = (gain - total(gain * mixes[side])[:, None]) * held[side]
            regrets[side] = np.maximum(regrets[side] + regret, 0)
            mixes[side] = shares(np.maximum(regrets[side] + regret, 0) + held[side] * 1e-12)
        average += mixes * iteration**2
    return shares(average)


def against_careless(payoffs: Floats, now: Positions) -> Floats:
    """The best answer to a card picked at random."""
    return _answer(payoffs, now, shares(now.piles[THEIR_HAND]))


def against_keen(payoffs: Floats, now: Positions) -> Floats:
    """The best answer to a card picked at random, or from the top of the hand in a war."""
    hand = now.piles[THEIR_HAND]
    higher = total(hand)[:, None] - hand.cumsum(1)
    from_the_top = PASSING**higher * (1 - PASSING**hand)
    is_war = total(now.piles[POT])[:, None] > 0
    return _answer(payoffs, now, shares(np.where(is_war, from_the_top, hand)))


def _answer(payoffs: Floats, now: Positions, theirs: Floats) -> Floats:
    gain = np.where(now.piles[MY_HAND] > 0, total(payoffs * theirs[:, None]), -1)
    return np.stack([ONE_CARD[gain.argmax(1)], theirs])


def draw(weights: Floats, rng: Generator) -> Ints:
    """One rank from each row, in proportion to its weight."""
    ranks: Ints = (weights / rng.exponential(size=weights.shape)).argmax(-1)
    return ranks


class Tables:
    """Games under all sorts of rules, each dealt again when it ends."""

    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        piles = np.zeros((POT + 1, TABLES, len(RANKS)), np.float32)
        self.now = Positions(piles, np.zeros(TABLES, int), np.zeros(TABLES, int))
        # Some players stray, to high or low cards, so that lopsided positions are learned too.
        self.straying = np.zeros((2, TABLES, 1))
        self.leaning = np.zeros((2, TABLES, 1))
        for table in range(TABLES):
            self._deal(table)

    def step(self, network: Network, players: Players) -> tuple[Floats, ...]:
        """Play a step everywhere: its worth, then the inputs, worth and score of what follows."""
        payoffs, hands = self._payoffs(network), self.now.piles[HANDS]
        mixes = players(payoffs, self.now)
        before = total(mixes[0] * total(payoffs * mixes[1][:, None]))
        whims = shares(hands * np.exp(self.leaning * COLUMNS))
        mine, theirs = draw(mixes + self.straying * (whims - mixes), self.rng)
        self.now = self.now.play(mine, theirs)
        inputs, scores = describe(self.now), self.now.scores()
        for table in np.flatnonzero(~np.isnan(scores)):
            self._deal(int(table))
        self._lay_face_down()
        return before, inputs, payoffs[np.arange(TABLES), mine, theirs], scores

    def _payoffs(self, network: Network) -> Floats:
        held = self.now.piles[HANDS] > 0
        table, mine, theirs = np.nonzero(held[0][:, :, None] & held[1][:, None])
        after = self.now.take(table).play(mine, theirs)
        scores = after.scores()
        payoffs = np.zeros((TABLES, len(RANKS), len(RANKS)), np.float32)
        estimates = chances(network, describe(after))
        payoffs[table, mine, theirs] = np.where(np.isnan(scores), estimates, scores)
        return payoffs

    def _deal(self, table: int) -> None:
        rng, now, usual = self.rng, self.now, DEFAULT_RULES[Mode.OPEN]
        now.piles[:, table] = 0
        now.piles[HANDS, table] = 2
        now.rounds_left[table], now.floor[table] = usual.rounds, usual.ending.floor
        if rng.random() < 0.5:
            now.rounds_left[table] = 1 + int(300 * rng.random() ** 3)
            now.floor[table] = rng.choice([ending.floor for ending in Ending])
        self.straying[:, table, 0] = 0.03 + 0.97 * rng.random(2) ** 5
        self.leaning[:, table, 0] = rng.normal(0, 0.4, 2)

    def _lay_face_down(self) -> None:
        wars = np.flatnonzero(total(self.now.piles[POT]))
        piles = self.now.piles[:, wars]
        for _ in range(FACE_DOWN):
            cards = ONE_CARD[draw(piles[HANDS], self.rng)]
            piles[HANDS] -= cards
            piles[POT] += cards.sum(0)
            refill(piles)
        self.now.piles[:, wars] = piles


def play_stretch(tables: Tables, network: Network, players: Players) -> tuple[Floats, Floats]:
    """Inputs for the positions reached, and better estimates of their chances."""
    steps = [tables.step(network, players) for _ in range(STRETCH + 1)]
    before, inputs, after, scores = map(np.array, zip(*steps, strict=True))
    is_live = np.isnan(scores[:-1])
    targets = after.copy()
    for step in reversed(range(STRETCH)):
        # Only the error in the next estimate is passed back, which leaves out the picks' luck.
        target = before[step + 1] + TRACE * (targets[step + 1] - after[step + 1])
        targets[step] = np.where(is_live[step], target, after[step])
    return inputs[:-1][is_live], targets[:-1][is_live].clip(0, 1)


def gradients(network: Network, inputs: Floats, targets: Floats) -> Network:
    """The slope of the cross-entropy, layer by layer."""
    *outputs, log_odds = activations(network, inputs)
    error = (logistic(log_odds) - targets[:, None]) / len(targets)
    slopes: Network = []
    for layer, below in zip(network[::-1], outputs[::-1], strict=True):
        slopes.insert(0, np.vstack([below.T @ error, error.sum(0)]))
        error = error @ layer[:-1].T * (below > 0)
    return slopes


def train(players: Players, lessons: int, rng: Generator) -> Network:
    tables = Tables(rng)
    widths = describe(tables.now).shape[1], *HIDDEN, 1
    network: Network = [
        rng.normal(0, below**-0.5, (below + 1, above)).astype(np.float32)
        for below, above in pairwise(widths)
    ]
    moments = [np.zeros((2, *layer.shape)) for layer in network]
    memory: list[tuple[Floats, Floats]] = []
    for lesson in range(lessons):
        memory = [*memory, play_stretch(tables, network, players)][-MEMORY:]
        inputs, targets = map(np.concatenate, zip(*memory, strict=True))
        rate = LEARNING_RATE * (1 - lesson / lessons)
        for batch in rng.integers(len(targets), size=(BATCHES, BATCH)):
            slopes = gradients(network, inputs[batch], targets[batch])
            for layer, slope, (mean, square) in zip(network, slopes, moments, strict=True):
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.01 * (slope**2 - square)
                layer -= rate * mean / (np.sqrt(square) + 1e-8)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--lessons", type=int, default=600)
    options = parser.parse_args()
    pairings = {"careless": against_careless, "keen": against_keen, "sound": both_sound}
    for name, players in pairings.items():
        network = train(players, options.lessons, np.random.default_rng(options.seed))
        np.savez(WEIGHTS / f"{name}.npz", *network)
        print(f"{name}: {sum(layer.size for layer in network)} weights")


if __name__ == "__main__":
    main()
