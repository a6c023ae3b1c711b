import pytest

from bot.engine import moves
from bot.engine.rules import Level, Mode
from bot.engine.terms import Player
from bot.services import finding, openings, play, tournaments
from bot.services.openings import Challenge
from bot.services.tournaments import Asker, Plan
from bot.venue import Access, Venue
from tests.engine.tables import ADA, BEA, CY

SERVER, CHANNEL = 7, 8
DI = Player(4, "Di")


def listed(desk, player, guild_id=SERVER, channel_id=CHANNEL):
    own, _ = desk.do(finding.overview, guild_id, channel_id, player.id)
    return [(each.id, finding.waits_for(each, player.id)) for each in own]


def test_games_that_wait_for_you_come_first_and_then_the_most_urgent(desk):
    to_flip, on_auto_play = desk.begin(channel=1), desk.begin(channel=2)
    desk.do(play.act, on_auto_play.id, ADA.id, moves.AutoPlay())
    picked = desk.begin(mode=Mode.OPEN, channel=3)
    desk.pick(picked, ADA, 5)
    sent, received = desk.invite(ADA, CY, channel=4), desk.invite(CY, ADA, channel=5)
    assert listed(desk, ADA) == [
        (received.id, True),
        (to_flip.id, True),
        (picked.id, False),
        (sent.id, False),
        (on_auto_play.id, False),
    ]


def test_a_tournaments_call_waits_for_each_player_until_they_are_ready(desk):
    venue = Venue(CHANNEL, SERVER, SERVER, "en-US", Access())
    held = desk.do(tournaments.announce, 1, Plan(ADA, Mode.OPEN, None, 10), venue)
    for player in (ADA, BEA, CY, DI):
        desk.do(tournaments.join, held.id, player, desk.press())
    desk.do(tournaments.start, held.id, Asker(ADA.id, is_manager=False), desk.press())
    for player in (ADA, BEA, CY, DI):
        assert [waits for _, waits in listed(desk, player)] == [True]
    ((match_id, _),) = listed(desk, ADA)
    desk.do(openings.ready, 2, match_id, ADA.id, desk.press(200))
    assert listed(desk, ADA) == [(match_id, False)]


def test_a_dm_lists_its_own_games_and_no_others(desk):
    desk.begin()
    for dm in (20, 21):
        asked = Challenge(ADA, Mode.CLASSIC, level=Level.NORMAL)
        desk.do(openings.challenge, dm + 100, asked, Venue(dm, None, None, "en-US", Access()))
    assert listed(desk, ADA, None, 20) == [(120, True)]


@pytest.mark.parametrize("channel", [1, 2])
def test_a_manager_ends_the_game_in_the_channel_where_they_ask(desk, channel):
    games = {each: desk.begin(channel=each) for each in (1, 2)}
    assert desk.do(finding.game_to_end, SERVER, channel, ADA.id).id == games[channel].id
