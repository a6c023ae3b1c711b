import pytest


@pytest.mark.parametrize(
    ("label", "control"), [("Classic War solo", "Flip"), ("Open War solo", "Pick a card")]
)
async def test_help_is_private_and_starts_a_solo_game_in_one_tap(club, label, control):
    page = await club.slash(club.ada, "war help")
    assert page.is_private
    assert "`/war challenge`" in page.text
    board = await club.press(club.ada, page, label)
    assert not board.is_private
    assert control in board.buttons


async def test_help_opens_a_challenge_that_anyone_can_accept(club):
    page = await club.slash(club.ada, "war help")
    invitation = await club.press(club.ada, page, "Challenge anyone")
    assert "Flip" in (await club.press(club.cy, invitation, "Accept")).buttons


async def test_rules_on_an_invitation_opens_that_games_rules_in_private(club):
    invitation = await club.slash(club.ada, "war challenge", opponent=club.bea, mode="open")
    rules = await club.press(club.bea, invitation, "Rules")
    assert rules.is_private
    assert "A 2 beats an Ace" in rules.text
    assert club.now(invitation).payload == invitation.payload
    other = await club.press(club.bea, rules, "Classic War")
    assert other.id == rules.id
    assert "After 10 minutes without a flip" in other.text


async def test_the_rules_give_this_servers_defaults_and_clock(club):
    boss = club.person("Boss", manager=True)
    await club.slash(boss, "war-admin settings", mode="open", rounds=77, pick_clock=45)
    text = (await club.slash(club.ada, "war rules", mode="open")).text
    assert "Six cards or fewer loses\n🔁 77 rounds\n⏱️ 45 seconds for each pick" in text


@pytest.mark.parametrize(
    ("who", "title"), [("ada", "Ada challenges Bea"), ("bea", "Bea challenges Ada")]
)
async def test_either_person_can_make_an_expired_challenge_again(club, who, title):
    expired = await club.slash(club.ada, "war challenge", opponent=club.bea, rounds=30)
    await club.skip(301)
    invitation = await club.press(getattr(club, who), expired, "Challenge again")
    assert title in invitation.title
    assert "30 rounds" in invitation.text
