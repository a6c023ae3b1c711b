"""Speaks the reader's language."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = {path.stem: path for path in Path(__file__).with_name("locales").glob("*.po")}


class Language:
    """By convention named `say`, which is how `make catalogues` finds the sentences."""

    def __init__(self, translations: NullTranslations) -> None:
        self._translations = translations

    def __call__(self, text: str, /, **values: object) -> str:
        return self._translations.gettext(text).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._translations.ngettext(one, many, n).format(n=n, **values)


def phrase(text: str) -> str:
    """Marks text that `say` will translate later."""
    return text


def catalogue_for(locale: str) -> Path | None:
    """The catalogue for a Discord locale such as `pt-BR` or `es-419`."""
    return CATALOGUES.get(locale.replace("-", "_")) or CATALOGUES.get(locale.partition("-")[0])


@cache
def language_of(locale: str) -> Language:
    # Compiled here rather than at build time, so a corrected .po file needs only a restart.
    if (path := catalogue_for(locale)) is None:
        return Language(NullTranslations())
    with path.open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source))
    return Language(GNUTranslations(BytesIO(compiled.getvalue())))
