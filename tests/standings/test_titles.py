import pytest

from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.services import admin, hall_of_fame, roster
from bot.store import members, titles
from bot.store.titles import TournamentTitle
from bot.ui.hall_of_fame import hall_of_fame as hall_screen
from bot.ui.stats import stats
from tests.standings.ledger import ADA, BEA, CY, DI, ENGLISH, SERVER


def hall(ledger, number=1):
    return hall_screen(ENGLISH, hall_of_fame.hall(ledger.tx, SERVER, number)).embed


@pytest.mark.parametrize(
    ("records", "leaders"),
    [
        ({ADA: (4, 0), BEA: (3, 2), CY: (3, 3)}, [BEA]),
        ({ADA: (4, 0), BEA: (0, 4)}, []),
        ({ADA: (4, 0), BEA: (1, 4)}, []),
        ({ADA: (4, 0), BEA: (3, 3)}, [BEA]),
        ({ADA: (6, 9), BEA: (5, 0)}, [ADA]),
        ({ADA: (4, 1), BEA: (4, 1), CY: (4, 2)}, [ADA, BEA]),
    ],
)
def test_who_wins_a_month(ledger, records, leaders):
    for player, (wins, losses) in records.items():
        ledger.give(player, period="2026-11", wins=wins, losses=losses)
    assert hall_of_fame.hall(ledger.tx, SERVER, 1).players == leaders


def test_a_month_has_no_winner_until_it_ends(ledger):
    for _ in range(5):
        ledger.play(ADA, BEA)
    assert hall(ledger).text.startswith("No titles yet.")
    ledger.now += 22 * 24 * 3600
    assert hall(ledger).text.startswith("**December 2026**\n🎲 Classic War · **Ada** · 5–0\n")


@pytest.fixture
def decorated(ledger):
    ledger.give(ADA, Mode.OPEN, "2026-11", wins=5, mu=30)
    titles.award(ledger.db, SERVER, TournamentTitle(ADA, Mode.OPEN, 8, ledger.now))
    return ledger


def test_titles_show_in_the_hall_and_on_the_card_even_of_a_leaver(decorated):
    roster.left(decorated.tx, SERVER, ADA.id)
    assert "**November 2026**\n🧠 Open War · **Ada** · 1100\n" in hall(decorated).text
    assert "**Tournaments**\n🧠 **Ada** · 8 players · <t:" in hall(decorated).text
    card = stats(ENGLISH, decorated.card(ADA), can_attach=False).embed
    assert card.text == "👑 **November 2026** · Open War\n🏆 **1 tournament won**"
    assert card.header == "Has left the server"


@pytest.mark.parametrize(
    "erase",
    [
        lambda tx: members.remove_everywhere(tx.db, ADA.id),
        lambda tx: admin.remove_member(tx, SERVER, ADA.id),
        lambda tx: admin.reset(tx, SERVER),
    ],
    ids=["delete my data", "remove", "reset"],
)
def test_titles_go_with_the_record(decorated, erase):
    erase(decorated.tx)
    card = decorated.card(ADA)
    assert (card.months_won, card.tournaments_won) == ([], 0)
    assert hall(decorated).text.startswith("No titles yet.")
    members.sweep(decorated.db, 10)
    assert decorated.db.execute("SELECT * FROM titles").fetchall() == []


def test_a_long_history_is_paged_newest_first_and_a_shared_title_stays_short(ledger):
    for month in range(1, 7):
        for player in (ADA, BEA, CY, DI, Player(1, "Eve")):
            ledger.give(player, period=f"2026-0{month}", wins=5)
    first, last = hall(ledger), hall(ledger, 9)
    assert first.text.startswith(
        "**June 2026**\n🎲 Classic War · **Ada**, **Bea**, **Cy** +2 · 5–0"
    )
    assert (last.footer, last.text.count("2026")) == ("Page 2 of 2", 2)
    assert "👑 3 earlier titles" in stats(ENGLISH, ledger.card(DI), can_attach=False).embed.text


@pytest.mark.parametrize(("won", "pages"), [(0, 1), (6, 1), (7, 2)])
def test_a_page_of_the_hall_holds_six_tournaments(ledger, won, pages):
    for number in range(won):
        titles.award(ledger.db, SERVER, TournamentTitle(ADA, Mode.OPEN, 8, ledger.now + number))
    assert hall_of_fame.hall(ledger.tx, SERVER, 1).pages == pages
