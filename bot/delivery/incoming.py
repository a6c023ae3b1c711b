"""Reads who, where and when from an interaction."""

from typing import NotRequired, TypedDict, cast
from zlib import crc32

import discord

from bot.engine.terms import Player
from bot.errors import Refusal, RefusalReason
from bot.venue import Access, MessageRef, Press, Token, Venue

# Discord allows 15 minutes. The rest covers a slow request.
TOKEN_SECONDS = 14 * 60 + 30
_ANSWER_SECONDS = 15 * 60


def made_at(snowflake: int) -> float:
    """When Discord made that id, by its own clock."""
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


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


def managed_server_id(interaction: discord.Interaction) -> int:
    """Discord checked the manager's rights when the question was asked, so that must be recent."""
    if made_at(interaction.id) - made_at(message(interaction).id) > _ANSWER_SECONDS:
        raise Refusal(RefusalReason.STALE_QUESTION)
    return required_server_id(interaction)


def access(interaction: discord.Interaction) -> Access:
    allowed, channel = interaction.app_permissions, interaction.channel
    if server_id(interaction) is None:
        return Access(direct=False, attach=allowed.attach_files)
    sending = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    missing = [
        name for name in ("view_channel", sending, "embed_links") if not getattr(allowed, name)
    ]
    threads = (
        isinstance(channel, discord.TextChannel)
        and allowed.create_public_threads
        and allowed.send_messages_in_threads
    )
    return Access(allowed.view_channel, allowed.attach_files, tuple(missing), threads)


def venue(interaction: discord.Interaction) -> Venue:
    server, guild, channel = server_id(interaction), interaction.guild, interaction.channel
    # Only a Community can choose its language. Discord reports every other server's as English.
    has_language = server and guild and "COMMUNITY" in guild.features
    locale = (interaction.guild_locale if has_language else None) or interaction.locale
    is_public_thread = isinstance(channel, discord.Thread) and not channel.is_private()
    return Venue(
        channel_id(interaction),
        interaction.guild_id,
        server,
        locale.value,
        access(interaction),
        parent_id=cast(discord.Thread, channel).parent_id if is_public_thread else None,
    )


def channel_id(interaction: discord.Interaction) -> int:
    assert interaction.channel_id  # only a ping has none
    return interaction.channel_id


def message(interaction: discord.Interaction) -> discord.Message:
    assert interaction.message  # every press has one
    return interaction.message


def custom_id(interaction: discord.Interaction) -> str:
    return _component(interaction)["custom_id"]


def board_checksum(interaction: discord.Interaction) -> int:
    """The same number for presses on the same version of a board."""
    shown = message(interaction)
    texts = [f"{each.title}{each.description}{each.footer.text}" for each in shown.embeds]
    return crc32("".join([shown.content, *texts]).encode())


def choice(interaction: discord.Interaction) -> str:
    return "".join(_component(interaction).get("values", ()))


def ref(
    interaction: discord.Interaction, message_id: int, *, is_original: bool = True
) -> MessageRef:
    """A message that this interaction's token reaches."""
    expires_at = made_at(interaction.id) + TOKEN_SECONDS
    token = Token(interaction.token, expires_at, message_id if is_original else None)
    return MessageRef(
        message_id, token, interaction.locale.value, channel_id=interaction.channel_id
    )


def press(
    interaction: discord.Interaction, posted: MessageRef | None = None, *, on_hand: bool = False
) -> Press:
    """The message that was pressed, or else the one that the interaction `posted`."""
    at = posted or ref(interaction, message(interaction).id)
    return Press(at, access(interaction), made_at(interaction.id), on_hand)


class _Component(TypedDict):
    custom_id: str
    values: NotRequired[list[str]]


def _component(interaction: discord.Interaction) -> _Component:
    return cast(_Component, interaction.data)
