from discord.utils import snowflake_time

from bot import status


async def test_status_counts_the_weeks_games_that_were_played_and_each_player_once(club):
    await club.defeat(club.ada, club.bea)
    await club.defeat(club.ada, club.cy)
    invitation = await club.slash(club.ada, "war challenge", opponent=(dot := club.person("Dot")))
    await club.press(dot, invitation, "Decline")
    await club.begin()

    def figures(days_later):
        now = snowflake_time(dot.id).timestamp() + days_later * 24 * 3600
        return status.report(club.path, now)[1].splitlines()[1:4]

    assert figures(6.9) == [
        "Live games: 1",
        "Games in the last 7 days: 2",
        "Players in the last 7 days: 3",
    ]
    assert figures(7.1)[1] == "Games in the last 7 days: 0"
