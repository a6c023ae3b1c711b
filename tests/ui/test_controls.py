import pytest

from bot.engine import moves
from bot.engine.rules import Mode
from bot.engine.terms import Speed
from bot.services.leaderboard import Period
from bot.ui import controls

# These are on messages already posted, so a line may be added here but never changed.
POSTED = {
    'w1["act",7,["decline"]]': controls.Act(7, moves.Decline()),
    'w1["act",7,["flip",3]]': controls.Act(7, moves.Flip(3)),
    'w1["act",7,["auto"]]': controls.Act(7, moves.AutoPlay()),
    'w1["act",7,["speed",12]]': controls.Act(7, moves.SetSpeed(Speed.FAST)),
    'w1["act",7,["stop"]]': controls.Act(7, moves.Stop()),
    'w1["act",7,["skip"]]': controls.Act(7, moves.Skip()),
    'w1["accept",7]': controls.Accept(7),
    'w1["rematch",7]': controls.Rematch(7),
    'w1["restart",7,"ab12"]': controls.Restart(7, "ab12"),
    'w1["hand",7]': controls.OpenHand(7),
    'w1["refresh",7]': controls.RefreshHand(7),
    'w1["choose",7,3]': controls.Choose(7, 3),
    'w1["resign?",7]': controls.AskResign(7),
    'w1["resign",7,["resign",true]]': controls.Resign(7, moves.Resign(only_if_void=True)),
    'w1["page","open","month",2]': controls.ShowPage(Mode.OPEN, Period.THIS_MONTH, 2),
}


@pytest.mark.parametrize(("custom_id", "control"), POSTED.items())
def test_a_posted_control_keeps_its_meaning(custom_id, control):
    assert controls.parse(custom_id) == control
    assert controls.parse(controls.custom_id(control)) == control
