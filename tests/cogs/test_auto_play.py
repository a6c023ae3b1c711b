async def start(club, *table, **options):
    host = table[0] if table else club.ada
    return await club.press(host, await club.begin(*table, **options), "Auto Play")


def steps(club):
    query = "SELECT json_extract(CAST(snapshot AS TEXT), '$.match.game.steps') FROM matches"
    return [count for (count,) in club.sql(query)]


async def test_frames_come_every_two_seconds_until_stop(club):
    board = await start(club)
    assert board.buttons == ["Stop", "Odds", "Resign", "1×", "4×", "12×", "Skip to end"]
    await club.wait(6)
    assert steps(club) == [4]
    stopped = await club.press(club.bea, board, "Stop")
    assert stopped.buttons == ["Flip", "Auto Play", "Odds", "Resign"]
    await club.wait(10)
    assert club.now(board).text == stopped.text


async def test_stop_works_from_an_old_frame(club):
    first = await start(club)
    await club.wait(6)
    (stopped,) = await club.press_together([club.bea], first, "Stop")
    assert "Flip" in stopped.buttons


async def test_pressing_auto_play_twice_does_not_double_the_pace(club):
    await club.press_together([club.ada, club.bea], await club.begin(), "Auto Play")
    await club.wait(4)
    assert steps(club) == [3]


async def test_the_fastest_speed_plays_more_a_frame_and_shows_every_war(club):
    board = await club.press(club.ada, await start(club, rounds=100), "12×")
    frames, wars_seen = 0, set()
    while not board.is_over:
        await club.wait(2)
        board, frames = club.now(board), frames + 1
        if "War!" in board.title:
            wars_seen.add(board.round)
    assert frames < 30
    wars_won = club.sql("SELECT sum(wars_won) FROM standings WHERE period = 'all'")
    assert wars_won == [(len(wars_seen),)] != [(0,)]


async def test_skip_needs_both_players(club):
    board = await start(club)
    for _ in range(2):
        board = await club.press(club.ada, board, "Skip")
    assert "once **Bea** agrees" in board.text
    assert (await club.press(club.bea, board, "Skip")).is_over


async def test_auto_play_resumes_after_a_restart(club):
    board = await start(club)
    await club.restart(down_for=3600)
    await club.wait(4)
    assert club.now(board).round > board.round
    assert "Stop" in club.now(board).buttons


async def test_auto_play_outlasts_its_token(club):
    board = await start(club)
    await club.skip(9 * 60)
    await club.skip(9 * 60)
    late = club.now(board)
    await club.wait(6)
    assert club.now(board).round > late.round
    assert club.env.http_requests[-1].path == f"/channels/{board.channel_id}/messages/{board.id}"


async def test_games_in_one_channel_share_its_edits_and_keep_their_pace(club):
    for number in range(3):
        await start(club, club.person(f"Host {number}"), club.person(f"Guest {number}"))
    before = len(club.env.http_requests)
    await club.wait(12)
    assert len(club.env.http_requests) - before == 6
    assert steps(club) == [7, 7, 7]
