"""Where the bot is not a member, and only interaction tokens reach the channel."""

import discord
import pytest


@pytest.fixture
async def visit(club):
    """The club's server, which the bot has never joined."""
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    everyone = club.env.backend.get_role(club.guild.id, club.guild.id)
    everyone.permissions |= discord.Permissions(use_external_apps=True).value
    await club.settle()
    yield club
    assert not [call for call in club.env.http_requests if call.path.startswith("/channels")]


async def test_a_game_is_unranked_and_leaves_no_standings(visit):
    invitation = await visit.slash(visit.cy, "war challenge")
    assert "**Unranked**: standings need a server that has the bot" in invitation.text
    assert (await visit.defeat(visit.ada, visit.bea)).title == "🏆 Ada wins"
    assert visit.sql("SELECT * FROM members") == []


async def test_server_commands_explain_themselves(visit):
    for answer in (
        await visit.slash(visit.ada, "war leaderboard"),
        await visit.slash(visit.ada, "war stats", player=visit.bea),
    ):
        assert answer.is_private
        assert "Use this in a server" in answer.text


async def test_an_invitation_that_would_be_private_is_not_sent(visit):
    everyone = visit.env.backend.get_role(visit.guild.id, visit.guild.id)
    everyone.permissions &= ~discord.Permissions(use_external_apps=True).value
    assert "Use External Apps" in (await visit.slash(visit.ada, "war challenge")).text
    assert visit.sql("SELECT * FROM matches") == []


async def test_auto_play_pauses_visibly_before_its_token_runs_out(visit):
    board = await visit.press(visit.ada, await visit.begin(), "Auto Play")
    await visit.skip(7 * 60)
    await visit.skip(6 * 60 + 20)
    assert "Stop" in visit.now(board).buttons
    await visit.wait(20)
    assert "Press Auto Play to go on" in visit.now(board).text
    resumed = await visit.press(visit.bea, board, "Auto Play")
    await visit.wait(6)
    assert visit.now(board).round > resumed.round


async def test_a_long_open_war_keeps_a_live_board_from_the_players_own_picks(visit):
    first, adas, beas = await visit.begin_open()
    for _ in range(12):
        await visit.skip(100)
        await visit.choose(visit.ada, visit.now(adas))
        hand = visit.now(beas)
        hand = await visit.choose(visit.bea, hand, hand.ranks[-1])
        assert visit.public_messages()[-1].title == hand.title
    assert len(visit.public_messages()) == 2
    assert (await visit.press(visit.ada, first, "Pick a card")).is_private
    assert "has moved" in visit.now(first).text


async def test_the_reminder_goes_by_token(visit):
    await visit.begin_open()
    await visit.skip(121)
    assert visit.pings() == [visit.bea.id, visit.ada.id, visit.bea.id]


async def test_the_board_speaks_the_challengers_language(visit):
    visit.overrides = {"locale": "de", "guild_locale": "fr"}
    assert "Annehmen" in (await visit.slash(visit.ada, "war challenge")).buttons
