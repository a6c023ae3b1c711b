"""What each button or menu means. A control is written whole into its component's custom id.

Posted messages outlive releases, so a tag and its fields must keep their meaning.
"""

from functools import reduce
from operator import or_

from msgspec import DecodeError, Struct, json

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.rules import Level, Mode
from bot.errors import Refusal, RefusalReason
from bot.services.leaderboard import Period

_PREFIX = "w1"


class Control(Struct, frozen=True, array_like=True):
    """Each has one handler: the cog method marked `@on_press` with its class."""


class Flip(Control, frozen=True, tag="flip"):
    """Both players share it, so it keeps one id: Discord drops a press whose id has gone."""

    match_id: int


class Act(Control, frozen=True, tag="act"):
    match_id: int
    move: moves.Decline | moves.Flip | moves.AutoPlay | moves.SetSpeed | moves.Stop | moves.Skip


class Start(Control, frozen=True, tag="start"):
    mode: Mode
    level: Level | None  # None invites anyone


class Accept(Control, frozen=True, tag="accept"):
    match_id: int


class Rematch(Control, frozen=True, tag="rematch"):
    match_id: int


class Restart(Control, frozen=True, tag="restart"):
    match_id: int
    deal: str


class ConfirmRestart(Control, frozen=True, tag="restart!"):
    match_id: int
    deal: str


class OpenHand(Control, frozen=True, tag="hand"):
    match_id: int


class OpenHandFromReminder(Control, frozen=True, tag="visit"):
    match_id: int


class ShowHandAs(Control, frozen=True, tag="as"):
    match_id: int
    as_list: bool


class Pick(Control, frozen=True, tag="pick"):
    match_id: int
    step: int
    rank: Rank


class RefreshHand(Control, frozen=True, tag="refresh"):
    match_id: int


class Choose(Control, frozen=True, tag="choose"):
    match_id: int
    step: int


class AskResign(Control, frozen=True, tag="resign?"):
    match_id: int


class Resign(Control, frozen=True, tag="resign"):
    match_id: int
    move: moves.Resign
    deal: str | None = None


class Repost(Control, frozen=True, tag="repost"):
    match_id: int


class Leave(Control, frozen=True, tag="leave"):
    match_id: int


class Verify(Control, frozen=True, tag="verify"):
    match_id: int


class ShowReview(Control, frozen=True, tag="review"):
    match_id: int


class ShowOdds(Control, frozen=True, tag="odds"):
    match_id: int


class Ready(Control, frozen=True, tag="ready"):
    match_id: int


class JoinTournament(Control, frozen=True, tag="join"):
    tournament_id: int


class LeaveTournament(Control, frozen=True, tag="unjoin"):
    tournament_id: int


class StartTournament(Control, frozen=True, tag="draw"):
    tournament_id: int


class AskCancelTournament(Control, frozen=True, tag="call off?"):
    tournament_id: int


class CancelTournament(Control, frozen=True, tag="call off"):
    tournament_id: int


class KeepTournament(Control, frozen=True, tag="keep"):
    pass


class RepostTournament(Control, frozen=True, tag="bracket again"):
    tournament_id: int


class ShowBracket(Control, frozen=True, tag="bracket"):
    tournament_id: int
    number: int


class ShowPage(Control, frozen=True, tag="page"):
    mode: Mode | None  # None for the overview
    period: Period
    number: int | None  # None for where the presser is


class ShowHall(Control, frozen=True, tag="hall"):
    number: int


class ShareStats(Control, frozen=True, tag="share"):
    user_id: int


class StopAnnouncing(Control, frozen=True, tag="hush"):
    pass


class ShowRules(Control, frozen=True, tag="rules"):
    mode: Mode


class Block(Control, frozen=True, tag="block"):
    blocking: bool


class AskForget(Control, frozen=True, tag="forget?"):
    pass


class Forget(Control, frozen=True, tag="forget"):
    pass


class EndGame(Control, frozen=True, tag="end"):
    match_id: int
    only_invitation: bool = False


class RemoveMember(Control, frozen=True, tag="remove"):
    user_id: int


class ResetStandings(Control, frozen=True, tag="reset"):
    pass


class Cancel(Control, frozen=True, tag="cancel"):
    pass


_decoder: json.Decoder[Control] = json.Decoder(reduce(or_, Control.__subclasses__()))


def custom_id(control: Control) -> str:
    return _PREFIX + json.encode(control).decode()


def parse(custom_id: str) -> Control:
    try:
        return _decoder.decode(custom_id.removeprefix(_PREFIX))
    except DecodeError:
        raise Refusal(RefusalReason.UNKNOWN_CONTROL) from None
