"""Which presses count, and whom a move or its absence calls for."""

import pytest

from bot import computer
from bot.engine import moves
from bot.engine.rules import Level, Mode
from bot.services import messages, openings, play
from bot.store.timers import TimerKind
from tests.engine.tables import ADA, BEA


@pytest.mark.parametrize(
    ("second", "later", "picture", "steps"),
    [
        (BEA, 0.39, "new", 1),
        (BEA, 0.41, "new", 2),
        (ADA, 0.01, "new", 2),
        (ADA, 9, "same", 1),
        (BEA, 9, "same", 1),
        (BEA, 11, "same", 2),
    ],
)
def test_a_second_flip_counts_only_if_its_player_saw_the_first(desk, second, later, picture, steps):
    view = desk.begin()
    desk.do(play.flip, view.id, ADA.id, desk.press(), 1)
    desk.now += later
    seen = 1 if picture == "same" else 2
    assert desk.do(play.flip, view.id, second.id, desk.press(), seen).table.play.steps == steps


def test_a_flip_after_auto_play_is_no_repeat_of_the_one_before_it(desk):
    view = desk.begin()
    desk.do(play.flip, view.id, ADA.id, desk.press(), 1)
    for move in (moves.AutoPlay(), moves.Stop()):
        desk.do(play.act, view.id, ADA.id, move)
    assert desk.do(play.flip, view.id, ADA.id, desk.press(), 1).table.play.steps == 3


def test_a_flip_on_an_older_board_plays_nothing(desk):
    view = desk.begin()
    older = desk.press(view.venue.board.message_id - 1)
    assert desk.do(play.flip, view.id, ADA.id, older, 1).table == view.table


def test_a_press_that_changes_nothing_redraws_nothing(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.pick(view, ADA, 5)
    desk.pick(view, ADA, 6)
    assert desk.effects == []


def test_a_pick_leaves_the_other_hand_alone_until_the_cards_turn(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.pick(view, BEA, 9)
    view = desk.pick(view, ADA, 5)
    desk.pick(view, ADA, 6)
    assert [each.messages for each in desk.effects] == [[view.venue.board]]


def test_the_computer_has_fresh_chance_at_each_step(desk):
    view, seeds = desk.invite(guest=None, mode=Mode.OPEN, level=Level.EASY), set()
    for rank in (5, 6):
        question = desk.do(play.computers_question, view.id)
        desk.do(play.computer_picks, view.id, question, computer.choose(*question))
        assert desk.do(play.computers_question, view.id) is None
        view = desk.pick(view, ADA, rank)
        seeds.add(question.seed)
    assert len(seeds) == 2


def test_the_computer_is_not_asked_to_pick_for_a_person(desk):
    view = desk.begin(mode=Mode.OPEN)
    assert desk.timer(TimerKind.COMPUTER_PICK, view.id) is None
    assert desk.do(play.computers_question, view.id) is None


@pytest.mark.parametrize(("waited", "is_called"), [(30, False), (31, True)])
def test_a_challenger_is_called_back_after_half_a_minute(desk, waited, is_called):
    view = desk.invite()
    desk.now += waited
    desk.do(openings.accept, 1, view.id, BEA, desk.press())
    assert bool(desk.timer(TimerKind.CALL_HOST, view.id)) == is_called


@pytest.mark.parametrize("is_outdated", [False, True])
def test_a_hand_is_redrawn_only_if_the_game_moved_on_while_it_was_being_posted(desk, is_outdated):
    shown, posted = desk.begin(mode=Mode.OPEN), desk.press(500, on_hand=True)
    if is_outdated:
        desk.pick(shown, BEA, 9)
    desk.do(messages.note_posted, shown, posted)
    assert [each.messages for each in desk.effects] == ([[posted.ref]] if is_outdated else [])
