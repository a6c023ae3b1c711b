"""Cues that sort the steps into situations, such as "after a win" and "after a loss".

With a habit for each situation, they cover alternating, cycling and changes of mind.
"""

from dataclasses import dataclass

import numpy as np

from bot.computer.history import History
from bot.computer.ranks import RANKS, Floats, Ints, total
from bot.engine.rules import WAR_COST

NO_CUE = 0.5  # the prior belief that one habit holds throughout


@dataclass(frozen=True)
class Situations:
    prior: Floats  # [cue]
    cues: Ints  # [situation] the cue that it belongs to
    covers: Ints  # [situation, row] 1 where the row falls in it

    @classmethod
    def of(cls, history: History) -> "Situations":
        cued = _cues(history)
        weighed = [(NO_CUE, np.zeros_like(history.steps))]
        weighed += [((1 - NO_CUE) / len(cued), cue) for cue in cued]
        prior, labels = map(np.array, zip(*weighed, strict=True))  # [cue] and [cue, row]
        masks = labels[:, None] == np.arange(labels.max() + 1)[:, None]  # [cue, label, row]
        cues, used = np.nonzero(masks.any(-1))
        return cls(prior, cues, masks[cues, used])


def _cues(history: History) -> list[Ints]:
    """For each cue, [row] a small number that tells its situations apart."""
    steps, rounds, outcomes = history.steps, history.rounds, history.outcomes
    gains = outcomes * (1 + WAR_COST * history.wars[: history.length])
    cycles = [steps % period for period in range(2, 7)]
    cycles += [rounds % period for period in range(2, 5)]
    changes_of_mind = [steps >= history.length - recent for recent in (4, 8, 16)]
    last_result = history.earlier(outcomes) + 1
    lead = np.sign(history.earlier(np.cumsum(gains))) + 1
    my_last, their_last = (  # low, middling or high
        history.earlier(picks) * 3 // len(RANKS)
        for picks in (history.my_picks, history.their_picks)
    )
    larger_hand = total(history.their_hands) > total(history.my_hands)
    return [*cycles, *changes_of_mind, last_result, lead, my_last, their_last, larger_hand]
