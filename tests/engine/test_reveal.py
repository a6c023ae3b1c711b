from bot.engine.cards import Rank, rank_of
from bot.engine.match import play, time_out
from bot.engine.moves import Flip, Pick, Resign
from bot.engine.recap import Recap, War
from bot.engine.reveal import hand_views, table_view
from bot.engine.seats import GUEST, HOST
from tests.engine.tables import (
    OPEN,
    SALT,
    SECRET,
    cards,
    duel,
    flipped,
    invitation,
    played,
    seated,
    solo,
    stacked,
)


def test_a_stake_counts_as_its_owners_until_the_war_is_settled():
    game = stacked("A♣ 9♣ 2♣ 3♣ 4♣ K♣", "8♦ 9♦ 2♦ 3♦ 4♦ Q♦")
    shown = [table_view(seated(flipped(game, steps))).play for steps in range(4)]
    assert [each.counts for each in shown] == [(26, 26), (27, 25), (27, 25), (32, 20)]
    assert [each.round for each in shown] == [1, 1, 2, 2]


def test_open_war_shows_the_round_being_picked_for_and_who_has_picked():
    match = play(seated(played(duel(OPEN).game, "K♥ Q♠")), GUEST, Pick(1, Rank.ACE))
    shown = table_view(match).play
    assert (shown.round, shown.picked, shown.odds) == (2, (False, True), None)


def test_only_the_humans_in_open_war_have_hands():
    matches = duel(OPEN), solo(OPEN), duel(), invitation(rules=OPEN)
    assert [len(hand_views(match)) for match in matches] == [2, 1, 0, 0]


def test_the_opponents_face_down_cards_stay_among_their_known_cards():
    dealt = duel(OPEN).game
    war = played(dealt, "9♥ 9♠")
    view = hand_views(seated(war))[HOST].cards
    assert set(view.their_hand) == set(dealt.sides[GUEST].hand) - set(cards("9♠"))
    assert view.their_hand_size == 22
    assert set(view.face_down) == set(war.sides[HOST].face_down)


def test_in_classic_war_a_card_is_known_only_once_it_has_been_shown():
    game = flipped(duel().game, 1)
    assert set(game.known(HOST) + game.known(GUEST)) == set(game.last.cards)


def test_the_fingerprint_holds_from_the_invitation_and_the_secret_waits_for_the_result():
    playing = play(duel(), HOST, Flip(0))
    invited, board, over = map(table_view, (invitation(), playing, play(playing, HOST, Resign())))
    assert invited.fingerprint == board.fingerprint == over.fingerprint
    assert SECRET.hex() not in repr((invited, board))
    assert (over.result.secret, over.result.salt) == (SECRET.hex(), SALT)


def test_the_recap_runs_from_the_deal_to_the_last_round():
    view = table_view(time_out(play(duel(), HOST, Flip(0))))
    recap = view.result.recap
    assert (recap.held[0], recap.held[-1]) == (26, view.play.counts[HOST])
    assert len(recap.held) == view.play.round + 1
    aces = [rank_of(card) for card in duel().game.sides[HOST].hand].count(Rank.ACE)
    assert recap.aces == (aces, 4 - aces)


def test_a_game_with_no_settled_round_has_no_recap():
    assert table_view(play(duel(), HOST, Resign())).result.recap is None


def test_the_recap_finds_the_wars_and_low_points():
    recap = Recap(bytes([26, 27, 32, 31, 22, 21]), (2, 2))
    assert recap.wars == [War(2, HOST, 10), War(4, GUEST, 18)]
    assert (recap.fewest(HOST), recap.fewest(GUEST)) == (21, 20)


def test_drawing_level_is_not_a_change_of_lead():
    assert Recap(bytes([26, 27, 26, 27, 26, 25, 30]), (2, 2)).lead_changes == 2


def test_a_game_given_up_between_steps_ends_in_the_round_being_picked_for():
    match = seated(played(duel(OPEN).game, "K♥ Q♠", "3♥ 4♠"))
    assert table_view(play(match, HOST, Resign())).play.round == 3


def test_a_player_is_seen_to_pick_up_their_won_pile_only_when_their_hand_runs_out():
    game = stacked("K♥ 9♥", "Q♠ 8♠", held=2, rules=OPEN)
    games = game, played(game, "K♥ Q♠"), played(game, "K♥ Q♠", "9♥ 8♠")
    holdings = [table_view(seated(each)).play.holdings for each in games]
    assert [(host.picked_up, guest.picked_up) for host, guest in holdings] == [
        (False, False),
        (False, False),
        (True, False),
    ]
    assert holdings[1][HOST].won == cards("Q♠ K♥")
    assert holdings[2][HOST].hand == cards("8♠ 9♥ Q♠ K♥")
