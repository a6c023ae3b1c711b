import random

import pytest

from bot.engine.rules import Mode
from bot.engine.terms import Player
from bot.services import roster
from bot.services.leaderboard import Period
from bot.store import members, servers
from tests.standings.ledger import ADA, BEA, CY, DAY, DI, SERVER


def test_a_newcomer_stands_by_their_rating(ledger):
    for winner in (ADA, ADA, ADA, ADA, CY):
        ledger.play(winner, BEA, Mode.OPEN)
    assert ledger.records(Mode.OPEN) == [("Ada", 4, 0), ("Cy", 1, 0), ("Bea", 0, 5)]


def test_at_equal_wins_fewer_losses_stand_higher(ledger):
    for player, wins, losses in ((ADA, 2, 5), (BEA, 2, 1), (CY, 3, 9), (DI, 2, 3)):
        ledger.give(player, wins=wins, losses=losses)
    assert ledger.records() == [("Cy", 3, 9), ("Bea", 2, 1), ("Di", 2, 3), ("Ada", 2, 5)]


def test_each_month_has_a_board_until_it_is_two_months_old(ledger):
    ledger.play(ADA, BEA)
    ledger.now += 21.5 * DAY - 3  # the year's last second but one
    ledger.play(ADA, CY)
    ledger.play(DI, CY)
    assert ledger.records(period=Period.THIS_MONTH) == [("Di", 1, 0), ("Cy", 0, 1)]
    assert ledger.records(period=Period.LAST_MONTH) == [("Ada", 2, 0), ("Bea", 0, 1), ("Cy", 0, 1)]
    ledger.now += 31 * DAY
    assert ledger.records(period=Period.LAST_MONTH) == [("Di", 1, 0), ("Cy", 0, 1)]


def test_a_leaver_drops_off_and_returns_with_their_record(ledger):
    ledger.play(ADA, BEA)
    roster.left(ledger.tx, SERVER, ADA.id)
    ledger.play(ADA, BEA, Mode.OPEN)  # was under way
    assert [ledger.records(mode) for mode in Mode] == [[("Bea", 0, 1)]] * 2
    assert ledger.card(BEA).entries[Mode.CLASSIC].place == 1
    assert roster.is_outdated(ledger.tx, SERVER, ADA)
    roster.found(ledger.tx, SERVER, ADA)
    assert [ledger.records(mode) for mode in Mode] == [[("Ada", 1, 0), ("Bea", 0, 1)]] * 2


@pytest.mark.parametrize("seed", range(3))
def test_pages_and_places_agree_with_counting_whatever_has_happened(ledger, seed):
    rng, wins, gone = random.Random(seed), {}, set()
    players = [Player(n, str(n)) for n in range(1, 50)]
    for _ in range(200):
        player, deed = rng.choice(players), rng.random()
        if deed < 0.7:
            wins[player] = rng.randrange(4)
            ledger.give(player, wins=wins[player])
            gone.discard(player)
        elif deed < 0.9:
            roster.left(ledger.tx, SERVER, player.id)
            gone.add(player)
        else:
            members.remove_everywhere(ledger.db, player.id)
            wins.pop(player, None)
    listed = {player: won for player, won in wins.items() if player not in gone}
    places = {each: 1 + sum(won > listed[each] for won in listed.values()) for each in listed}

    pages = [ledger.page(number=n + 1).excerpts[0].entries for n in range(ledger.page().pages)]
    rows = [(entry.place, entry.player) for page in pages for entry in page]
    assert [place for place, _ in rows] == sorted(places.values())
    assert {player: place for place, player in rows} == places
    for player in listed:
        for mode in (Mode.CLASSIC, None):
            shown = ledger.page(player, mode, number=None).excerpts[0]
            assert shown.own in shown.entries

    servers.end_season(ledger.db, SERVER)
    members.sweep(ledger.db, 100)
    assert ledger.db.execute("SELECT * FROM scores").fetchall() == []


@pytest.mark.parametrize(("players", "pages"), [(0, 1), (10, 1), (11, 2)])
def test_a_page_holds_ten(ledger, players, pages):
    for number in range(1, players + 1):
        ledger.give(Player(number, str(number)), wins=number)
    last = ledger.page(number=99)
    assert (last.number, last.pages) == (pages, pages)


def test_a_cards_chart_has_the_last_fifty_games_and_the_rating_before_them(ledger):
    ratings = []
    for _ in range(52):
        ratings.append(ledger.play(ADA, BEA, Mode.OPEN).ratings[0].after)
        ledger.now += DAY
    assert ledger.card(ADA).ratings == tuple(ratings[1:])


def test_someone_who_has_never_played_here_can_be_shared_only_by_themselves(ledger):
    ledger.play(ADA, BEA)
    cards = ledger.card(ADA, asker=DI), ledger.card(CY, asker=DI), ledger.card(CY, asker=CY)
    assert [each.can_share for each in cards] == [True, False, True]
