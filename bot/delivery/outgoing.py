"""Turns a `Screen` into the arguments of discord.py's send and edit calls."""

import asyncio
from io import BytesIO
from typing import TypedDict

import discord

from bot.ui.controls import custom_id
from bot.ui.screen import ActionRow, Button, Embed, Menu, Screen

_NOBODY = discord.AllowedMentions.none()


class Edit(TypedDict):
    content: str | None
    embeds: list[discord.Embed]
    view: discord.ui.View
    attachments: list[discord.File]
    allowed_mentions: discord.AllowedMentions


class Send(TypedDict):
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View
    files: list[discord.File]
    allowed_mentions: discord.AllowedMentions


async def as_edit(screen: Screen) -> Edit:
    embeds, files = await _embeds(screen.embed)
    return Edit(
        content=screen.content,
        embeds=embeds,
        view=_view(screen.rows),
        attachments=files,
        allowed_mentions=_NOBODY,
    )


async def as_send(screen: Screen) -> Send:
    embeds, files = await _embeds(screen.embed)
    pinged = [discord.Object(each) for each in screen.pings]
    return Send(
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
        drawn = await asyncio.to_thread(picture.draw, *picture.subject)
    else:
        drawn = picture.draw(*picture.subject)
    name = "table.gif" if drawn.startswith(b"GIF") else "table.png"
    made.set_image(url=f"attachment://{name}")
    return [made], [discord.File(BytesIO(drawn), name, description=picture.alt)]


def _view(rows: tuple[ActionRow, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for part in row:
            view.add_item(_item(part, number))
    view.stop()  # so that discord.py keeps nothing; the router hears every press
    return view


def _item(part: Button | Menu, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(part, Button):
        return discord.ui.Button(
            label=part.label,
            custom_id=custom_id(part.control),
            emoji=part.emoji,
            style=part.style,
            disabled=part.disabled,
            row=row,
        )
    options = [
        discord.SelectOption(label=each.label, value=each.value, description=each.description)
        for each in part.options
    ]
    return discord.ui.Select(
        custom_id=custom_id(part.control), placeholder=part.placeholder, options=options, row=row
    )
