"""Who can see a game."""

import discord

from bot.delivery import incoming
from bot.errors import Refusal, RefusalReason
from bot.venue import Venue


def check_public(interaction: discord.Interaction) -> None:
    """Refuse to post a game where no opponent could see it."""
    if interaction.context.dm_channel:
        raise Refusal(RefusalReason.NOBODY_HERE)
    is_installed = incoming.server_id(interaction) or interaction.is_guild_integration()
    allowed = interaction.permissions
    is_thread = isinstance(interaction.channel, discord.Thread)
    can_send = allowed.send_messages_in_threads if is_thread else allowed.send_messages
    if interaction.guild_id and not (is_installed or (allowed.use_external_apps and can_send)):
        raise Refusal(RefusalReason.WOULD_BE_PRIVATE)


def check_opponent(interaction: discord.Interaction, opponent: discord.abc.User) -> None:
    """Refuse to invite someone who is not in the server, or cannot see the channel."""
    if interaction.guild_id is None:
        return
    if not isinstance(opponent, discord.Member):
        raise Refusal(RefusalReason.NOT_A_MEMBER)
    if (allowed := opponent.resolved_permissions) is not None and not allowed.view_channel:
        raise Refusal(RefusalReason.NOT_A_MEMBER)


def can_see(member: discord.Member, venue: Venue) -> bool | None:
    """None where the bot cannot tell, as in a private thread, whose members it does not know."""
    channel = member.guild.get_channel_or_thread(venue.parent_id or venue.channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return channel.permissions_for(member).view_channel if channel else None


def is_visible(interaction: discord.Interaction, venue: Venue) -> bool:
    """Whether the user is known to be able to see that place."""
    user = interaction.user
    is_here = venue.channel_id == interaction.channel_id
    return is_here or (isinstance(user, discord.Member) and bool(can_see(user, venue)))
