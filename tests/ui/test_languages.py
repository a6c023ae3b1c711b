import ast
import re
from collections import Counter, defaultdict
from functools import cache
from gettext import c2py
from io import BytesIO

import pytest
from babel import Locale
from babel.messages.pofile import read_po

from bot.delivery import options
from bot.ui import descriptions, names
from bot.ui.language import CATALOGUES, language_of
from bot.ui.markup import plain
from tests.ui.wording import passed_to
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

DESCRIPTIONS = {text for name, text in vars(descriptions).items() if name.isupper()}
CHOICES = {
    label
    for option in vars(options).values()
    if isinstance(option, options.OneOf)
    for label in (choice.name for choice in option.choices)
    if label in ENGLISH  # a language goes by its own name
}
BUTTONS = passed_to("Button", 0) | passed_to("confirm", 2)
TITLES = passed_to("Embed", 0)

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


def test_sentences_are_followed_to_where_they_are_shown():
    assert {"Flip", "Skip to end", "{game} solo", "Last month", "Yes, restart"} <= BUTTONS
    assert {"Your games", "{name} wins", "Triple war!", "Semi-finals"} <= TITLES
    assert "Cancel the tournament? Games under way end with no result." not in BUTTONS | TITLES


@each_language
@pytest.mark.parametrize(
    ("texts", "limit"),
    [
        pytest.param(DESCRIPTIONS, 100, id="descriptions"),
        pytest.param({descriptions.CHALLENGE_MENU}, 32, id="user menu"),
        pytest.param(CHOICES, 100, id="choices"),
        pytest.param(BUTTONS, 80 - len(" 1/2"), id="buttons"),
        pytest.param(passed_to("Menu", 0), 150, id="placeholders"),
        pytest.param(passed_to("Option", 2), 100, id="hints"),
        pytest.param(TITLES, 256 - len("⚔️ "), id="titles"),
    ],
)
def test_translations_fit_discords_limits(language, texts, limit):
    game = max(map(language_of(language), names.MODES.values()), key=len)
    longest = defaultdict(lambda: LONGEST_NAME, game=game)
    assert texts
    for text in texts:
        for translation in forms(catalogue(language)[text].string):
            assert len(translation.format_map(longest)) <= limit, translation


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en-US", "45 seconds, 90 seconds, 1 minute, 2 minutes, 1 hour, 5 hours, 1 day, 2 days"),
        ("de", "45 Sekunden, 90 Sekunden, 1 Minute, 2 Minuten, 1 Stunde, 5 Stunden, 1 Tag, 2 Tage"),
        ("es-ES", "45 segundos, 90 segundos, 1 minuto, 2 minutos, 1 hora, 5 horas, 1 día, 2 días"),
        ("fr", "45 secondes, 90 secondes, 1 minute, 2 minutes, 1 heure, 5 heures, 1 jour, 2 jours"),
        ("pt-BR", "45 segundos, 90 segundos, 1 minuto, 2 minutos, 1 hora, 5 horas, 1 dia, 2 dias"),
        ("ru", "45 секунд, 90 секунд, 1 минута, 2 минуты, 1 час, 5 часов, 1 день, 2 дня"),
    ],
)
def test_a_duration_is_told_in_its_largest_whole_unit(locale, expected):
    lengths = 45, 90, 60, 120, 3600, 5 * 3600, 24 * 3600, 48 * 3600
    assert ", ".join(names.duration(language_of(locale), each) for each in lengths) == expected


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en-US", "March 2027"),
        ("de", "März 2027"),
        ("es-ES", "Marzo 2027"),
        ("fr", "Mars 2027"),
        ("pt-BR", "Março 2027"),
        ("ru", "Март 2027"),
    ],
)
def test_a_month_is_named_in_the_readers_language(locale, expected):
    assert names.month_name(language_of(locale), "2027-03") == expected


@each_language
def test_a_sentence_that_names_a_button_uses_its_label(language):
    say = language_of(language)
    for each in entries(catalogue(language)):
        for label in BUTTONS:
            if re.search(rf"([Pp]ress|with) {re.escape(label)}\b", forms(each.id)[0]):
                assert say(label) in forms(each.string)[0]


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
