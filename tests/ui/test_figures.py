"""Each figure on a board, beside the right player."""

import re

import pytest
from discord import ButtonStyle
from msgspec.structs import replace

from bot.engine import moves
from bot.engine.cards import DECK, Rank
from bot.engine.match import play
from bot.engine.odds import percent
from bot.engine.reveal import odds
from bot.engine.seats import GUEST, HOST
from bot.engine.terms import Player, Speed, Unranked
from bot.ui.board import board
from bot.ui.match_text import MatchText
from bot.ui.screen import FELT, WAR
from tests.engine.tables import OPEN, duel, flipped, played, seated, solo, stacked
from tests.ui.matches import DUE_AT, board_of, buttons, labels, on_terms, view_of

DUE = f"<t:{DUE_AT}:R>"
ONE_WAR = stacked("9♣ 2♣ 3♣ 4♣ A♣", "9♦ 2♦ 3♦ 4♦ Q♦")
FOUR_WARS = stacked(
    " ".join(f"{rank}♣" for rank in "23456789JQKA") + " 2♥",
    " ".join(f"{rank}♦" for rank in "23456789JQKA") + " 2♠",
)


def rows(match, **options):
    return board_of(match, **options).embed.text.splitlines()


def test_the_player_who_took_the_war_has_the_cards_and_the_better_chance():
    game = flipped(replace(ONE_WAR, unseen=frozenset(DECK)), 2)
    chance = round(100 * odds(game))
    assert chance > 55
    assert rows(seated(game)) == [
        f"🟧 **Ada** · 31 cards · {chance}% to win",
        f"🔵 **Bea** · 21 cards · {100 - chance}% to win",
        "🟧 `A♣` vs `Q♦` 🔵",
        "**Ada** takes all 10 cards!",
        "-# Face down: `2♣ 3♣ 4♣` vs `2♦ 3♦ 4♦`",
        f"-# Either player flips. Finishes itself {DUE}.",
    ]


def test_a_chance_is_rounded_but_never_to_a_certainty():
    assert [percent(each) for each in (0, 0.004, 0.496, 0.9, 0.996, 1)] == [1, 1, 50, 90, 99, 99]


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        (flipped(stacked("2♥", "A♠"), 1), "**Bea** takes both."),
        (played(duel(OPEN).game, "A♥ 2♠"), "💥 **Bea** ambushes the Ace!"),
        (played(duel(OPEN).game, "A♥ 3♠"), "**Ada** takes both."),
    ],
)
def test_the_verdict_names_who_took_the_pair(game, verdict):
    assert rows(seated(game))[-2] == verdict


def test_a_tie_that_one_player_is_too_short_to_fight_is_told_as_a_tie():
    game = flipped(stacked("9♣", "9♦", held=4), 1)
    words = MatchText(view_of(seated(game)), "en-US")
    assert words.story(game.last).endswith("\nA tie, and the war can't be fought.")


def test_the_title_counts_the_wars_and_the_text_their_pot():
    embeds = [board_of(seated(flipped(FOUR_WARS, wars))).embed for wars in range(1, 5)]
    assert [(each.title, re.findall(r"all (\d+)", each.text)) for each in embeds] == [
        ("Round 1 · ⚔️ War!", ["10"]),
        ("Round 1 · ⚔️ Double war!", ["18"]),
        ("Round 1 · ⚔️ Triple war!", ["26"]),
        ("Round 1 · ⚔️ War ×4!", ["34"]),
    ]


def test_the_board_and_flip_are_red_only_while_a_war_is_open():
    screens = [board_of(seated(flipped(ONE_WAR, steps))) for steps in (1, 2)]
    assert [(each.embed.colour, buttons(each)[0].style) for each in screens] == [
        (WAR, ButtonStyle.danger),
        (FELT, ButtonStyle.primary),
    ]


@pytest.mark.parametrize(
    ("steps", "title", "prompt"),
    [
        (0, "Round 1 of 2", "Either player flips. Expires"),
        (1, "Round 1 of 2", "Either player flips. Finishes itself"),
        (2, "Round 2 of 2", "All square: the next round wins. Finishes itself"),
        (3, "Round 3 · Sudden death · ⚔️ War!", "Either player flips. Finishes itself"),
    ],
)
def test_a_level_game_runs_through_its_limit_into_sudden_death(steps, title, prompt):
    match = seated(flipped(stacked("K♣ 3♣ 9♣", "Q♦ 4♦ 9♦", rounds=2), steps))
    assert (board_of(match).embed.title, rows(match)[-1]) == (title, f"-# {prompt} {DUE}.")


@pytest.mark.parametrize(
    ("match", "host", "guest"),
    [
        (duel(OPEN), "💭 choosing", "💭 choosing"),
        (play(duel(OPEN), HOST, moves.Pick(0, Rank.ACE)), "✅ ready", "💭 choosing"),
        (play(duel(OPEN), GUEST, moves.Pick(0, Rank.ACE)), "💭 choosing", "✅ ready"),
        (solo(OPEN), "💭 choosing", "✅ ready"),
    ],
)
def test_ready_stands_beside_whoever_has_picked(match, host, guest):
    assert [row.split(" · ")[-1] for row in rows(match)[:2]] == [host, guest]


def test_auto_play_marks_its_speed_and_names_who_has_yet_to_agree_to_skip():
    brisk = play(play(duel(), HOST, moves.AutoPlay()), HOST, moves.SetSpeed(Speed.BRISK))
    lit = [each.label for each in buttons(board_of(brisk)) if each.style is ButtonStyle.success]
    assert (lit, labels(board_of(brisk))[-1]) == (["4×"], "Skip to end")
    asked = play(brisk, HOST, moves.Skip())
    assert labels(board_of(asked))[-1] == "Skip to end 1/2"
    assert rows(asked)[-1] == "-# Skipping to the end once **Bea** agrees."
    assert len(board_of(play(asked, HOST, moves.Stop())).rows) == 1


def test_the_header_says_what_the_game_counts_for():
    matches = duel(), on_terms(solo(), unranked=Unranked.SOLO), solo(OPEN)
    assert [board_of(each).embed.header for each in matches] == [
        "Classic War · Ranked",
        "Classic War · Unranked",
        "Open War · Normal",
    ]


def test_one_long_name_moves_both_players_figures_to_lines_of_their_own():
    match = on_terms(duel(), guest=Player(2, "Beatrice of York"))
    figures = "26 cards · 50% to win"
    assert rows(match)[:4] == ["🟧 **Ada**", figures, "🔵 **Beatrice of York**", figures]


def test_players_without_names_are_numbered_in_seat_order():
    view = view_of(duel())
    text = board(replace(view, venue=replace(view.venue, nameless=True))).embed.text
    assert re.findall(r"\*\*(.*?)\*\*", text) == ["Player 1", "Player 2"]


@pytest.mark.parametrize("pictures", [True, False])
def test_open_war_shows_the_hands_in_a_picture_or_in_text_and_never_both(pictures):
    embed = board_of(duel(OPEN), pictures=pictures).embed
    assert (embed.picture is not None, "🃏" in embed.text) == (pictures, not pictures)


def test_the_picture_is_described_in_seat_order():
    picture = board_of(seated(flipped(ONE_WAR, 2))).embed.picture
    assert picture.alt == "A♣ on the left against Q♦ on the right"
