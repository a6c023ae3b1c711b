import ast
import re
from collections import Counter, defaultdict
from functools import cache
from gettext import c2py
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from bot.ui import descriptions, names
from bot.ui.language import CATALOGUES, language_of
from bot.ui.markup import plain
from tools.catalogues import sentences, template, updated

ENGLISH = template()
LONGEST_NAME = plain("*" * 32)
KEPT = re.compile(
    r"""
    \{[^}]*\} | [{}]                           # placeholders, and stray braces
    | `[^`]*` | [`_~|] | \*+ | \n              # commands, options and markdown
    | [\u2300-\u2bff\U0001f000-\U0001faff]     # emoji
    """,
    re.VERBOSE,
)

DESCRIPTIONS = [text for name, text in vars(descriptions).items() if name.isupper()]
CHOICES = [
    text
    for labels in (names.MODES, names.ENDINGS, names.LEVELS, names.PERIODS)
    for text in labels.values()
]
BUTTONS = [
    *("List", "Keypad", "Rules", "Odds", "Verify", "Review", "Challenge again", "Challenge anyone"),
    *("Accept", "Decline", "Flip", "Auto Play", "Stop", "Skip to end", "Resign", "Restart"),
    *("Pick a card", "Refresh", "Rematch", "Previous", "Next", "Cancel", "Delete my data"),
    *("Allow challenges", "Block challenges", *names.MODES.values(), *names.PERIODS.values()),
    *(f"Yes, {deed}" for deed in ("resign", "end it", "remove", "reset", "delete")),
]
PLACEHOLDERS = ["Pick a card"]
HINTS = ["Beats an Ace, loses to the rest", "Beats everything but a 2"]
TITLES = [
    *("{host} challenges {guest}", "{host} challenges anyone", "{name} wins", "Draw", "No result"),
    *("Challenge closed", "Leaderboard", "House rules", "Your data"),
    *("Round {n} of {limit}", "Round {n}", "Sudden death", "War ×{n}!", "Triple war!"),
]

each_language = pytest.mark.parametrize("language", sorted(CATALOGUES))


@cache
def catalogue(language):
    return read_po(BytesIO(CATALOGUES[language].read_bytes()), abort_invalid=True)


def entries(messages):
    return [each for each in messages if each.id]


def forms(text):
    return [text] if isinstance(text, str) else text


def test_the_documented_languages_have_catalogues():
    assert CATALOGUES.keys() >= {"es", "fr", "de", "pt_BR", "ru"}


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("phrase('a'), say('b' 'c'), scene.say('d', n=say('e'))", ["a", "bc", "d", "e"]),
        ("f'{bold(say(\"a\"))}!'", ["a"]),
        ("language_of(locale)('a')", ["a"]),
        ("self._say('a')", ["a"]),
        ("say.plural('a', 'b', n)", [("a", "b")]),
        ("say(text), bold('a'), language_of('de')", []),
    ],
)
def test_extraction_finds_each_way_of_saying_a_sentence(code, found):
    assert list(sentences(ast.parse(code))) == found


def test_updating_a_complete_catalogue_changes_nothing():
    source = CATALOGUES["ru"].read_text(encoding="utf-8").encode()
    once = updated(source, ENGLISH)
    assert updated(once, ENGLISH) == once
    assert [each.string for each in entries(read_po(BytesIO(once)))] == [
        catalogue("ru")[each.id].string for each in entries(ENGLISH)
    ]


@each_language
def test_a_catalogue_has_exactly_the_sentences_in_the_code(language):
    translated = catalogue(language)
    assert {each.id for each in translated} == {each.id for each in ENGLISH}
    assert not translated.obsolete


@each_language
def test_a_catalogue_has_as_many_plural_forms_as_its_language(language):
    declared, grammar = c2py(catalogue(language).plural_expr), Locale.parse(language).plural_form
    counts = range(1001)
    assert len(set(map(declared, counts))) == len(set(map(grammar, counts)))


@each_language
def test_every_sentence_is_translated_in_every_plural_form(language):
    plurals = catalogue(language).num_plurals
    assert [
        each.id
        for each in entries(catalogue(language))
        if each.fuzzy or sum(map(bool, forms(each.string))) != (plurals if each.pluralizable else 1)
    ] == []


@each_language
def test_translations_keep_placeholders_commands_markdown_and_emoji(language):
    for each in entries(catalogue(language)):
        expected = Counter(KEPT.findall(forms(each.id)[-1]))
        for translation in forms(each.string):
            assert Counter(KEPT.findall(translation)) == expected, translation


@each_language
@pytest.mark.parametrize(
    ("texts", "limit"),
    [
        pytest.param(DESCRIPTIONS, 100, id="descriptions"),
        pytest.param(CHOICES, 100, id="choices"),
        pytest.param(BUTTONS, 80 - len(" 1/2"), id="buttons"),
        pytest.param(PLACEHOLDERS, 150, id="placeholders"),
        pytest.param(HINTS, 100, id="hints"),
        pytest.param(TITLES, 256 - len("⚔️ "), id="titles"),
    ],
)
def test_translations_fit_discords_limits(language, texts, limit):
    for text in texts:
        shown = catalogue(language)[text].string.format_map(defaultdict(lambda: LONGEST_NAME))
        assert len(shown) <= limit, shown


@pytest.mark.parametrize(
    "expected", ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта", "22 карты"]
)
def test_russian_has_three_plural_forms(expected):
    assert names.card_count(language_of("ru"), int(expected.split()[0])) == expected


@pytest.mark.parametrize(
    ("locale", "expected"), [("fr", "0 carte"), ("pt-BR", "0 cartas"), ("de", "0 Karten")]
)
def test_zero_is_singular_only_in_french(locale, expected):
    assert names.card_count(language_of(locale), 0) == expected
