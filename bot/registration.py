"""Tells Discord about the commands, in every language, when they have changed."""

import logging
from contextlib import suppress
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.http import Route
from msgspec import json

from bot import portal
from bot.services.transactions import Transactions
from bot.store import registration
from bot.ui.language import catalogue_for, language_of

log = logging.getLogger(__name__)

Payload = dict[str, Any]

_ENTRY_POINT = 4  # the command that starts an application's Activity
_PRIVATE_CHANNEL = 2  # a context that only a user install reaches

# Slash commands keep their names, so that people who speak different languages can help each other.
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
        is_menu = isinstance(context.data, app_commands.ContextMenu)
        if (is_menu or context.location in _TRANSLATED) and catalogue_for(locale.value):
            return language_of(locale.value)(string.message)
        return None


async def register(tree: app_commands.CommandTree, transactions: Transactions) -> None:
    """Not by `tree.sync`, which would drop an entry point and ask for installs that are off."""
    application = tree.client.application
    assert application
    wanted = await _payloads(tree, portal.installs(application))
    path = f"/applications/{application.id}/commands"
    request = tree.client.http.request

    def digest(listed: list[Payload]) -> str:
        # With Discord's ids in it, commands that something else replaced count as changed too.
        return sha256(json.encode([wanted, sorted(each["id"] for each in listed)])).hexdigest()

    last = await transactions.ask(lambda tx: registration.load(tx.db))
    listed = await request(Route("GET", path), params={"with_localizations": "true"})
    if digest(listed) == last.digest:
        return
    if last.digest is None and any(each["name"] == "war" for each in listed):
        log.warning(
            "This bot has run before, but not on this database. If it should have standings,"
            " stop it and check DATABASE_PATH, and that its folder outlasts a restart"
        )
    entry_points = [each for each in listed if each.get("type") == _ENTRY_POINT]
    listed = await request(Route("PUT", path), json=wanted + entry_points)
    if last.test_server_id:  # or it would list each command twice
        with suppress(discord.Forbidden, discord.NotFound):
            await tree.sync(guild=discord.Object(last.test_server_id))
    await transactions.do(lambda tx: registration.save(tx.db, digest(listed)))
    log.info("Registered the commands")


async def _payloads(tree: app_commands.CommandTree, installs: set[int]) -> list[Payload]:
    payloads = []
    for command in tree.get_commands():
        payload = await command.get_translated_payload(tree, Translator())
        asked = payload["integration_types"] or [portal.GUILD_INSTALL]
        payload["integration_types"] = sorted(installs.intersection(asked))
        if portal.USER_INSTALL not in installs and payload["contexts"]:
            payload["contexts"] = [each for each in payload["contexts"] if each != _PRIVATE_CHANNEL]
        if payload["integration_types"]:
            payloads.append(payload)
    return payloads
