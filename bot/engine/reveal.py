"""Builds each view from a match, by adding only what its reader may see."""

from bot.engine.cards import DECK, HALF_DECK, Pile, Rank, rank_of
from bot.engine.game import Game, deal
from bot.engine.match import Match
from bot.engine.odds import host_odds
from bot.engine.outcome import Outcome
from bot.engine.recap import Recap
from bot.engine.rules import WAR_COST, Mode
from bot.engine.seats import GUEST, HOST, Pair, Seat, other
from bot.engine.views import HandView, Holding, OddsView, Play, Result, SeatView, TableView


def table_view(match: Match) -> TableView:
    play = _play(match, match.game) if match.game else None
    result = _result(match, match.outcome) if match.outcome else None
    return TableView(match.terms, match.phase, match.chance.fingerprint, play, result, match.ready)


def hand_views(match: Match) -> tuple[HandView, ...]:
    """Each human's hand in seat order, if this is a game with hands."""
    if match.game is None or match.terms.rules.mode is not Mode.OPEN:
        return ()
    seats = range(len(match.terms.humans))
    return tuple(HandView(seat_view(match.game, seat), match.picks[seat]) for seat in seats)


def seat_view(game: Game, seat: Seat) -> SeatView:
    host, guest = game.sides
    return SeatView(
        rules=game.rules,
        seat=seat,
        rounds=len(game.history),
        wars=game.wars,
        hand=_sorted(game.sides[seat].hand),
        face_down=_sorted(game.sides[seat].face_down),
        their_hand=game.known(other(seat)),
        their_hand_size=len(game.sides[other(seat)].hand),
        won=(_sorted(host.won), _sorted(guest.won)),
        face_up=(host.staked[::WAR_COST], guest.staked[::WAR_COST]),
        turns=game.turns,
    )


def counts(game: Game) -> Pair[int]:
    held = game.history[-1] if game.history else HALF_DECK
    return held, len(DECK) - held


def odds(game: Game) -> float:
    """The host's chance to win a Classic War, from the cards shown so far."""
    known = game.known(HOST), game.known(GUEST)
    return host_odds(game.rules, len(game.history), counts(game), known, game.wars)


def odds_view(game: Game) -> OddsView:
    known = game.known(HOST), game.known(GUEST)

    def counting(ranks: list[Rank]) -> float:
        host, guest = (tuple(card for card in pile if rank_of(card) in ranks) for pile in known)
        return host_odds(game.rules, len(game.history), counts(game), (host, guest), game.wars)

    by_rank = {lowest: counting([rank for rank in Rank if rank >= lowest]) for lowest in Rank}
    return OddsView(known, len(game.unseen), counting([]), by_rank)


def _play(match: Match, game: Game) -> Play:
    is_classic, wars = game.rules.mode is Mode.CLASSIC, game.wars
    # Classic War shows the round just flipped, Open War the one being picked for.
    is_mid_round = wars or not (is_classic or game.outcome)
    return Play(
        steps=game.steps,
        round=len(game.history) + 1 if is_mid_round else max(len(game.history), 1),
        counts=counts(game),
        last=game.last,
        wars=wars,
        odds=odds(game) if is_classic and not match.outcome else None,
        picked=(match.picks[HOST] is not None, match.picks[GUEST] is not None),
        absences=match.absences,
        speed=match.speed,
        skips=match.skips,
        holdings=None if is_classic else (_holding(game, HOST), _holding(game, GUEST)),
    )


def _holding(game: Game, seat: Seat) -> Holding:
    hand, picked_up = game.known(seat), False
    if game.turns:
        turn = game.turns[-1]
        picked_up = not set(hand) <= set(turn.known[seat]) - {turn.cards[seat]}
    return Holding(hand, _sorted(game.sides[seat].won), picked_up)


def _result(match: Match, outcome: Outcome) -> Result:
    game, chance = match.game, match.chance
    decks: Pair[Pile] = (), ()
    if game:
        chance = game.chance
        host, guest = deal(game.rules, chance).sides
        decks = host.hand, guest.hand
    recap = _recap(game, decks) if game and game.history else None
    return Result(outcome, match.played_out, recap, chance.secret.hex(), chance.salt, decks)


def _recap(game: Game, decks: Pair[Pile]) -> Recap:
    host, guest = (sum(rank_of(card) is Rank.ACE for card in deck) for deck in decks)
    return Recap(bytes([HALF_DECK]) + game.history, (host, guest))


def _sorted(cards: Pile) -> Pile:
    return tuple(sorted(cards))
