"""A finished Open War played again from its record, as one player saw it at the time."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.engine.cards import DECK, Card, Pile
from bot.engine.game import Game, Side, deal, random_card, step
from bot.engine.reveal import seat_view
from bot.engine.seats import GUEST, HOST, SEATS, Pair, Seat
from bot.engine.views import PastPick


def replay(game: Game, seat: Seat, *, had_clock: bool) -> Iterator[PastPick]:
    """That seat's part in each step on record. The work is done as the steps are asked for."""
    past, played = _record(game)
    unmarked = game.steps - len(game.by_clock)
    for cards in played:
        if past.steps >= unmarked:
            by_clock = bool(game.by_clock[past.steps - unmarked] >> seat & 1)
        else:
            # Stored without the marks: any card that the clock would have drawn may be its.
            drawn = random_card(past, past.sides[seat].hand, "absent")
            by_clock = had_clock and cards[seat] == drawn
        yield PastPick(seat_view(past, seat), cards[seat], by_clock)
        past = step(past, cards)


def _record(game: Game) -> tuple[Game, list[Pair[Card]]]:
    """The earliest position on record, and the cards turned up from there on."""
    earlier = tuple(map(Card, game.earlier))
    played = [*zip(earlier[::2], earlier[1::2], strict=True), *(turn.cards for turn in game.turns)]
    if len(played) == game.steps:
        return deal(game.rules, game.chance), played
    first = next(place for place, turn in enumerate(game.turns) if not turn.wars)
    return _before(game, first), [turn.cards for turn in game.turns[first:]]


def _before(game: Game, first: int) -> Game:
    """The position at one of `game.turns` that opens a round, for a game whose start is lost."""
    turns = game.turns[first:]
    # A card in a won pile stays with its owner until it is next seen in their hand.
    owners = {card: seat for seat in SEATS for card in _held(game.sides[seat])}
    for turn in reversed(turns):
        owners |= {Card(card): seat for seat in SEATS for card in turn.known[seat]}

    def side(seat: Seat) -> Side:
        hand = tuple(map(Card, turns[0].known[seat]))
        return Side(hand, tuple(card for card in DECK if owners[card] == seat and card not in hand))

    settled = sum(not turn.wars for turn in turns) - bool(game.wars)
    return replace(
        deal(game.rules, game.chance),
        sides=(side(HOST), side(GUEST)),
        steps=game.steps - len(turns),
        history=game.history[: len(game.history) - settled],
    )


def _held(side: Side) -> Pile:
    return side.hand + side.won + side.staked
