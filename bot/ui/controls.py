"""What each button or menu means. A control is written whole into its component's custom id.

Posted messages outlive releases, so a tag and its fields must keep their meaning.
"""

from msgspec import DecodeError, Struct, json

from bot.engine import moves
from bot.engine.rules import Mode
from bot.errors import Refusal, RefusalReason
from bot.services.leaderboard import Period

_PREFIX = "w1"


class _Control(Struct, frozen=True, array_like=True):
    pass


class Act(_Control, frozen=True, tag="act"):
    match_id: int
    move: moves.Decline | moves.Flip | moves.AutoPlay | moves.SetSpeed | moves.Stop | moves.Skip


class Accept(_Control, frozen=True, tag="accept"):
    match_id: int


class Rematch(_Control, frozen=True, tag="rematch"):
    match_id: int


class Restart(_Control, frozen=True, tag="restart"):
    match_id: int
    deal: str


class OpenHand(_Control, frozen=True, tag="hand"):
    match_id: int


class RefreshHand(_Control, frozen=True, tag="refresh"):
    match_id: int


class Choose(_Control, frozen=True, tag="choose"):
    match_id: int
    step: int


class AskResign(_Control, frozen=True, tag="resign?"):
    match_id: int


class Resign(_Control, frozen=True, tag="resign"):
    match_id: int
    move: moves.Resign


class ShowPage(_Control, frozen=True, tag="page"):
    mode: Mode
    period: Period
    number: int


class ShowRules(_Control, frozen=True, tag="rules"):
    mode: Mode


class Block(_Control, frozen=True, tag="block"):
    blocking: bool


class AskForget(_Control, frozen=True, tag="forget?"):
    pass


class Forget(_Control, frozen=True, tag="forget"):
    pass


class EndGame(_Control, frozen=True, tag="end"):
    match_id: int


class RemoveMember(_Control, frozen=True, tag="remove"):
    user_id: int


class ResetStandings(_Control, frozen=True, tag="reset"):
    pass


class Cancel(_Control, frozen=True, tag="cancel"):
    pass


Control = (
    Act
    | Accept
    | Rematch
    | Restart
    | OpenHand
    | RefreshHand
    | Choose
    | AskResign
    | Resign
    | ShowPage
    | ShowRules
    | Block
    | AskForget
    | Forget
    | EndGame
    | RemoveMember
    | ResetStandings
    | Cancel
)
_decoder: json.Decoder[Control] = json.Decoder(Control)


def custom_id(control: Control) -> str:
    return _PREFIX + json.encode(control).decode()


def parse(custom_id: str) -> Control:
    try:
        return _decoder.decode(custom_id.removeprefix(_PREFIX))
    except DecodeError:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL) from None
