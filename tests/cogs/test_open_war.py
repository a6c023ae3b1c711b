import re


async def test_a_whole_game_takes_one_opening_and_one_tap_a_step(club):
    board, adas, beas = await club.begin_open(rounds=26)
    while not club.now(board).is_over:
        await club.choose(club.ada, club.now(adas))
        await club.choose(club.bea, club.now(beas), club.now(beas).ranks[-1])
    result = club.now(board)
    assert re.search(r"⭐ 10\d\d\? \(\+\d+\)", result.text)
    assert re.search(r"⭐ 9\d\d\? \(−\d+\)", result.text)
    for hand in map(club.now, (adas, beas)):
        assert hand.title == result.title
        assert hand.buttons == ["Review", "Rematch"]
        assert re.findall("⭐.*", hand.text) == re.findall("⭐.*", result.text)
    assert len(club.public_messages()) == 1


async def test_the_hand_is_private_and_has_a_key_for_each_rank(club):
    _, hand, _ = await club.begin_open()
    assert hand.is_private
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert hand.buttons == [*ranks, "Refresh", "List"]
    assert "A 2 beats an Ace" in hand.text


async def test_a_pick_shows_who_but_never_what(club):
    board, adas, beas = await club.begin_open()
    locked = await club.choose(club.ada, adas, "Q")
    assert re.search("`Q[♦♥]` locked in", locked.text)
    assert not locked.ranks
    assert "**Ada** · 26 cards · ✅" in club.now(board).text
    assert not re.search("Q[♦♥]", str(club.now(board).payload))
    assert club.now(beas).payload == beas.payload


async def test_a_pick_is_final(club):
    _, adas, _ = await club.begin_open()
    await club.choose(club.ada, adas, "Q")
    again = await club.choose(club.ada, adas, "3")
    assert re.search("`Q[♦♥]` locked in", again.text)
    assert "too late" not in again.text


async def test_both_hands_show_the_result_and_light_their_keys_again(club):
    board, adas, beas = await club.begin_open()
    await club.choose(club.ada, adas, "A")
    await club.choose(club.bea, beas, "2")
    for message in map(club.now, (board, adas, beas)):
        assert "ambushes" in message.text
        assert message.attachments[0]["filename"].endswith(".gif")
        assert message.round == 2
    assert len(club.now(adas).ranks) == len(club.now(beas).ranks) == 13


async def test_list_swaps_the_keys_for_a_menu_and_is_remembered_for_the_next_game(club):
    board, adas, beas = await club.begin_open()
    listed = await club.press(club.ada, adas, "List")
    assert listed.buttons == ["Refresh", "Keypad"]
    await club.choose(club.ada, listed, "A")
    await club.choose(club.bea, beas, "2")
    assert club.now(adas).menu["options"][-1]["label"] == "A ×1"
    assert "Won pile: `2 A`" in club.now(adas).text
    await club.resign(club.bea, board)

    _, adas, beas = await club.begin_open()
    assert (bool(adas.menu), bool(beas.menu)) == (True, False)
    assert "List" in (await club.press(club.ada, adas, "Keypad")).buttons


async def test_in_a_war_face_down_cards_are_shown_only_to_their_owner(club):
    _, adas, beas = await club.begin_open()
    await club.choose(club.ada, adas, "7")
    await club.choose(club.bea, beas, "7")
    hand = await club.press(club.ada, adas, "List")
    assert len(re.search(r"Face down: `(.+)`", hand.text)[1].split()) == 3
    assert "Hand or face down: `2 2 3 3 4 4 5 5 6 6 7 8 8 9 9 10 10 J J Q Q K K A A`" in hand.text


async def test_an_outdated_keypad_plays_nothing_and_becomes_the_current_one(club):
    board, old, beas = await club.begin_open()
    await club.choose(club.ada, await club.press(club.ada, board, "Pick a card"), "K")
    await club.choose(club.bea, beas, "3")
    revived = await club.choose(club.ada, old, "4")
    assert "too late" in revived.text
    assert "✅" not in club.now(board).text
    await club.choose(club.ada, revived, "4")
    await club.choose(club.bea, club.now(beas), "5")
    assert club.now(old).round == 3


async def test_a_hand_left_behind_can_be_refreshed(club):
    board, adas, beas = await club.begin_open()
    locked = await club.choose(club.ada, adas, "K")
    await club.press(club.ada, board, "Pick a card")
    await club.choose(club.bea, beas, "3")
    assert (await club.press(club.ada, locked, "Refresh")).ranks


async def test_picks_at_the_same_moment_both_count(club):
    board, adas, beas = await club.begin_open()
    club.use(club.ada, adas, adas.controls[5])
    club.use(club.bea, beas, beas.controls[1])
    await club.settle()
    assert [club.now(each).round for each in (board, adas, beas)] == [2, 2, 2]


async def test_a_pending_pick_and_both_hands_survive_a_restart(club):
    board, adas, beas = await club.begin_open()
    await club.choose(club.ada, adas, "K")
    await club.restart()
    await club.choose(club.bea, beas, "3")
    assert re.search("`K.` vs `3.`", club.now(board).text)
    assert club.now(adas).ranks
