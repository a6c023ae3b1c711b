"""What a seated player can ask for. A move that names a step is stale at any other step."""

from msgspec import Struct

from bot.engine.cards import Rank
from bot.engine.terms import Speed


class _Move(Struct, frozen=True, array_like=True):
    """Tags and fields travel in the ids of buttons already posted, so they must not change."""


class Look(_Move, frozen=True, tag="look"):
    """Change nothing, and show the match as it is."""


class Decline(_Move, frozen=True, tag="decline"):
    """Turn an invitation down or, as its sender, withdraw it."""


class Flip(_Move, frozen=True, tag="flip"):
    step: int


class Pick(_Move, frozen=True, tag="pick"):
    step: int
    rank: Rank


class AutoPlay(_Move, frozen=True, tag="auto"):
    pass


class SetSpeed(_Move, frozen=True, tag="speed"):
    speed: Speed


class Stop(_Move, frozen=True, tag="stop"):
    pass


class Skip(_Move, frozen=True, tag="skip"):
    pass


class Resign(_Move, frozen=True, tag="resign"):
    only_if_void: bool = False  # the player was told that it would not count


Move = Look | Decline | Flip | Pick | AutoPlay | SetSpeed | Stop | Skip | Resign
