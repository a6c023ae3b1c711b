"""A match's life, from invitation to result. Each function gives the next match.

A move that no longer applies gives back the same match, so its sender just sees the present.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import moves
from bot.engine.cards import Card, rank_of
from bot.engine.chance import Chance
from bot.engine.game import Game, deal, flip, random_card, step
from bot.engine.outcome import Outcome, Reason
from bot.engine.refusal import Refusal, WrongPlayer
from bot.engine.rules import Mode
from bot.engine.seats import GUEST, HOST, SEATS, Pair, Seat, ahead, other, put
from bot.engine.terms import (
    ABSENCES_TO_FORFEIT,
    FLIP_SECONDS,
    INVITATION_SECONDS,
    READY_SECONDS,
    SLOW_INVITATION_SECONDS,
    SOLO_SECONDS,
    TOURNAMENT_FLIP_SECONDS,
    Pace,
    Phase,
    Player,
    Speed,
    Terms,
)


class Match(Struct, frozen=True, omit_defaults=True):
    terms: Terms
    chance: Chance
    game: Game | None = None
    ready: Pair[bool] = (False, False)  # who has answered a tournament's call
    picks: Pair[Card | None] = (None, None)
    absences: Pair[int] = (0, 0)
    speed: Speed | None = None  # set during Auto Play
    last_speed: Speed = Speed.SLOW
    skips: Pair[bool] = (False, False)
    played_out: bool = False
    outcome: Outcome | None = None

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        return Phase.PLAYING if self.game else Phase.INVITED

    @property
    def steps(self) -> int:
        return self.game.steps if self.game else 0

    @property
    def takes_picks(self) -> bool:
        return self.phase is Phase.PLAYING and self.terms.rules.mode is Mode.OPEN

    @property
    def patience(self) -> int:
        """How many seconds the match waits in this state before `time_out`."""
        if self.terms.tournament_id and not self.takes_picks:
            return TOURNAMENT_FLIP_SECONDS if self.game else READY_SECONDS
        if self.game is None:
            return SLOW_INVITATION_SECONDS if self.terms.pace is Pace.SLOW else INVITATION_SECONDS
        if self.terms.is_solo:
            return SOLO_SECONDS
        return FLIP_SECONDS if self.terms.rules.mode is Mode.CLASSIC else self.terms.pick_seconds


def start(terms: Terms, secret: bytes, salt: int) -> Match:
    return Match(terms, Chance(secret), deal(terms.rules, Chance(secret, salt)))


def accept(match: Match, player: Player, salt: int) -> Match:
    terms = match.terms
    if player.id == terms.host.id and match.phase is Phase.INVITED:
        raise Refusal(WrongPlayer.OWN_INVITATION)
    if terms.guest and terms.seat_of(player.id) is None:
        raise Refusal(WrongPlayer.ALREADY_TAKEN if match.game else WrongPlayer.NOT_INVITED)
    if match.phase is not Phase.INVITED:
        return match
    return start(replace(terms, guest=player), match.chance.secret, salt)


def turn_up(match: Match, by: Seat, salt: int) -> Match:
    """Answer a tournament's call. The second to do so starts the game."""
    if match.phase is not Phase.INVITED:
        return match
    ready = put(match.ready, by, True)
    if all(ready):
        return start(match.terms, match.chance.secret, salt)
    return replace(match, ready=ready)


def seat(match: Match, user_id: int) -> Seat:
    """Where that user sits. Anyone else is turned away."""
    if (found := match.terms.seat_of(user_id)) is not None:
        return found
    if match.phase is Phase.INVITED and not match.terms.tournament_id:
        raise Refusal(WrongPlayer.NOT_INVITED if match.terms.guest else WrongPlayer.OPEN_INVITATION)
    raise Refusal(WrongPlayer.NOT_A_PLAYER)


