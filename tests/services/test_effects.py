from bot import computer
from bot.engine import moves
from bot.engine.rules import Level, Mode
from bot.services import messages, play, saving, upkeep
from bot.services.effects import Finished, Redraw
from bot.store.timers import TimerKind
from bot.venue import Retired
from tests.engine.tables import ADA, BEA, CY

CHANNEL, BOARD = 8, 100


def redrawn(desk):
    redraws = (each for each in desk.effects if isinstance(each, Redraw))
    return [ref.message_id for each in redraws for ref in each.messages]


def test_a_flip_leaves_its_board_to_the_answer_and_is_remembered_as_unshown(desk):
    view = desk.begin()
    desk.do(upkeep.timers.cancel, view.id, TimerKind.REDRAW)
    assert desk.do(play.flip, view.id, ADA.id, desk.press(), 1).table.play.steps == 1
    assert redrawn(desk) == []
    desk.do(upkeep.note_alive, desk.now + 5, {}, was_down=False)
    assert desk.do(messages.unshown) == [view.id]
    desk.do(upkeep.note_alive, desk.now + 60, {}, was_down=False)
    assert desk.do(messages.unshown) == []


def test_a_first_pick_redraws_the_board_and_the_second_the_other_hand_too(desk):
    view = desk.begin(mode=Mode.OPEN)
    desk.pick(view, ADA, 5)
    assert redrawn(desk) == [BOARD]
    desk.pick(view, BEA, 9)
    assert redrawn(desk) == [BOARD, ADA.id]


def test_one_transaction_reports_every_match_that_it_ends(desk):
    games = [desk.begin(), desk.invite(CY, None)]
    elsewhere = desk.begin(channel=CHANNEL + 1)
    desk.do(upkeep.channel_deleted, CHANNEL)
    ended = [each.view.id for each in desk.effects if isinstance(each, Finished)]
    assert sorted(ended) == [each.id for each in games]
    assert not desk.do(saving.look, elsewhere.id).table.result


def test_the_computer_picks_by_itself_before_or_after_the_player(desk):
    view = desk.invite(guest=None, mode=Mode.OPEN, level=Level.NORMAL)
    assert [each.kind for each in desk.effects] == [TimerKind.COMPUTER_PICK]
    question = desk.do(play.computers_question, view.id)
    desk.do(play.computer_picks, view.id, question, computer.choose(*question))
    assert desk.effects == []
    view = desk.pick(view, ADA, 5)
    assert view.table.play.steps == 1

    desk.do(play.computer_picks, view.id, question, computer.choose(*question))  # a step late
    assert desk.pick(view, ADA, view.hands[0].cards.hand[0] // 4 + 2).table.play.steps == 1
    question = desk.do(play.computers_question, view.id)
    desk.do(play.computer_picks, view.id, question, computer.choose(*question))
    assert redrawn(desk) == [ADA.id]
    assert desk.do(saving.look, view.id).table.play.steps == 2


def test_a_press_on_an_older_board_plays_nothing_and_on_a_newer_one_retires_the_old(desk):
    view = desk.begin()
    older = desk.do(play.act, view.id, ADA.id, moves.AutoPlay(), desk.press(BOARD - 1))
    assert older.table == view.table
    assert older.venue.find(BOARD - 1).retired is Retired.MOVED
    newer = desk.do(play.flip, view.id, ADA.id, desk.press(BOARD + 1), 1)
    assert (newer.table.play.steps, redrawn(desk)) == (1, [BOARD])
