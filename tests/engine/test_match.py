import pytest

from bot.engine.cards import Rank, rank_of
from bot.engine.match import accept, end, play, seat, time_out
from bot.engine.moves import AutoPlay, Decline, Flip, Look, Pick, Resign
from bot.engine.outcome import Outcome, Reason
from bot.engine.refusal import Refusal, WrongPlayer
from bot.engine.seats import GUEST, HOST, SEATS
from bot.engine.terms import Phase
from tests.engine.tables import ADA, BEA, CY, OPEN, SALT, duel, invitation, solo


def ranks_turned(match):
    return tuple(map(rank_of, match.game.last.cards))


@pytest.mark.parametrize(("invited", "taker"), [(BEA, BEA), (None, CY)])
def test_accepting_seats_the_guest_and_deals(invited, taker):
    match = accept(invitation(invited), taker, SALT)
    assert (match.phase, seat(match, taker.id)) == (Phase.PLAYING, GUEST)


@pytest.mark.parametrize(
    ("match", "player", "why"),
    [
        (invitation(), ADA, WrongPlayer.OWN_INVITATION),
        (invitation(), CY, WrongPlayer.NOT_INVITED),
        (accept(invitation(None), BEA, SALT), CY, WrongPlayer.ALREADY_TAKEN),
    ],
)
def test_the_wrong_person_cannot_accept(match, player, why):
    with pytest.raises(Refusal, match=why.name):
        accept(match, player, SALT)


@pytest.mark.parametrize(
    ("match", "why"),
    [
        (invitation(), WrongPlayer.NOT_INVITED),
        (invitation(None), WrongPlayer.OPEN_INVITATION),
        (duel(), WrongPlayer.NOT_A_PLAYER),
    ],
)
def test_an_outsider_has_no_seat(match, why):
    with pytest.raises(Refusal, match=why.name):
        seat(match, CY.id)


@pytest.mark.parametrize("match", [duel(), time_out(invitation())], ids=["dealt", "expired"])
def test_a_late_accept_deals_nothing(match):
    assert accept(match, BEA, SALT + 1) == match


@pytest.mark.parametrize(("by", "reason"), [(HOST, Reason.WITHDRAWN), (GUEST, Reason.DECLINED)])
def test_either_player_can_call_an_invitation_off(by, reason):
    assert play(invitation(), by, Decline()).outcome == Outcome(reason)


@pytest.mark.parametrize("by", SEATS)
def test_either_players_flip_turns_both_cards_once(by):
    match = play(duel(), by, Flip(0))
    assert match.game.last.cards == tuple(side.hand[0] for side in duel().game.sides)
    assert play(match, HOST, Flip(0)) == play(match, GUEST, Flip(0)) == match


@pytest.mark.parametrize(
    ("match", "move"),
    [
        (invitation(), Flip(0)),
        (duel(), Look()),
        (duel(), Decline()),
        (duel(), Flip(1)),
        (duel(), Pick(0, rank_of(duel().game.sides[HOST].hand[0]))),
        (duel(OPEN), Flip(0)),
        (duel(OPEN), AutoPlay()),
        (duel(OPEN), Pick(1, Rank.ACE)),
        (end(duel(), Reason.ENDED_BY_ADMIN), Flip(0)),
    ],
)
def test_a_move_that_does_not_apply_changes_nothing(match, move):
    assert play(match, HOST, move) == match


def test_the_cards_turn_over_only_when_both_have_picked():
    match = play(duel(OPEN), GUEST, Pick(0, Rank.ACE))
    assert match.game.steps == 0
    match = play(match, HOST, Pick(0, Rank.TWO))
    assert (ranks_turned(match), match.picks) == ((Rank.TWO, Rank.ACE), (None, None))


def test_a_pick_is_final():
    match = play(duel(OPEN), HOST, Pick(0, Rank.ACE))
    assert play(match, HOST, Pick(0, Rank.KING)) == match


def test_a_rank_no_longer_in_hand_cannot_be_picked():
    match = solo(OPEN)
    for step in range(2):
        match = play(play(match, GUEST, Pick(step, Rank.FIVE)), HOST, Pick(step, Rank.ACE))
    assert ranks_turned(match) == (Rank.ACE, Rank.FIVE)
    assert play(match, HOST, Pick(2, Rank.ACE)) == match


@pytest.mark.parametrize(("by", "winner"), [(HOST, GUEST), (GUEST, HOST)])
def test_resigning_gives_the_game_to_the_other_player(by, winner):
    match = play(play(duel(), HOST, Flip(0)), by, Resign())
    assert (match.phase, match.outcome) == (Phase.OVER, Outcome(Reason.RESIGNED, winner))


def test_resigning_before_the_first_step_is_void():
    picked = play(duel(OPEN), GUEST, Pick(0, Rank.ACE))
    assert play(picked, HOST, Resign()).outcome.is_void


def test_a_match_ends_only_once():
    match = play(play(duel(), HOST, Flip(0)), HOST, Resign())
    assert end(match, Reason.ENDED_BY_ADMIN) == play(match, GUEST, Resign()) == match


def test_a_time_out_leaves_a_finished_match_alone():
    resigned = play(play(duel(), HOST, Flip(0)), HOST, Resign())
    assert time_out(resigned) is resigned


def test_the_suit_of_a_pick_is_left_to_chance():
    picks = {play(duel(OPEN, salt), HOST, Pick(0, Rank.FIVE)).picks[HOST] for salt in range(20)}
    assert len(picks) == 2
