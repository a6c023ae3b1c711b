"""What the application's settings in the developer portal mean for the bot."""

from collections.abc import Iterator

import discord

GUILD_INSTALL, USER_INSTALL = 0, 1


def installs(application: discord.AppInfo) -> set[int]:
    switches = {
        GUILD_INSTALL: application.guild_integration_config,
        USER_INSTALL: application.user_integration_config,
    }
    # An application from before there was a choice lists neither.
    return {install for install, switch in switches.items() if switch} or {GUILD_INSTALL}


def problems(application: discord.AppInfo) -> Iterator[str]:
    """Each with the portal's page that mends it, the worst first."""
    if application.interactions_endpoint_url:
        yield (
            "No command or button will reach the bot. Under General Information, empty"
            " Interactions Endpoint URL."
        )
    if GUILD_INSTALL not in installs(application):
        yield "The invite link will not work. Under Installation, tick Guild Install."
    if application.bot_require_code_grant:
        yield "The invite link will not work. Under Bot, turn off Requires OAuth2 Code Grant."
    if not application.bot_public:
        yield "The invite link works for you alone. To share it, turn on Public Bot under Bot."
    guild_install = application.guild_integration_config
    defaults = guild_install and guild_install.oauth2_install_params
    if defaults and "bot" not in defaults.scopes:
        yield (
            "Add App in the bot's profile adds the commands without the bot. Under Installation,"
            " give Guild Install the bot scope and the invite link's permissions."
        )
    if USER_INSTALL not in installs(application):
        yield "Friends cannot play in their DMs. To allow it, tick User Install under Installation."
    if not application.privacy_policy_url:
        yield (
            "/war privacy has no policy to link, and Discord requires one. Under General"
            " Information, fill in Privacy Policy URL."
        )
