from datetime import UTC, datetime

import pytest

from bot.services import announcing

DAY = 24 * 3600


@pytest.fixture
def boss(club):
    return club.person("Boss", manager=True)


def asked_about(club):
    calls = (call.path for call in club.env.http_requests if call.method == "GET")
    return [int(path.rpartition("/")[2]) for path in calls if "/members/" in path]


def announcements(club):
    return [each for each in club.public_messages() if "the final standings" in each.title]


async def leaderboard(club, reader=None, **options):
    """What is shown, once the checks that follow it are over."""
    shown = await club.slash(reader or club.cy, "war leaderboard", **options)
    await club.wait(1)
    return shown


async def test_an_empty_leaderboard_says_how_to_get_on_it(club):
    overview = await club.slash(club.ada, "war leaderboard")
    assert overview.text.count("Finish a ranked `/war challenge`") == 2
    assert "No titles yet" in (await club.press(club.ada, overview, "Hall of fame")).text


async def test_a_public_page_is_turned_in_a_private_copy_that_leads_everywhere(club):
    await club.defeat(club.ada, club.bea)
    await club.skip(31 * DAY)
    await club.defeat(club.cy, club.bea)
    public = await leaderboard(club)
    assert public.attachments[0]["description"] == "The top three on a podium"

    copy = await club.press(club.bea, public, "Last month")
    assert copy.is_private
    assert "1–0` Ada 🥇\n`2.\u00a00–1` **Bea**" in copy.text
    for label, words in [
        ("Classic War", "January 2026"),
        ("This month", "1–0` Cy"),
        ("All time", "0–2` **Bea**"),
        ("Hall of fame", "No titles yet"),
        ("Leaderboard", "Open War"),
    ]:
        turned = await club.press(club.bea, copy, label)
        assert (turned.id, words in turned.text) == (copy.id, True)
    assert club.now(public).payload == public.payload


async def test_the_result_says_when_a_thrown_game_is_no_ranked_win(club):
    first, second = [await club.defeat(club.ada, club.bea) for _ in range(2)]
    assert "only one" not in first.text
    assert "No ranked win for **Ada**: only one a day" in second.text


async def test_the_rows_shown_are_checked_afterwards_and_at_most_daily(club):
    await club.defeat(club.ada, club.bea)
    club.env.backend.remove_member(club.guild.id, club.ada.id)
    club.env.backend.get_member(club.guild.id, club.bea.id).nick = "Countess"
    assert "Ada 🥇" in (await leaderboard(club)).text
    checked = (await leaderboard(club)).text
    assert ("Ada" in checked, "Countess 🥇" in checked) == (False, True)
    assert asked_about(club) == [club.ada.id, club.bea.id]

    club.guild.add_member(club.ada.user)
    await club.skip(DAY)
    await leaderboard(club)
    assert "1–0` Ada 🥇" in (await leaderboard(club)).text
    assert len(asked_about(club)) == 4


async def test_a_reader_who_has_come_back_renamed_sees_their_own_row_at_once(club):
    await club.defeat(club.ada, club.bea)
    club.env.backend.remove_member(club.guild.id, club.ada.id)
    await leaderboard(club)
    back = club.guild.add_member(club.ada.user, nick="Countess")
    assert "1–0` **Countess** 🥇\n`2." in (await leaderboard(club, back)).text


async def test_a_check_that_fails_takes_nobody_off(club):
    await club.defeat(club.ada, club.bea)
    club.env.inject_error("GET", "/guilds/*/members/*", status=503, code=0)
    await leaderboard(club)
    assert "Ada 🥇" in (await leaderboard(club)).text


async def test_share_posts_the_card_without_what_was_for_its_reader(club):
    await club.defeat(club.ada, club.bea, mode="open")
    card = await club.slash(club.bea, "war stats", player=club.ada)
    assert card.is_private
    assert "ranked or not**\nOpen War 0–1" in card.text
    shared = await club.press(club.bea, card, "Share")
    assert (shared.is_private, shared.title, shared.buttons) == (False, "📊 Ada", [])
    assert "Record 1–0 · Rating 1042?" in shared.text
    assert "You against" not in shared.text
    assert "from 1000 to 1042" in shared.attachments[0]["description"]
    assert (await club.slash(club.cy, "war stats")).buttons == []


