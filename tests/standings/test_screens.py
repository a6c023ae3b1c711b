from io import BytesIO
from math import dist

import pytest
from PIL import Image

from bot.engine.outcome import Reason
from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.services.leaderboard import Period, podiums
from bot.ui import controls
from bot.ui.art.palette import GOLD
from bot.ui.language import language_of
from bot.ui.leaderboard import announcement, leaderboard
from bot.ui.stats import stats
from tests.standings.ledger import ADA, BEA, CY, DI, ENGLISH, SERVER


def shown(page, say=ENGLISH):
    return leaderboard(say, page, can_attach=True)


def rows(page):
    return shown(page).embed.text.replace("\u00a0", " ").splitlines()


def crowd(ledger, size):
    players = [Player(n, f"P{n}") for n in range(1, size + 1)]
    for player in players:
        ledger.give(player, wins=size - player.id, losses=1)
    return players


def test_figures_line_up_and_the_legend_explains_each_sign_shown(ledger):
    ledger.give(ADA, Mode.OPEN, wins=12, losses=3, draws=1, streak=4, mu=35)
    ledger.give(BEA, Mode.OPEN, wins=2, mu=26)
    ledger.give(CY, Mode.OPEN, wins=5, losses=10, mu=20)
    assert rows(ledger.page(BEA, Mode.OPEN)) == [
        "`1. 1200  12–3–1` Ada 🥇 🔥4",
        "`2. 1020?  2–0  ` **Bea** 🥈",
        "`3.  900   5–10 ` Cy 🥉",
        "",
        "-# rating · wins–losses–draws · 🔥 wins in a row · ? fewer than 5 games",
    ]


def test_the_reader_is_shown_above_or_below_a_page_that_lacks_them(ledger):
    players = crowd(ledger, 12)
    assert rows(ledger.page(players[11]))[9:12] == ["`10.  2–1` P10", "⋯", "`12.  0–1` **P12**"]
    assert rows(ledger.page(players[0], number=2))[:3] == [
        "` 1. 11–1` **P1** 🥇",
        "⋯",
        "`11.  1–1` P11",
    ]


def test_last_month_names_its_month_and_its_winner(ledger):
    ledger.give(ADA, period="2026-11", wins=4)
    ledger.give(BEA, period="2026-11", wins=3, losses=2)
    page = ledger.page(period=Period.LAST_MONTH)
    assert rows(page)[:3] == ["`1. 4–0` Ada 🥇", "`2. 3–2` Bea 🥈", "👑 The month's title: **Bea**"]
    assert shown(page).embed.header == "Last month · November 2026"
    assert shown(page, language_of("ru")).embed.header.endswith("Ноябрь 2026")


@pytest.mark.parametrize("mode", [None, *Mode])
@pytest.mark.parametrize("period", Period)
@pytest.mark.parametrize("number", [1, 2, None])
def test_every_page_leads_to_each_other_period_by_buttons_that_differ(ledger, mode, period, number):
    screen = shown(ledger.page(crowd(ledger, 21)[-1], mode, period, number))
    offered = [button.control for row in screen.rows for button in row]
    assert len(set(offered)) == len(offered)
    assert {controls.ShowPage(mode, each, 1) for each in Period if each != period} < set(offered)
    assert controls.ShowHall(1) in offered


def test_a_button_posted_before_there_were_three_periods_still_means_the_same():
    posted = 'w1["page","open","month",2]'
    assert controls.parse(posted) == controls.ShowPage(Mode.OPEN, Period.THIS_MONTH, 2)


def test_the_podium_is_on_a_first_page_with_room_for_it(ledger):
    crowd(ledger, 11)
    (game,) = shown(ledger.page(mode=None)).embed.picture.subject
    assert game.medallists == ((1, "P1", "10-1"), (2, "P2", "9-1"), (3, "P3", "8-1"))
    ledger.give(ADA, Mode.OPEN, wins=1)
    assert shown(ledger.page()).embed.picture.subject == (game,)
    assert shown(ledger.page(mode=None)).embed.picture is None
    assert shown(ledger.page(number=2)).embed.picture is None
    assert leaderboard(ENGLISH, ledger.page(), can_attach=False).embed.picture is None


def test_an_announcement_names_all_who_share_a_medal_and_draws_each_podium_whole(ledger):
    for player, wins in ((ADA, 3), (BEA, 2), (CY, 1), (DI, 1), (Player(1, "Eve"), 0)):
        ledger.give(player, period="2026-11", wins=wins, losses=1)
    ledger.give(Player(2, "東京"), Mode.OPEN, "2026-11", wins=1)
    embed = announcement(ENGLISH, podiums(ledger.tx, SERVER), can_attach=True).embed
    assert "` Cy 🥉\n`3.\u00a01–1` Di 🥉\n\n" in embed.text

    drawn = embed.picture.draw(*embed.picture.subject)
    picture = Image.open(BytesIO(drawn)).convert("RGB")
    assert (picture.size, len(drawn) < 30_000) == ((640, 528), True)
    for y in (262, 526):  # the top step's foot, in the middle
        assert dist(picture.getpixel((320, y)), GOLD) < 10
    for x in (4, 635):
        assert picture.getpixel((x, 262))[0] < 60  # green cloth on both sides


def test_a_card_marks_the_games_that_its_record_and_streak_leave_out(ledger):
    for _ in range(10):
        ledger.throw(BEA, to=ADA)
    ledger.play(ADA, CY)
    ledger.play(BEA, ADA)  # their eleventh today
    text = stats(ENGLISH, ledger.card(ADA), can_attach=False).embed.text
    assert "Record 2–0\nRanked streak 2 · Best 2" in text
    latest = [line.partition(" · <t:")[0] for line in text.splitlines()[-5:-2]]
    assert latest == ["🎲 Lost to Bea · unranked", "🎲 Beat Cy", "🎲 Beat Bea · unranked"]


def test_a_card_says_what_its_charts_figures_and_its_records_are(ledger):
    ledger.play(BEA, ADA, Mode.OPEN)
    ledger.play(ADA, DI, reason=Reason.SHORT)
    card = stats(ENGLISH, ledger.card(ADA), can_attach=True).embed
    assert card.text.endswith("📈 **Rating 958** · −42 in 1 game")
    assert card.picture.subject == ((1000, 958),)
    assert "-# wins–losses–draws" in card.text