def play(match: Match, by: Seat, move: moves.Move) -> Match:
    game = match.game
    if match.outcome:
        return match
    if match.terms.tournament_id and isinstance(move, moves.Resign) and not (game and game.steps):
        return end(match, Reason.WALKOVER, other(by))
    if game is None:
        if isinstance(move, moves.Decline | moves.Resign):
            return end(match, Reason.WITHDRAWN if by == HOST else Reason.DECLINED)
        return match
    is_classic = game.rules.mode is Mode.CLASSIC
    match move:
        case moves.Flip() if is_classic and move.step == game.steps and not match.speed:
            return _advance(match, flip(game))
        case moves.Pick() if not is_classic and move.step == game.steps:
            return _pick(match, game, by, move)
        case moves.AutoPlay() if is_classic and not match.speed:
            return frame(replace(match, speed=match.last_speed))
        case moves.SetSpeed() if match.speed:
            return replace(match, speed=move.speed, last_speed=move.speed)
        case moves.Stop():
            return stop(match)
        case moves.Skip() if match.speed:
            match = replace(match, skips=put(match.skips, by, True))
            return _play_out(match, game) if sum(match.skips) == len(match.terms.humans) else match
        case moves.Resign() if game.steps == 0:
            return end(match, Reason.CALLED_OFF)
        case moves.Resign(only_if_void=False):
            return end(match, Reason.RESIGNED, other(by))
    return match


def frame(match: Match) -> Match:
    """One frame of Auto Play. It stops early at each step of a war, so that none goes unseen."""
    if not (match.speed and (game := match.game)):
        return match
    for _ in range(match.speed):
        game = flip(game)
        if game.outcome or (game.last and game.last.wars):
            break
    return _advance(match, game)


def stop(match: Match) -> Match:
    return replace(match, speed=None, skips=(False, False)) if match.speed else match


def time_out(match: Match) -> Match:
    """What happens when `match.patience` runs out."""
    game = match.game
    if match.outcome:
        return match
    if game is None:
        came = ahead(*match.ready)
        return end(match, Reason.EXPIRED if came is None else Reason.WALKOVER, came)
    if match.terms.is_solo:
        return end(match, Reason.ABANDONED)
    if game.rules.mode is Mode.OPEN:
        return _pick_for_the_absent(match, game)
    if game.steps == 0 and not match.terms.tournament_id:
        return end(match, Reason.ABANDONED)
    return _play_out(replace(match, played_out=True), game)


def end(match: Match, reason: Reason, winner: Seat | None = None) -> Match:
    """The one way for a match to end."""
    if match.outcome:
        return match
    return replace(stop(match), picks=(None, None), outcome=Outcome(reason, winner))


def _advance(match: Match, game: Game) -> Match:
    match = replace(match, game=game, picks=(None, None))
    return end(match, game.outcome.reason, game.outcome.winner) if game.outcome else match


def _play_out(match: Match, game: Game) -> Match:
    while not game.outcome:
        game = flip(game)
    return _advance(match, game)


def _pick(match: Match, game: Game, by: Seat, move: moves.Pick) -> Match:
    cards = tuple(card for card in game.sides[by].hand if rank_of(card) is move.rank)
    if not cards or match.picks[by] is not None:
        return match
    # The suit is left to chance, or it would hint at which cards lie face down.
    host, guest = picks = put(match.picks, by, random_card(game, cards, "suit"))
    match = replace(match, picks=picks, absences=put(match.absences, by, 0))
    return match if host is None or guest is None else _advance(match, step(game, (host, guest)))


def _pick_for_the_absent(match: Match, game: Game) -> Match:
    def card(owner: Seat) -> Card:
        picked = match.picks[owner]
        return random_card(game, game.sides[owner].hand, "absent") if picked is None else picked

    absent = match.picks[HOST] is None, match.picks[GUEST] is None
    host, guest = (match.absences[each] + absent[each] for each in SEATS)
    match = replace(match, absences=(host, guest))
    if max(host, guest) >= ABSENCES_TO_FORFEIT:
        if host and guest:
            return end(match, Reason.ABANDONED)
        return end(match, Reason.FORFEITED, HOST if guest else GUEST)
    return _advance(match, step(game, (card(HOST), card(GUEST)), absent))
