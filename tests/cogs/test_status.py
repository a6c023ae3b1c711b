import discord

from bot import status


async def test_status_counts_games_that_were_played_and_each_player_once(club):
    await club.defeat(club.ada, club.bea)
    await club.defeat(club.ada, club.cy)
    invitation = await club.slash(club.ada, "war challenge", opponent=(dot := club.person("Dot")))
    await club.press(dot, invitation, "Decline")
    await club.begin()
    assert status.report(club.path, discord.utils.utcnow().timestamp())[1].splitlines()[1:4] == [
        "Live games: 1",
        "Games in the last 7 days: 2",
        "Players in the last 7 days: 3",
    ]