async def test_a_manager_is_told_that_a_short_default_turns_ranking_off(club, boss):
    for rounds, is_told in [(25, True), (26, False), (0, False)]:
        page = await club.slash(boss, "war-admin settings", mode="open", rounds=rounds)
        assert ("turns ranking off" in page.text) is is_told


async def test_the_servers_language_is_that_of_its_boards_and_announcements(club, boss):
    chosen = await club.slash(boss, "war-admin settings", language="de", announce=club.channel)
    assert "Language of boards: Deutsch" in chosen.text
    assert "Accept" not in (await club.slash(club.cy, "war challenge")).buttons
    assert "Automatic" in (await club.slash(boss, "war-admin settings", language="auto")).text
    await club.defeat(club.ada, club.bea)
    await club.slash(boss, "war-admin settings", language="de")
    await club.skip(31 * DAY)
    await club.wait(2)
    assert any("Januar 2026" in each.title for each in club.public_messages())


@pytest.fixture
async def january(club, boss):
    """A month with a winner, in a server that wants it announced."""
    await club.slash(boss, "war-admin settings", announce=club.channel)
    await club.defeat(club.ada, club.bea)
    return club


async def test_each_month_that_was_played_is_announced_once_through_downtime(january):
    club, pinged = january, january.pings()
    await club.restart(down_for=33 * DAY)
    await club.wait(2)
    await club.restart()
    (posted,) = announcements(club)
    assert posted.title == "🏆 January 2026: the final standings"
    assert "1–0` Ada 🥇" in posted.text
    assert "Open War" not in posted.text
    assert (len(posted.attachments), club.pings()) == (1, pinged)

    await club.skip(31 * DAY)  # nobody played in February
    await club.defeat(club.cy, club.bea)
    club.env.backend.remove_member(club.guild.id, club.cy.id)
    await club.skip(31 * DAY)
    await club.wait(2)
    _, march = announcements(club)
    assert ("March 2026" in march.title, "Cy" in march.text) == (True, False)


async def test_a_bot_that_dies_just_after_posting_does_not_post_again(january, monkeypatch):
    def die(*_):
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(announcing, "settle", die)
        await january.skip(31 * DAY)
        await january.wait(2)
        assert len(announcements(january)) == 1
        await january.stop()
    await january.restart(down_for=3600)
    await january.wait(2)
    assert len(announcements(january)) == 1
    ((due_at,),) = january.sql("SELECT due_at FROM timers WHERE kind = 'announce_month'")
    assert due_at == datetime(2026, 3, 1, tzinfo=UTC).timestamp()


@pytest.mark.parametrize("loss", ["deleted", "closed"])
async def test_a_lost_channel_is_told_to_the_next_manager(january, boss, loss):
    club, office = january, january.new_channel()
    if loss == "deleted":
        club.env.backend.delete_channel(club.channel.id)
    else:
        club.deny(send_messages=True)
    await club.skip(31 * DAY)
    await club.wait(2)
    first, second = [await club.slash(boss, "war-admin settings", office) for _ in range(2)]
    assert "I couldn't post the podium of January 2026.\n⚠️ I can't post there" in first.text
    assert ("January" in second.text, "I can't post there" in second.text) == (False, True)
    assert "⚠️" not in (await club.slash(boss, "war-admin settings", office, announce=office)).text


async def test_nothing_is_posted_once_a_manager_says_stop(january, boss):
    page = await january.slash(boss, "war-admin settings")
    assert "is not announced" in (await january.press(boss, page, "Stop announcing")).text
    await january.skip(31 * DAY)
    await january.wait(2)
    assert announcements(january) == []
