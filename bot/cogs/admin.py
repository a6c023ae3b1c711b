"""The `/war-admin` commands. Discord decides who may use them, so owners can delegate."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.cogs.options import EndingOption, ModeOption, PickClockOption, RoundsOption
from bot.delivery import incoming
from bot.services import admin
from bot.ui import descriptions as about
from bot.ui import dialogs, pages


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="war-admin", group_description=about.ADMIN):
    def __init__(self, services: App) -> None:
        self._replies, self._do = services.replies, services.dealer.do

    @app_commands.command(description=about.SETTINGS)
    @app_commands.describe(
        mode=about.SETTINGS_MODE,
        rounds=about.ROUNDS,
        ending=about.ENDING,
        pick_clock=about.PICK_CLOCK,
        pictures=about.PICTURES,
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
        pick_clock: PickClockOption | None = None,
        pictures: bool | None = None,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            change = admin.Amendment(mode, rounds, ending, pick_clock, pictures)
            house = await self._do(admin.amend, incoming.required_server_id(interaction), change)
            await reply.private(pages.house_rules(reply.say, house))

    @app_commands.command(description=about.END)
    @app_commands.describe(member=about.MEMBER)
    async def end(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            place = incoming.required_server_id(interaction), incoming.channel_id(interaction)
            update = await self._do(admin.game_of, *place, member.id)
            await reply.private(dialogs.ask_end(reply.say, incoming.player(member), update))

    @app_commands.command(description=about.REMOVE)
    @app_commands.describe(member=about.MEMBER)
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            await self._do(admin.member_of, incoming.required_server_id(interaction), member.id)
            await reply.private(dialogs.ask_remove(reply.say, incoming.player(member)))

    @app_commands.command(description=about.RESET)
    async def reset(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            incoming.required_server_id(interaction)
            await reply.private(dialogs.ask_reset(reply.say))
