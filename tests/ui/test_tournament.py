"""A tournament's message at its largest."""

import re

import pytest
from msgspec.structs import replace

from bot.engine.bracket import draw, record
from bot.engine.outcome import Outcome, Reason
from bot.engine.rules import DEFAULT_RULES, Mode
from bot.engine.terms import Player
from bot.engine.tournament import Tournament
from bot.services.brackets import TournamentView
from bot.ui.bracket_text import BracketText, length
from bot.ui.language import language_of
from bot.ui.tournament import bracket_page, tournament
from bot.venue import Access, MessageRef, Venue

ID = 1 << 62
SAY = language_of("en-US")
VENUE = Venue(ID, ID, ID, "en-US", Access())
NAMES = {
    "latin": "Wolfeschlegelsteinhausenberg",
    "markup": "*_" * 14,
    "emoji": "👨‍👩‍👧‍👦" * 4,
    "arabic": "عبد الرحمن بن محمد بن خلدون",
}


def view_of(name, games=None, *, threads=True):
    """128 players, that many games after the draw."""
    players = tuple(Player(n, f"{n} {name}") for n in range(1, 129))
    bracket = None if games is None else draw(128)
    for _ in range(games or 0):
        bracket = record(bracket, bracket.pairings[0], Outcome(Reason.RESIGNED, 0))
    tables = {
        game: replace(
            VENUE.in_thread(ID + game) if threads else VENUE,
            board=MessageRef(ID + game, None, "en-US"),
        )
        for game in (bracket.pairings if bracket else ())
    }
    held = Tournament(DEFAULT_RULES[Mode.OPEN], players[0], 0, players, bracket)
    return TournamentView(ID, held, VENUE, tables)


def linked(text):
    return {int(each) - ID for each in re.findall(r"(\d{19})[>)]", text)}


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_full_sign_up_fits_and_shows_who_joined_last(name):
    text = tournament(view_of(name)).embed.text
    assert length(text) <= 4096
    assert "**128 players** · full" in text
    assert "127 " in text


@pytest.mark.parametrize("games", [0, 30, 64, 80, 96, 126])
def test_with_threads_the_message_itself_links_every_live_game(games):
    view = view_of(NAMES["latin"], games)
    assert linked(tournament(view).embed.text) == view.tables.keys()


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
@pytest.mark.parametrize(("games", "threads"), [(0, False), (70, True), (127, True)])
def test_its_pages_fit_and_between_them_tell_everything(name, games, threads):
    view = view_of(name, games, threads=threads)
    count = len(BracketText(SAY, view, view.tournament.bracket).pages())
    pages = [bracket_page(SAY, number, view).embed.text for number in range(1, count + 1)]
    assert max(map(length, [*pages, tournament(view).embed.text])) <= 4096
    text = "\n".join(pages)
    assert linked(text) == view.tables.keys()
    assert text.count(" beat ") == games
    assert set(map(int, re.findall(r"`(\d+)`", text))) == set(range(1, 129))
