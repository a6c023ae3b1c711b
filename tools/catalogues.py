"""Brings the catalogues up to date with the English text. `make catalogues` runs it.

It reads the syntax tree because `pybabel extract` cannot see into f-strings on Python 3.11.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot import ui
from bot.ui.language import CATALOGUES

Sentence = str | tuple[str, str]  # or its singular and plural


def sentences(node: ast.AST) -> Iterator[Sentence]:
    match node:
        case ast.Call(
            ast.Name("say" | "phrase")
            | ast.Attribute(attr="say" | "_say")
            | ast.Call(ast.Name("language_of")),
            [ast.Constant(str(text)), *_],
        ):
            yield text
        case ast.Call(
            ast.Attribute(attr="plural"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]
        ):
            yield one, many
    for child in ast.iter_child_nodes(node):
        yield from sentences(child)


def template() -> Catalog:
    english = Catalog()
    for module in sorted(Path(ui.__file__).parent.rglob("*.py")):
        for sentence in sentences(ast.parse(module.read_bytes())):
            english.add(sentence)
    return english


def updated(source: bytes, english: Catalog) -> bytes:
    """A reworded sentence keeps its old translation, marked fuzzy and unused until reviewed."""
    catalogue = read_po(BytesIO(source))
    catalogue.update(english, update_creation_date=False)
    write_po(written := BytesIO(), catalogue, width=100, ignore_obsolete=True)
    return written.getvalue().rstrip() + b"\n"


def main() -> None:
    english = template()
    for path in CATALOGUES.values():
        path.write_bytes(updated(path.read_bytes(), english))


if __name__ == "__main__":
    main()
