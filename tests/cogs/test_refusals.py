import pytest

from bot.ui.markup import plain


async def test_outsiders_get_a_private_answer_and_change_nothing(club):
    invitation = await club.slash(club.ada, "war challenge", club.new_channel(), opponent=club.bea)
    for_anyone = await club.slash(club.ada, "war challenge", club.new_channel())
    classic = await club.begin()
    auto = await club.press(club.ada, await club.begin(channel=club.new_channel()), "Auto Play")
    open_war = await club.begin(channel=club.new_channel(), mode="open")
    result = await club.resign(club.ada, await club.begin(channel=club.new_channel()))
    attempts = [(club.ada, invitation, "Accept"), (club.cy, for_anyone, "Decline")]
    for message in (invitation, classic, auto, open_war, result):
        for_players = [each for each in message.buttons if each not in ("Rules", "Odds", "Verify")]
        attempts += [(club.cy, message, label) for label in for_players]
    for who, message, label in attempts:
        answer = await club.press(who, message, label)
        assert answer.is_private
        assert not answer.controls
        assert club.now(message).payload == message.payload


async def test_challenging_yourself_or_another_bot_says_what_to_do_instead(club):
    for opponent in (club.ada, club.person("R2", bot=True)):
        answer = await club.slash(club.ada, "war challenge", opponent=opponent)
        assert answer.is_private
        assert "/war solo" in answer.text


@pytest.mark.parametrize("command", ["war board", "war resign"])
async def test_commands_about_your_game_say_when_you_have_none_here(club, command):
    await club.begin(channel=club.new_channel())
    assert "no game in this channel" in (await club.slash(club.ada, command)).text


@pytest.mark.parametrize("custom_id", ["", "flip", 'w2["act",1]', 'w1["act","1",["flip",0]]'])
async def test_an_unknown_control_gets_a_polite_answer(club, custom_id):
    result = club.use(club.ada, await club.begin(), {"type": 2, "custom_id": custom_id})
    await club.settle()
    assert "no longer works" in club.answer(result).text


async def test_anything_unexpected_is_logged_undone_and_apologised_for(
    unruly_club, monkeypatch, caplog
):
    club = unruly_club
    board = await club.begin()
    with monkeypatch.context() as patch:
        patch.setattr(
            "bot.services.effects.hand_views", lambda match: 1 / 0
        )  # runs after the write
        answer = await club.press(club.ada, board, "Flip")
    assert answer.is_private
    assert "Sorry" in answer.text
    assert "ZeroDivisionError" in caplog.text
    assert "The cards are dealt" in (await club.slash(club.ada, "war board")).text


async def test_a_name_full_of_markup_stays_text_everywhere(club):
    villain = club.person("@everyone **[x](https://a.b)")
    victim = club.person("```\u202e||<@&1>'); DROP--")
    result = await club.defeat(villain, victim, mode="open")
    standings = await club.slash(villain, "war leaderboard")
    stats = await club.slash(victim, "war stats")
    assert r"\@everyone \*\*\[x\](https\://a\.b) wins" in result.title
    for message in (result, standings, stats):
        assert r"\`\`\`\|\|\<\@" in message.text
        assert "\u202e" not in message.text
    assert club.pings() == [victim.id]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë O'Neil-Smith", "Zoë O'Neil-Smith"),
        ("<t:0:R>", r"\<t\:0\:R\>"),
        ("a\\", "a\\\\"),
        ("line\nbreak\u200b", "linebreak"),
        ("\u200b", "?"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("שרה", "\u2068שרה\u2069"),
    ],
)
def test_names_are_shown_as_written(name, shown):
    assert plain(name) == shown
