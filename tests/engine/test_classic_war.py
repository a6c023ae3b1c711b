import pytest
from msgspec.structs import replace

from bot.engine.cards import DECK
from bot.engine.chance import Chance
from bot.engine.game import Side, deal, flip
from bot.engine.outcome import Outcome, Reason
from bot.engine.seats import GUEST, HOST
from tests.engine.tables import CLASSIC, SALT, SECRET, cards, flipped, sizes, stacked

WAR = "9♣ 2♣ 3♣ 4♣ K♣", "9♦ A♦ A♥ A♠ Q♦"


def test_the_deal_gives_each_player_half_the_deck():
    host, guest = deal(CLASSIC, Chance(SECRET, SALT)).sides
    assert len(host.hand) == 26
    assert tuple(sorted(host.hand + guest.hand)) == DECK


@pytest.mark.parametrize(
    ("host", "guest", "winner"),
    [("K♣", "Q♠", HOST), ("K♠", "A♣", GUEST), ("2♠", "3♣", GUEST), ("2♠", "A♣", GUEST)],
)
def test_the_higher_card_takes_both_to_the_bottom_of_the_deck(host, guest, winner):
    before = stacked(host, guest)
    game = flip(before)
    assert game.last.winner == winner
    assert game.sides[winner].hand[:-2] == before.sides[winner].hand[1:]
    assert set(game.sides[winner].hand[-2:]) == set(cards(f"{host} {guest}"))


def test_won_cards_go_under_in_no_fixed_order():
    game = stacked("K♣", "Q♠")
    games = (flip(replace(game, chance=Chance(SECRET, salt))) for salt in range(20))
    assert {each.sides[HOST].hand[-2:] for each in games} == {cards("K♣ Q♠"), cards("Q♠ K♣")}


def test_a_tie_lays_three_cards_face_down_and_waits():
    game = flip(stacked(*WAR))
    assert (game.wars, game.last.winner, game.history) == (1, None, b"")
    assert game.sides[HOST].face_down == cards("2♣ 3♣ 4♣")
    assert game.last.spoils == ((), ())


def test_the_winner_of_a_war_takes_ten_cards_and_all_are_shown():
    game = flipped(stacked(*WAR), 2)
    assert sizes(game) == (31, 21)
    assert game.last.spoils == (cards(WAR[HOST]), cards(WAR[GUEST]))
    assert (game.steps, len(game.history), game.wars) == (2, 1, 0)


@pytest.mark.parametrize(("wars", "held"), [(2, 17), (3, 13)])
def test_each_further_tie_adds_eight_cards_to_the_pot(wars, held):
    ties = ["2 3 4 5", "6 7 8 9", "10 J Q K"][:wars]
    ranks = " ".join(ties).split()
    host, guest = (" ".join(rank + suit for rank in ranks) for suit in "♣♦")
    game = flipped(stacked(f"{host} 2♠", f"{guest} A♠"), wars + 1)
    assert (game.last.wars, game.last.winner) == (wars, GUEST)
    assert sizes(game) == (held, 52 - held)


def test_four_cards_left_after_a_tie_are_enough_to_fight():
    game = flipped(stacked(*WAR, held=5), 2)
    assert (sizes(game), game.outcome) == ((10, 42), None)


@pytest.mark.parametrize(("held", "winner"), [(1, GUEST), (4, GUEST), (48, HOST)])
def test_fewer_than_four_cards_after_a_tie_loses_the_pot_and_the_game(held, winner):
    before = stacked("9♣", "9♦", held=held)
    game = flip(before)
    assert game.outcome == Outcome(Reason.SHORT, winner)
    assert sizes(game)[winner] == sizes(before)[winner] + 1


def test_a_player_can_run_short_in_the_second_war():
    game = flipped(stacked("9♣ 2♣ 3♣ 4♣ K♣", "9♦ 2♦ 3♦ 4♦ K♦", held=8), 2)
    assert (game.outcome, sizes(game)) == (Outcome(Reason.SHORT, GUEST), (3, 49))
    assert game.last.wars == 2


def tied_to_the_end(host_gives):
    """Two decks that match rank for rank, less some cards moved from the host to the guest."""
    host, guest = DECK[::2], DECK[1::2]
    keep = 26 - host_gives
    return replace(stacked("", ""), sides=(Side(host[:keep]), Side(guest + host[keep:])))


def test_when_both_run_short_the_one_with_fewer_loses():
    game = flipped(tied_to_the_end(host_gives=1), 7)
    assert game.outcome == Outcome(Reason.SHORT, GUEST)


def test_running_equally_short_is_a_draw_and_each_takes_their_own_cards_back():
    before = tied_to_the_end(host_gives=0)
    game = flipped(before, 7)
    assert game.outcome == Outcome(Reason.SHORT, None)
    assert not game.outcome.is_void
    assert set(game.sides[HOST].hand) == set(before.sides[HOST].hand)
