"""A small network that gives the chance to win from a position."""

from functools import cache
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from bot.computer.positions import HANDS, MINE, MY_HAND, POT, THEIR_HAND, THEIRS, WON, Positions
from bot.computer.ranks import DUEL, Floats, total

WEIGHTS = Path(__file__).with_name("weights")
HORIZON = 100  # a limit further off than this plays like no limit

# Plays the equilibrium; picks at random; picks at random, but from the top in a war.
Opponent = Literal["sound", "careless", "keen"]
OPPONENTS: tuple[Opponent, ...] = get_args(Opponent)
Network = list[Floats]  # each layer's weights, with its biases as a last row


@cache
def load(opponent: Opponent) -> Network:
    with np.load(WEIGHTS / f"{opponent}.npz") as layers:
        return [layers[layer] for layer in layers.files]


def describe(positions: Positions) -> Floats:
    """[position, input] What the network sees: the piles, and sums that are slow to learn."""
    piles = positions.piles
    sizes = total(piles)
    held = sizes[HANDS] + sizes[WON]
    left = positions.rounds_left.clip(1, HORIZON).astype(np.float32)
    urgency = left**-0.5
    # How each of my two piles fares against each of theirs, card for card.
    mixes = piles[:POT] / np.maximum(sizes[:POT], 1)[..., None]
    edges = total((mixes[MINE] @ DUEL)[:, None] * mixes[THEIRS]).reshape(4, -1)
    ties = total(mixes[MY_HAND] * mixes[THEIR_HAND])
    lead = (held[0] - held[1]) * urgency / 4
    lead_to_come = edges[0] * np.minimum(left, sizes[HANDS].min(0)) * urgency
    summary = np.concatenate(
        [
            sizes / 10 - 1,
            edges * 3,
            2 / np.maximum(sizes[HANDS], 1),
            np.minimum(sizes[HANDS] / left, 1),
            4 / np.maximum(held - positions.floor, 1),
            [lead, lead_to_come],
            [urgency * 2, left / 50 - 1, ties * 4, positions.floor > 0, sizes[POT] > 0],
        ],
        dtype=np.float32,
    )
    return np.concatenate([*(piles / 2), summary.T], axis=1)


def activations(network: Network, inputs: Floats) -> list[Floats]:
    """The inputs, then each layer's output. The last is the log odds of winning."""
    outputs = [inputs]
    for layer in network:
        output = outputs[-1] @ layer[:-1] + layer[-1]
        outputs.append(output if layer is network[-1] else np.maximum(output, 0))
    return outputs


def chances(network: Network, inputs: Floats) -> Floats:
    # Double precision keeps a nearly won game's moves apart.
    return logistic(activations(network, inputs)[-1].ravel().astype(np.float64))


def logistic(log_odds: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(log_odds / 2)) / 2  # unlike exp, tanh cannot overflow
    return chance
