"""The cards in play. Both games take the same step: two cards turn up, and they tie or one wins."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.cards import DECK, HALF_DECK, Card, Pile, rank_of, suit_of
from bot.engine.chance import Chance
from bot.engine.outcome import Outcome, Reason
from bot.engine.rules import FACE_DOWN, WAR_COST, Mode, Rules, face_down
from bot.engine.seats import GUEST, HOST, Pair, Seat, ahead, put
from bot.engine.views import Step, Turn

# Enough to spot a habit. Of older steps only the cards are kept, so a long game stays small.
REMEMBERED_TURNS = 80


class Side(Struct, frozen=True):
    hand: Pile  # in Classic War the deck, top card first
    won: Pile = ()  # Open War's won pile
    staked: Pile = ()  # on the table in the order played

    @property
    def count(self) -> int:
        """Cards in hand and pile. Those on the table can no longer be played."""
        return len(self.hand) + len(self.won)

    @property
    def face_down(self) -> Pile:
        return face_down(self.staked)

    def stake(self, card: Card) -> "Side":
        place = self.hand.index(card)
        return Side(self.hand[:place] + self.hand[place + 1 :], self.won, (*self.staked, card))

    def refill(self) -> "Side":
        """Pick up the won pile if the hand is empty."""
        return self if self.hand else Side(self.won, (), self.staked)

    def collect(self, spoils: Pile, mode: Mode) -> "Side":
        if mode is Mode.OPEN:
            return Side(self.hand, self.won + spoils).refill()
        return Side(self.hand + spoils)


class Game(Struct, frozen=True):
    rules: Rules
    chance: Chance
    sides: Pair[Side]
    unseen: frozenset[Card] = frozenset()  # dealt face down and never shown since
    steps: int = 0
    last: Step | None = None
    history: bytes = b""  # the host's number of cards after each round
    turns: tuple[Turn, ...] = ()  # Open War's latest steps
    outcome: Outcome | None = None
    earlier: bytes = b""  # the two cards of each step before `turns`
    by_clock: bytes = b""  # for each step of Open War, a bit for each seat that did not pick

    @property
    def wars(self) -> int:
        """How many ties the round in progress has had."""
        return len(self.sides[HOST].staked) // WAR_COST

    def known(self, seat: Seat) -> Pile:
        """What everyone knows to be in that hand, sorted.

        Face-down cards stay in the list, since leaving them out would give them away.
        """
        side = self.sides[seat]
        cards = side.hand + side.face_down if side.staked else side.hand
        return tuple(sorted(set(cards) - self.unseen if self.unseen else cards))


def deal(rules: Rules, chance: Chance) -> Game:
    if rules.mode is Mode.OPEN:
        red = tuple(card for card in DECK if suit_of(card).is_red)
        black = tuple(card for card in DECK if card not in red)
        return Game(rules, chance, (Side(red), Side(black)))
    deck = chance.shuffle(DECK, "deal")
    return Game(rules, chance, (Side(deck[:HALF_DECK]), Side(deck[HALF_DECK:])), frozenset(DECK))


def flip(game: Game) -> Game:
    """Classic War's step, with the top card of each deck."""
    host, guest = game.sides
    return step(game, (host.hand[0], guest.hand[0]))


def step(game: Game, cards: Pair[Card], by_clock: Pair[bool] = (False, False)) -> Game:
    """Turn up one card from each hand."""
    ranks = rank_of(cards[HOST]), rank_of(cards[GUEST])
    sides = game.sides[HOST].stake(cards[HOST]), game.sides[GUEST].stake(cards[GUEST])
    wars = game.wars
    if game.rules.mode is Mode.OPEN:
        game = _remember(game, cards, by_clock)
    if ranks[HOST] != ranks[GUEST]:
        winner = HOST if game.rules.mode.beats(*ranks) else GUEST
        return _settle(game, sides, Step(cards, wars, winner, _stakes(sides)))
    if min(side.count for side in sides) >= WAR_COST:
        return _declare_war(game, sides, Step(cards, wars + 1))
    winner_by_default = ahead(sides[HOST].count, sides[GUEST].count)
    game = _settle(game, sides, Step(cards, wars + 1, winner_by_default, _stakes(sides)))
    return replace(game, outcome=Outcome(Reason.SHORT, winner_by_default))


def random_card(game: Game, hand: Pile, occasion: str) -> Card:
    return game.chance.shuffle(hand, f"{occasion}:{game.steps}")[0]


def _remember(game: Game, cards: Pair[Card], by_clock: Pair[bool]) -> Game:
    known = bytes(game.known(HOST)), bytes(game.known(GUEST))
    turns = (*game.turns, Turn(known, cards, game.wars))
    dropped = bytes(card for turn in turns[:-REMEMBERED_TURNS] for card in turn.cards)
    return replace(
        game,
        turns=turns[-REMEMBERED_TURNS:],
        earlier=game.earlier + dropped,
        by_clock=game.by_clock + bytes([by_clock[HOST] << HOST | by_clock[GUEST] << GUEST]),
    )


def _stakes(sides: Pair[Side]) -> Pair[Pile]:
    return sides[HOST].staked, sides[GUEST].staked


def _declare_war(game: Game, sides: Pair[Side], tie: Step) -> Game:
    def lay_face_down(side: Side) -> Side:
        for place in range(FACE_DOWN):
            side = side.refill()
            card = random_card(game, side.hand, f"war{place}") if at_random else side.hand[0]
            side = side.stake(card)
        return side.refill()

    at_random = game.rules.mode is Mode.OPEN
    sides = lay_face_down(sides[HOST]), lay_face_down(sides[GUEST])
    unseen = game.unseen.difference(tie.cards)
    return replace(game, sides=sides, unseen=unseen, steps=game.steps + 1, last=tie)


def _settle(game: Game, sides: Pair[Side], last: Step) -> Game:
    """Hand the table to the step's winner. In a draw each player takes back their own cards."""
    takings = last.spoils
    pot = takings[HOST] + takings[GUEST]
    if last.winner is not None:
        takings = put(((), ()), last.winner, game.chance.shuffle(pot, f"spoils:{game.steps}"))
    mode = game.rules.mode
    host, guest = (
        sides[HOST].collect(takings[HOST], mode),
        sides[GUEST].collect(takings[GUEST], mode),
    )
    history = game.history + bytes([host.count])
    return replace(
        game,
        sides=(host, guest),
        unseen=game.unseen.difference(pot),
        steps=game.steps + 1,
        last=last,
        history=history,
        outcome=_judge(game.rules, len(history), host.count, guest.count),
    )


def _judge(rules: Rules, rounds: int, host: int, guest: int) -> Outcome | None:
    fewest = min(host, guest)
    if fewest <= rules.ending.floor:
        reason = Reason.SIX_CARDS if fewest else Reason.LAST_CARD
    elif 0 < rules.rounds <= rounds and host != guest:
        reason = Reason.ROUND_LIMIT if rounds == rules.rounds else Reason.SUDDEN_DEATH
    else:
        return None
    return Outcome(reason, ahead(host, guest))
