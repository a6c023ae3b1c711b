"""What every list of several pages has."""

from collections.abc import Callable

from bot.ui.controls import Control
from bot.ui.language import Language
from bot.ui.screen import ActionRow, Button


def page_number(say: Language, number: int, pages: int) -> str | None:
    return say("Page {n} of {pages}", n=number, pages=pages) if pages > 1 else None


def turns(say: Language, number: int, pages: int, to: Callable[[int], Control]) -> ActionRow:
    if pages == 1:
        return ()
    return (
        Button(say("Previous"), to(number - 1), disabled=number == 1),
        Button(say("Next"), to(number + 1), disabled=number == pages),
    )
