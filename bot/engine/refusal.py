"""How a match turns away someone who has no say in it."""

from enum import Enum, auto


class WrongPlayer(Enum):
    NOT_A_PLAYER = auto()
    NOT_INVITED = auto()
    OWN_INVITATION = auto()
    OPEN_INVITATION = auto()
    ALREADY_TAKEN = auto()


class Refusal(Exception):  # noqa: N818 (an answer, not an error)
    """Nothing changed, and the user should be told why. ui/refusals.py has each sentence."""

    def __init__(self, why: Enum, link: str | None = None) -> None:
        super().__init__(why.name)
        self.why = why
        self.link = link  # to the game in the way
