"""Reads who and where from an interaction."""

from typing import NotRequired, TypedDict, cast

import discord

from bot.engine.terms import Player
from bot.errors import Refusal, RefusalReason
from bot.services.messages import Press
from bot.venue import Access, MessageRef, Token, Venue

# Discord allows 15 minutes. The rest covers a slow request and a clock that is a little off.
TOKEN_SECONDS = 14 * 60 + 30

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def now() -> float:
    return discord.utils.utcnow().timestamp()


def player(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


def server_id(interaction: discord.Interaction) -> int | None:
    """The guild, if the bot is a member. A user install reaches guilds where it is not."""
    guild_id = interaction.guild_id
    return guild_id if guild_id and interaction.client.get_guild(guild_id) else None


def required_server_id(interaction: discord.Interaction) -> int:
    if (found := server_id(interaction)) is None:
        raise Refusal(RefusalReason.SERVERS_ONLY)
    return found


def access(interaction: discord.Interaction) -> Access:
    allowed = interaction.app_permissions
    if server_id(interaction) is None:
        return Access(direct=False, attach=allowed.attach_files)
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = (
        "view_channel",
        "send_messages_in_threads" if in_thread else "send_messages",
        "embed_links",
    )
    missing = tuple([name for name in needed if not getattr(allowed, name)])
    return Access(allowed.view_channel, allowed.attach_files, missing)


def venue(interaction: discord.Interaction) -> Venue:
    server = server_id(interaction)
    locale = (interaction.guild_locale if server else None) or interaction.locale
    return Venue(
        channel_id(interaction), interaction.guild_id, server, locale.value, access(interaction)
    )


def channel_id(interaction: discord.Interaction) -> int:
    assert interaction.channel_id  # only a ping has none
    return interaction.channel_id


def message(interaction: discord.Interaction) -> discord.Message:
    assert interaction.message  # every press has one
    return interaction.message


def custom_id(interaction: discord.Interaction) -> str:
    return _component(interaction)["custom_id"]


def choice(interaction: discord.Interaction) -> str:
    return "".join(_component(interaction).get("values", ()))


def press(
    interaction: discord.Interaction, message_id: int | None = None, *, on_hand: bool = False
) -> Press:
    """A message that this interaction's token reaches: by default, the one that was pressed."""
    token = Token(interaction.token, now() + TOKEN_SECONDS)
    address = MessageRef(message_id or message(interaction).id, token, interaction.locale.value)
    return Press(address, access(interaction), on_hand)


class _Component(TypedDict):
    custom_id: str
    values: NotRequired[list[str]]


def _component(interaction: discord.Interaction) -> _Component:
    return cast(_Component, interaction.data)
