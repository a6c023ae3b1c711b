"""The deal, and the script that docs/fairness.md gives players to check it."""

import re
from io import StringIO
from pathlib import Path

import pytest

from bot.engine.cards import label
from bot.engine.match import play, time_out
from bot.engine.moves import Flip, Resign
from bot.engine.seats import HOST
from bot.engine.terms import Player
from bot.ui.language import CATALOGUES
from bot.ui.verify import proof
from tests.engine.tables import OPEN, SALT, SECRET, duel
from tests.ui.matches import on_terms, view_of

PAGE = (Path(__file__).parents[1] / "docs" / "fairness.md").read_text(encoding="utf-8")
SCRIPT, EXAMPLE = re.findall(r"```(?:python|text)\n(.*?)```", PAGE, re.DOTALL)
SECRET_HOLDS = "The secret matches the fingerprint.\n"
ALL_HOLDS = SECRET_HOLDS + "The decks follow from the secret and the salt.\n"


@pytest.fixture
def check(monkeypatch, capsys):
    def run_script(pasted):
        monkeypatch.setattr("sys.stdin", StringIO(pasted))
        exec(SCRIPT, {})
        return capsys.readouterr().out

    return run_script


def decks(match):
    return [" ".join(map(label, side.hand)) for side in match.game.sides]


def verified(match, locale="en-US"):
    return proof(view_of(play(match, HOST, Resign())), locale).content


def test_a_known_secret_still_gives_the_deal_in_the_example(check):
    assert EXAMPLE.splitlines()[-3::2] == decks(duel())
    assert check(EXAMPLE) == ALL_HOLDS


def test_a_known_secret_still_gives_the_same_whole_game():
    """A change here would alter the games in progress when the bot is upgraded."""
    game = time_out(play(duel(), HOST, Flip(0))).game
    assert (game.steps, len(game.history), game.outcome.winner) == (63, 56, HOST)


def test_another_salt_gives_another_deal():
    assert decks(duel(salt=SALT)) != decks(duel(salt=SALT + 1))


@pytest.mark.parametrize("salt", [0, SALT, 2**63 - 1])
@pytest.mark.parametrize("locale", ["en-US", *sorted(CATALOGUES)])
def test_the_script_needs_nothing_but_what_verify_shows(check, salt, locale):
    assert check(verified(duel(salt=salt), locale)) == ALL_HOLDS


def test_the_script_is_not_misled_by_names(check):
    match = on_terms(duel(), host=Player(1, "A♠ 7"), guest=Player(2, "K♥ " + "f" * 29))
    assert check(verified(match)) == ALL_HOLDS


def test_open_war_has_only_its_secret_to_check(check):
    assert check(verified(duel(OPEN))) == SECRET_HOLDS


@pytest.mark.parametrize(
    ("true", "false", "complaint"),
    [
        (SECRET.hex(), bytes(16).hex(), "does not match"),
        (str(SALT), str(SALT + 1), "do not follow"),
        ("J♠ 3♣", "3♣ J♠", "do not follow"),
        (SECRET.hex(), "", "Paste the whole"),
    ],
)
def test_the_script_rejects_a_false_proof(check, true, false, complaint):
    with pytest.raises(SystemExit, match=complaint):
        check(verified(duel()).replace(true, false))
