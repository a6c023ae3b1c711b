"""Turns a `Screen` into the arguments of discord.py's send and edit calls."""

import asyncio
from io import BytesIO
from typing import TypedDict

import aiohttp
import discord

from bot.ui.controls import custom_id
from bot.ui.screen import ActionRow, Button, Embed, Menu, Screen

# Everything that a call to Discord raises when it does not get through.
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)

_FILENAME = "table.png"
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
    return Edit(
        content=screen.content,
        embeds=[_embed(screen.embed)] if screen.embed else [],
        view=_view(screen.rows),
        attachments=await _files(screen.embed),
        allowed_mentions=_NOBODY,
    )


async def as_send(screen: Screen) -> Send:
    pinged = [discord.Object(screen.ping)] if screen.ping else []
    return Send(
        content=screen.content or "",
        embeds=[_embed(screen.embed)] if screen.embed else [],
        view=_view(screen.rows),
        files=await _files(screen.embed),
        allowed_mentions=_NOBODY.merge(discord.AllowedMentions(users=pinged or False)),
    )


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(title=embed.title, description=embed.text, colour=embed.colour)
    if embed.header:
        made.set_author(name=embed.header)
    if embed.footer:
        made.set_footer(text=embed.footer)
    if embed.picture:
        made.set_image(url=f"attachment://{_FILENAME}")
    return made


async def _files(embed: Embed | None) -> list[discord.File]:
    if embed is None or (picture := embed.picture) is None:
        return []
    if picture.slow:
        png = await asyncio.to_thread(picture.draw, *picture.subject)
    else:
        png = picture.draw(*picture.subject)
    return [discord.File(BytesIO(png), _FILENAME, description=picture.alt)]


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
