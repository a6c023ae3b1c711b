"""Discord's markdown: how to write in it, and how to keep users' text out of it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import regex

from bot.engine.cards import Card, label, rank_of
from bot.engine.terms import Player
from bot.ui.shortening import look, shorten_apart

# Widths are in columns: a Latin letter takes one, and an emoji or a Chinese character two.
SHORT_NAME = 14  # what fits in a sentence, or beside figures, on one line of a phone
FULL_NAME = 64

# Also the dot that would make `discord.gg/abc` a link, and what would begin a list.
_MARKUP = regex.compile(r"[\\*_~|`<>\[\]@:#]|\.(?=\w)|^-|(?<=^\d+)\.")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


def plain(name: str, width: int = FULL_NAME) -> str:
    """A name that shows as written, and cannot format, link, ping or reorder its neighbours."""
    return plain_names(name, width=width)[0]


@lru_cache(maxsize=1024)
def plain_names(*names: str, width: int = FULL_NAME) -> tuple[str, ...]:
    """Different people's names, each `plain` and no two alike. Namesakes are numbered."""
    seen = Counter[str]()
    shown = []
    for name in shorten_apart(names, width):
        text = name
        while seen[look(text)]:
            seen[look(name)] += 1
            text = f"{name} ({seen[look(name)]})"
        seen[look(text)] += 1
        shown.append(_escaped(text))
    return tuple(shown)


def short_names(players: Iterable[Player]) -> dict[int, str]:
    """By user id, the names of everyone on one screen. A player may be given more than once."""
    names = dict(sorted((player.id, player.name) for player in players))
    return dict(zip(names, plain_names(*names.values(), width=SHORT_NAME), strict=True))


def _escaped(text: str) -> str:
    text = _MARKUP.sub(r"\\\g<0>", text)
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def bold(text: str) -> str:
    return f"**{text}**"


def small(text: str) -> str:
    return f"-# {text}"


def cards(pile: Iterable[Card]) -> str:
    """In inline code, because as emoji the black suits vanish in dark mode."""
    return f"`{' '.join(map(label, pile))}`"


def ranks(pile: Iterable[Card]) -> str:
    return f"`{' '.join(rank_of(card).symbol for card in pile)}`"


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{each}>" for each in user_ids)


def moment(timestamp: float) -> str:
    """Reads as "in 5 minutes" or "2 days ago", in each reader's own language."""
    return f"<t:{int(timestamp)}:R>"


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
