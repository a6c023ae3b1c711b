import re

import pytest
from msgspec.structs import replace

from bot.engine import moves
from bot.engine.cards import Rank
from bot.engine.match import play, time_out
from bot.engine.rules import DEFAULT_RULES, Ending, Mode
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import Pace
from tests.engine.tables import CLASSIC, duel, flipped, invitation, played, seated, solo, stacked
from tests.ui.matches import board_of, buttons, hand_of, labels, on_terms

OPEN = DEFAULT_RULES[Mode.OPEN]
SIX = replace(CLASSIC, ending=Ending.SIX_CARDS)
FLIPPED = seated(flipped(duel().game, 1))
WAR = stacked("9♣ 2♣ 3♣ 4♣ K♣", "9♦ 2♦ 3♦ 4♦ Q♦")


def text(match):
    return board_of(match).embed.text


def hashes(match):
    return re.findall(r"[0-9a-f]{32}", repr(board_of(match).embed))


def test_only_the_screen_before_the_first_card_shows_a_hash():
    fingerprint = [duel().chance.fingerprint]
    assert hashes(invitation()) == hashes(solo()) == fingerprint
    later = duel(), FLIPPED, time_out(FLIPPED), play(solo(), HOST, moves.Flip(0))
    assert [hashes(each) for each in later] == [[]] * 4


def test_an_invitation_tells_of_the_ambush_and_offers_the_rules():
    assert "a 2 beats an Ace" in text(invitation(rules=OPEN))
    assert labels(board_of(invitation())) == ["Accept", "Decline", "Rules"]


@pytest.mark.parametrize(
    ("match", "length"),
    [
        (invitation(), "about 6 minutes"),
        (invitation(rules=replace(CLASSIC, rounds=10)), "about 1 minute"),
        (invitation(rules=OPEN), "about 9 minutes"),
        (on_terms(invitation(rules=replace(OPEN, rounds=26)), pace=Pace.SLOW), "about 13 days"),
    ],
)
def test_an_invitation_says_roughly_how_long_the_game_takes(match, length):
    assert length in text(match)


def test_only_an_expired_challenge_offers_to_challenge_again():
    assert labels(board_of(time_out(invitation()))) == ["Challenge again"]
    assert labels(board_of(play(invitation(), GUEST, moves.Decline()))) == []


def test_a_war_says_what_went_down_and_what_decides_it():
    assert "Three cards each go face down.\nThe next flip takes **all 10**." in text(
        seated(flipped(WAR, 1))
    )
    assert "The next pick takes" in text(seated(played(duel(OPEN).game, "9♥ 9♠")))


@pytest.mark.parametrize("pictures", [True, False])
def test_flip_stays_where_it_is_through_a_war(pictures):
    boards = (board_of(seated(flipped(WAR, steps)), pictures=pictures) for steps in range(4))
    drawn = (each.embed.text.replace("\n\n##", "\n##") for each in boards)
    assert len({each.count("\n") for each in drawn}) == 1


@pytest.mark.parametrize("rules", [SIX, OPEN])
def test_a_solo_player_is_told_of_the_six_card_ending(rules):
    assert "🏁 Six cards or fewer loses" in text(solo(rules))


@pytest.mark.parametrize(("held", "is_warned"), [(13, False), (12, True)])
def test_the_warning_comes_one_lost_war_from_six_cards(held, is_warned):
    classic, open_war = (
        seated(played(stacked("3♥", "K♠", held=held, rules=rules), "3♥ K♠"))
        for rules in (SIX, OPEN)
    )
    for screen in (board_of(classic), board_of(open_war), hand_of(open_war)):
        assert ("⚠️ Six cards or fewer loses" in screen.embed.text) is is_warned


def test_a_game_to_the_last_card_has_no_warning():
    assert "six" not in text(seated(flipped(stacked("3♥", "K♠", held=8), 1)))


def test_a_second_tap_neither_starts_auto_play_again_nor_stops_it():
    running = play(FLIPPED, HOST, moves.AutoPlay())
    assert labels(board_of(running))[:2] == ["Stop", "Auto Play"]
    assert buttons(board_of(running))[1].disabled
    assert labels(board_of(play(running, HOST, moves.Stop())))[:2] == ["Flip", "Auto Play"]


def test_rematch_is_not_where_flip_was():
    assert labels(board_of(time_out(FLIPPED))) == ["Verify", "Rematch"]


def test_a_result_has_review_in_open_war_and_no_rematch_in_a_tournament():
    over = play(seated(played(duel(OPEN).game, "K♥ 4♠")), GUEST, moves.Resign())
    assert labels(board_of(over)) == ["Verify", "Review", "Rematch"]
    assert labels(board_of(on_terms(over, tournament_id=1))) == ["Verify", "Review"]


def test_a_forfeit_names_the_round_that_was_missed():
    match = duel(OPEN)
    for step, rank in enumerate((Rank.ACE, Rank.KING, Rank.QUEEN)):
        match = time_out(play(match, GUEST, moves.Pick(step, rank)))
    assert text(match).startswith("Round 3 · **Ada** missed three picks")


def test_a_missed_pick_that_decides_the_game_is_mentioned():
    match = time_out(play(duel(replace(OPEN, rounds=1)), GUEST, moves.Pick(0, Rank.ACE)))
    assert match.outcome
    for screen in (board_of(match), hand_of(match, GUEST)):
        assert "**Ada** ran out of time" in screen.embed.text


def test_a_comeback_names_who_came_back():
    assert "**Ada** came back from 22 cards" in text(time_out(FLIPPED))


def test_the_chart_is_told_who_won_the_game_and_not_only_the_last_pair():
    game = played(duel(replace(OPEN, rounds=3)).game, "3♥ K♠", "4♥ Q♠", "A♥ 5♠")
    _, last, winner = board_of(replace(seated(game), outcome=game.outcome)).embed.picture.subject
    assert (last.winner, winner) == (HOST, GUEST)
