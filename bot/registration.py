"""Tells Discord about the commands, in every language, when they have changed."""

import logging
from hashlib import sha256

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from msgspec import json

from bot.services import upkeep
from bot.services.transactions import Transactions
from bot.ui.language import catalogue_for, language_of

log = logging.getLogger(__name__)

# Names stay as documented, so that people who speak different languages can help each other.
_TRANSLATED = (
    Location.group_description,
    Location.command_description,
    Location.parameter_description,
    Location.choice_name,
)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _TRANSLATED and catalogue_for(locale.value):
            return language_of(locale.value)(string.message)
        return None


async def register(
    tree: app_commands.CommandTree, dealer: Transactions, guild_id: int | None
) -> None:
    """Register globally or, given a test server, in that one."""
    await tree.set_translator(translator := Translator())
    wanted = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]

    def digest(registered: list[app_commands.AppCommand]) -> str:
        # With Discord's ids in it, commands that something else replaced count as changed too.
        return sha256(json.encode([wanted, sorted(each.id for each in registered)])).hexdigest()

    guild = discord.Object(guild_id) if guild_id else None
    last = await dealer.do(upkeep.registration)
    if last.guild_id and last.guild_id != guild_id:
        await _withdraw(tree, discord.Object(last.guild_id))
    if guild:
        tree.copy_global_to(guild=guild)
    try:
        current = digest(await tree.fetch_commands(guild=guild))
        if current != last.digest:
            current = digest(await tree.sync(guild=guild))
            log.info("Registered the commands")
    except (discord.Forbidden, discord.NotFound):
        log.error("The bot is not in the server TEST_GUILD_ID names. Invite it, then restart.")
    else:
        await dealer.do(upkeep.registered, current, guild_id)


async def _withdraw(tree: app_commands.CommandTree, guild: discord.Object) -> None:
    """Or a former test server would list each command twice."""
    try:
        await tree.sync(guild=guild)
    except (discord.Forbidden, discord.NotFound):
        log.info("The former test server is out of reach, so its commands are gone already")
