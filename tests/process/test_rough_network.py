"""Discord misbehaves. These share one bot, and each test plays in a channel of its own."""

import asyncio
import re
from collections.abc import AsyncIterator

import pytest
import pytest_asyncio

from tests.loopback import faults
from tests.loopback.club import Club, open_club
from tests.loopback.interaction import DEADLINE_SECONDS
from tests.loopback.limits import Limit
from tests.loopback.people import Channel
from tests.loopback.process import until
from tests.loopback.wire import BOT_TOKEN, Route
from tests.process.boards import steps, steps_stored

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Club]:
    async with open_club(tmp_path_factory.mktemp("club")) as club:
        club.discord.latency, club.reaction_seconds = 0.005, 0.02
        await club.start(LOG_LEVEL="DEBUG", DEAL_WITHOUT_WARS="1")
        yield club


@pytest_asyncio.fixture(loop_scope="module")
async def club(running: Club) -> AsyncIterator[Club]:
    earlier = len(running.bot.output)
    yield running
    print(log := running.bot.output[earlier:])  # shown when a test fails
    assert "Traceback" not in log
    assert not running.discord.has_faults_left


@pytest.mark.parametrize(
    "fault", [faults.rate_limited, faults.unavailable, faults.lost_request, faults.lost_response]
)
async def test_a_move_whose_answer_fails_counts_once_and_the_board_catches_up(club, fault):
    table = await club.table()
    club.discord.inject(Route.CALLBACK, table.channel_id, fault)
    await table.press("Flip", wait=False)
    await until(lambda: steps(table.board) == 1)
    assert await steps_stored(table) == 1


async def test_the_slower_of_two_flippers_gets_an_answer_and_plays_no_second_step(club):
    table = await club.table()
    seen = table.board
    await asyncio.gather(table.host.press(seen, "Flip"), table.guest.press(seen, "Flip"))
    await asyncio.sleep(0.4)
    assert steps((await table.guest.press(seen, "Flip")).answer) == 2


async def test_a_game_goes_on_in_text_where_uploads_are_refused(club):
    channel = Channel()
    club.discord.api.without_uploads.add(channel.id)
    table = await club.table(channel)
    assert steps((await table.press("Flip")).answer) == 1


async def test_a_board_whose_embed_discord_drops_comes_back_as_text(club):
    table = await club.table(mode="Open War")
    hand = (await table.press("Pick a card")).answer
    club.discord.api.without_embed_links.add(table.channel_id)
    club.discord.inject(Route.TOKEN_EDIT, table.channel_id, faults.dead_token)
    await table.host.choose(hand, 0)
    await until(lambda: "ready" in table.board.payload["content"])


async def test_a_move_answered_too_late_counts_once_and_the_board_catches_up(club):
    table = await club.table()
    club.discord.inject(Route.CALLBACK, table.channel_id, hold := faults.Hold())
    flip = await table.press("Flip", wait=False)
    await until(lambda: hold.has_caught and flip.age > DEADLINE_SECONDS)
    await hold.release()

    await until(lambda: steps(table.board) == 1)
    assert not flip.acknowledged.done()
    assert await steps_stored(table) == 1


async def test_an_edit_that_meets_a_503_and_a_429_still_reaches_the_board(club):
    table = await club.table(mode="Open War")
    hand = (await table.press("Pick a card")).answer
    club.discord.inject(Route.TOKEN_EDIT, table.channel_id, faults.unavailable, faults.rate_limited)
    await table.host.choose(hand, 0)
    await until(lambda: "ready" in table.board.text)


async def test_stop_is_answered_during_a_slow_frame_which_cannot_undo_it(club):
    table = await club.table()
    await table.press("Auto Play")
    club.discord.inject(Route.TOKEN_EDIT, table.channel_id, frame := faults.Hold())
    await until(lambda: frame.has_caught)

    stop = await table.press("Stop", wait=False)
    await stop.wait_until_acknowledged()
    await frame.release()
    await until(lambda: table.board.button("Flip"))
    _invitation, *boards = table.versions
    assert list(map(steps, boards)) == sorted(map(steps, boards))
    assert steps(table.board) == await steps_stored(table)


async def test_several_auto_plays_in_one_channel_take_turns_and_draw_no_429(club):
    channel = Channel()
    tables = [await club.table(channel) for _ in range(3)]
    await asyncio.gather(*(table.press("Auto Play") for table in tables))
    # The 30 a minute that has been observed, over a window short enough to test.
    club.discord.limits.shared[channel.id] = Limit(2, 4)
    await until(lambda: all(steps(table.board) > 1 for table in tables))
    assert not [each for each in club.discord.refusals if each.channel_id == channel.id]


async def test_a_press_made_while_the_gateway_is_down_is_played_when_it_resumes(club):
    table = await club.table()
    await club.discord.gateway.drop(resumable=True)
    assert steps((await table.press("Flip")).answer) == 1


async def test_play_goes_on_after_a_dropped_gateway_that_cannot_be_resumed(club):
    table = await club.table()
    await club.discord.gateway.drop(resumable=False)
    await until(lambda: club.discord.gateway.is_connected)
    assert steps((await table.press("Flip")).answer) == 1


async def test_the_debug_log_has_one_line_an_event_and_no_token_or_hidden_card(club):
    table = await club.table(mode="Open War")
    hand = (await table.press("Pick a card")).answer
    locked_in = (await table.host.choose(hand, -1)).answer
    for fault in (faults.garbled, faults.lost_request):
        warnings = club.bot.output.count("Could not answer")
        club.discord.inject(Route.CALLBACK, table.channel_id, fault)
        await table.guest.press(table.board, "Pick a card", wait=False)
        await until(lambda seen=warnings: club.bot.output.count("Could not answer") > seen)

    log = club.bot.output
    assert "/callback" in log, "no error quoted its URL, so the redaction went untested"
    assert BOT_TOKEN not in log
    assert not [token for token in club.discord.api.interactions if token in log]
    hidden = r"[♣♦♥♠]|\b(hand|picks?|rank|secret)['\"]?[=:]"
    assert re.search(hidden, locked_in.text)
    assert not re.search(hidden, log)
    event = r"\d{4}-\d\d-\d\d [\d:,]+ (DEBUG|INFO|WARNING|ERROR) "
    _introduction, _link = (line for line in log.splitlines() if not re.match(event, line))
