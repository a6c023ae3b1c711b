"""One message, as plain data. Two screens are equal when they would look the same."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle
from msgspec import Struct
from msgspec.structs import replace

from bot.ui.controls import Control
from bot.ui.markup import bold, lines

FELT = 0x2E9E6B
WAR = 0xDD2E44
GOLD = 0xFFCC4D
GREY = 0x80848E

_CONTENT_LIMIT = 2000
_BUTTONS_A_ROW = 5


class Button(Struct, frozen=True):
    label: str
    control: Control
    emoji: str | None = None
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Option(Struct, frozen=True, omit_defaults=True):
    label: str
    value: str
    description: str | None = None


class Menu(Struct, frozen=True):
    placeholder: str
    control: Control
    options: tuple[Option, ...]


ActionRow = tuple[Button | Menu, ...]


class Picture(Struct, frozen=True):
    """Drawn only if the screen is really sent."""

    draw: Callable[..., bytes]
    subject: tuple[object, ...]
    alt: str
    slow: bool = False  # worth a thread


class Embed(Struct, frozen=True):
    title: str
    text: str
    colour: int = FELT
    header: str | None = None
    footer: str | None = None
    picture: Picture | None = None


class Screen(Struct, frozen=True):
    embed: Embed | None = None
    rows: tuple[ActionRow, ...] = ()
    content: str | None = None
    pings: tuple[int, ...] = ()  # the only users who may be notified

    def without_picture(self) -> "Screen":
        return replace(self, embed=replace(self.embed, picture=None)) if self.embed else self

    def without_embed(self) -> "Screen":
        """For a channel where the bot may not post embeds."""
        if (embed := self.embed) is None:
            return self
        text = lines(self.content, embed.header, bold(embed.title), embed.text, embed.footer)
        return replace(self, embed=None, content=text[:_CONTENT_LIMIT])


def in_rows(buttons: Sequence[Button]) -> tuple[ActionRow, ...]:
    starts = range(0, len(buttons), _BUTTONS_A_ROW)
    return tuple(tuple(buttons[start : start + _BUTTONS_A_ROW]) for start in starts)
