"""Turns a `Screen` into the arguments of discord.py's send and edit calls."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import Any, TypedDict

import discord
from msgspec import to_builtins

from bot.ui.controls import custom_id
from bot.ui.screen import ActionRow, Button, Embed, Menu, Screen

_ROW, _BUTTON, _MENU = 1, 2, 3
# One thread, as each would keep memory of its own and the interpreter runs one at a time.
_SLOW_DRAWING = ThreadPoolExecutor(1)
_NOBODY = discord.AllowedMentions.none()


class EditArguments(TypedDict):
    content: str | None
    embeds: list[discord.Embed]
    view: discord.ui.View
    attachments: list[discord.File]
    allowed_mentions: discord.AllowedMentions


class SendArguments(TypedDict):
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View
    files: list[discord.File]
    allowed_mentions: discord.AllowedMentions


async def as_edit(screen: Screen) -> EditArguments:
    embeds, files = await _embeds(screen.embed)
    return EditArguments(
        content=screen.content,
        embeds=embeds,
        view=_view(screen.rows),
        attachments=files,
        allowed_mentions=_NOBODY,
    )


async def as_send(screen: Screen) -> SendArguments:
    embeds, files = await _embeds(screen.embed)
    pinged = [discord.Object(each) for each in screen.pings]
    return SendArguments(
        content=screen.content or "",
        embeds=embeds,
        view=_view(screen.rows),
        files=files,
        allowed_mentions=_NOBODY.merge(discord.AllowedMentions(users=pinged or False)),
    )


async def _embeds(embed: Embed | None) -> tuple[list[discord.Embed], list[discord.File]]:
    if embed is None:
        return [], []
    made = discord.Embed(title=embed.title, description=embed.text, colour=embed.colour)
    if embed.header:
        made.set_author(name=embed.header)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if (picture := embed.picture) is None:
        return [made], []
    if picture.slow:
        loop = asyncio.get_running_loop()
        drawn = await loop.run_in_executor(_SLOW_DRAWING, picture.draw, *picture.subject)
    else:
        drawn = picture.draw(*picture.subject)
    name = "table.gif" if drawn.startswith(b"GIF") else "table.png"
    made.set_image(url=f"attachment://{name}")
    return [made], [discord.File(BytesIO(drawn), name, description=picture.alt)]


class _Rows(discord.ui.View):
    """Writes its components straight out, which is quicker than building an item for each."""

    def __init__(self, rows: tuple[ActionRow, ...]) -> None:
        super().__init__(timeout=None)
        self.stop()  # so that discord.py keeps nothing; the router hears every press
        self._written = [{"type": _ROW, "components": [*map(_component, row)]} for row in rows]

    def to_components(self) -> list[dict[str, Any]]:
        return self._written


_view = lru_cache(maxsize=128)(_Rows)  # a board's buttons seldom change from one move to the next


def _component(part: Button | Menu) -> dict[str, object]:
    if isinstance(part, Menu):
        return {
            "type": _MENU,
            "custom_id": custom_id(part.control),
            "placeholder": part.placeholder,
            "options": list(map(to_builtins, part.options)),
        }
    button: dict[str, object] = {
        "type": _BUTTON,
        "custom_id": custom_id(part.control),
        "label": part.label,
        "style": part.style.value,
    }
    if part.emoji:
        button["emoji"] = {"name": part.emoji}
    if part.disabled:
        button["disabled"] = True
    return button
