import pytest


async def test_two_people_accepting_an_open_challenge_at_once_seat_one(club):
    invitation = await club.slash(club.ada, "war challenge")
    first, second = await club.press_together([club.bea, club.cy], invitation, "Accept")
    assert "**Bea**" in first.text
    assert second.is_private
    assert "Someone else got there first" in second.text
    assert club.pings() == []


async def test_accepting_twice_deals_once(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    board = await club.press(club.bea, await club.press(club.bea, invitation, "Accept"), "Flip")
    (again,) = await club.press_together([club.bea], invitation, "Accept")
    assert again.text == board.text


@pytest.mark.parametrize(("who", "words"), [("bea", "declined"), ("ada", "withdrew")])
@pytest.mark.parametrize("how", ["button", "command"])
async def test_either_side_can_close_an_invitation(club, who, words, how):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    if how == "button":
        await club.press(getattr(club, who), invitation, "Decline")
    else:
        assert words in (await club.slash(getattr(club, who), "war resign")).text
    assert words in club.now(invitation).text
    assert not club.now(invitation).controls


async def test_a_late_accept_pings_the_challenger_and_a_prompt_one_does_not(club):
    await club.begin(club.cy, club.person("Di"))
    invitation = await club.slash(club.ada, "war challenge")
    await club.skip(31)
    await club.press(club.bea, invitation, "Accept")
    assert club.pings()[1:] == [club.ada.id]


async def test_showing_an_invitation_again_pings_nobody(club):
    await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert "Accept" in (await club.slash(club.ada, "war board")).buttons
    assert club.pings() == [club.bea.id]


async def test_a_member_plays_one_game_per_channel(club):
    board = await club.begin()
    for asker, opponent, words in [(club.ada, club.cy, "You"), (club.cy, club.bea, "They")]:
        refusal = await club.slash(asker, "war challenge", opponent=opponent)
        assert refusal.is_private
        assert refusal.text.startswith(f"{words} already have a game")
        assert refusal.text.endswith(f"/{board.channel_id}/{board.id}")
    assert "Flip" in (await club.begin(channel=club.new_channel())).buttons


async def test_a_pending_invitation_never_blocks_the_person_invited(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert "Flip" in (await club.begin(club.bea, club.cy)).buttons
    assert "You already have a game" in (await club.press(club.bea, invitation, "Accept")).text


async def test_a_member_may_have_three_invitations_pending(club):
    sent = [await club.slash(club.ada, "war challenge", club.new_channel()) for _ in range(4)]
    assert [each.is_private for each in sent] == [False, False, False, True]
    assert str(sent[0].id) in sent[3].text
    await club.press(club.ada, sent[0], "Decline")
    assert not (await club.slash(club.ada, "war challenge")).is_private


async def test_the_same_person_is_not_pinged_twice_for_one_game(club):
    for _ in range(2):
        await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert club.pings() == [club.bea.id]


async def test_a_member_may_send_ten_challenges_a_minute(club):
    for _ in range(10):
        await club.press(club.ada, await club.slash(club.ada, "war challenge"), "Decline")
    assert "Try again in a minute" in (await club.slash(club.ada, "war challenge")).text
    await club.skip(61)
    assert not (await club.slash(club.ada, "war challenge")).is_private


async def test_a_channel_holds_thirty_games(club):
    waiting = await club.slash(club.ada, "war challenge")
    for number in range(30):
        await club.begin(club.person(f"Host {number}"), club.person(f"Guest {number}"))
    assert "already has 30 games" in (await club.slash(club.cy, "war solo")).text
    assert "already has 30 games" in (await club.press(club.bea, waiting, "Accept")).text


async def test_solo_games_block_no_challenge_and_forgotten_ones_make_room_for_more(club):
    for who in (club.ada, club.bea, *(club.person(f"Player {number}") for number in range(28))):
        await club.slash(who, "war solo")
    assert "already has 30 games" in (await club.slash(club.cy, "war solo")).text
    assert "Flip" in (await club.begin()).buttons
    await club.skip(601)
    assert "Flip" in (await club.slash(club.cy, "war solo")).buttons


async def test_a_short_game_is_unranked_and_says_why(club):
    invitation = await club.slash(club.cy, "war challenge", rounds=25)
    assert "**Unranked**: fewer than 26 rounds" in invitation.text
    await club.defeat(club.ada, club.bea, rounds=25)
    assert "Ada" not in (await club.slash(club.cy, "war leaderboard")).text


async def test_a_pairs_eleventh_game_of_the_day_is_unranked(club):
    for _ in range(9):
        await club.defeat(club.ada, club.bea)
    assert "Ranked" in (await club.begin(club.bea, club.ada, club.new_channel())).text
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert "**Unranked**: you two have had today's 10 ranked games" in invitation.text
    await club.press(club.ada, invitation, "Decline")

    await club.skip(60)
    for_anyone = await club.slash(club.ada, "war challenge")
    assert "Unranked" in (await club.press(club.bea, for_anyone, "Accept")).text
    assert "Ranked" in (await club.begin(channel=club.new_channel(), mode="open")).text
    await club.skip(24 * 3600)
    assert "Ranked" in (await club.begin()).text


async def test_the_person_invited_may_propose_another_game(club):
    await club.slash(club.ada, "war challenge", opponent=club.bea)
    assert "Pick a card" in (await club.begin(club.bea, club.ada, mode="open")).buttons
