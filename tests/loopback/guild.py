"""A server of middling size, as the gateway describes it."""

from discord import Permissions

from tests.loopback.wire import BOT_USER, Json

CHANNELS, ROLES = 40, 30
_ALLOWED = str(Permissions.all().value)


def channel_ids(guild_id: int) -> range:
    """Of those that the bot is told about. People also play in others."""
    return range(guild_id + ROLES, guild_id + ROLES + CHANNELS)


def describe(guild_id: int) -> Json:
    overwrites = [{"id": str(guild_id + n), "type": 0, "allow": "0", "deny": "0"} for n in (0, 1)]
    furnishings = {"topic": "Talk about cards, and play them.", "permission_overwrites": overwrites}
    return {
        "id": str(guild_id),
        "name": "Card club",
        "unavailable": False,
        "member_count": 1,
        "members": [{"user": BOT_USER, "roles": [], "flags": 0}],
        "roles": [_role(guild_id + n, n) for n in range(ROLES)],  # the first is @everyone
        "channels": [channel(each) | furnishings for each in channel_ids(guild_id)],
    }


def channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "cards", "position": 0}


def member(user_id: int, name: str) -> Json:
    user = {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}
    return {"user": user, "roles": [], "flags": 0, "permissions": _ALLOWED}


def _role(role_id: int, position: int) -> Json:
    about = {"name": f"Role {position}", "position": position, "permissions": _ALLOWED}
    return {"id": str(role_id), **about}
