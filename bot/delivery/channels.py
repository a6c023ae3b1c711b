"""What the bot may do in a channel from which no interaction has come."""

import discord

from bot.venue import Access, Venue


def venue_in(guild: discord.Guild, channel_id: int) -> Venue | None:
    """None if the channel is gone, or the bot may not post there."""
    channel = guild.get_channel(channel_id)
    if channel is None or not (allowed := channel.permissions_for(guild.me)).send_messages:
        return None
    missing = () if allowed.embed_links else ("embed_links",)
    access = Access(attach=allowed.attach_files, missing=missing)
    return Venue(channel_id, guild.id, guild.id, guild.preferred_locale.value, access)
