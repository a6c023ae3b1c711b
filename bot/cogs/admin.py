"""The `/war-admin` commands. Discord decides who may use them, so owners can delegate."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import incoming
from bot.delivery.channels import venue_in
from bot.delivery.options import (
    EndingOption,
    LanguageOption,
    ModeOption,
    PickClockOption,
    RoundsOption,
)
from bot.delivery.reply import Reply
from bot.delivery.router import on_press, on_timer
from bot.services import admin, finding, settings
from bot.store.timers import Timer, TimerKind
from bot.ui import controls, dialogs
from bot.ui import descriptions as about
from bot.ui.house_rules import house_rules


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="war-admin", group_description=about.ADMIN):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do

    @app_commands.command(description=about.SETTINGS)
    @app_commands.describe(
        mode=about.SETTINGS_MODE,
        rounds=about.ROUNDS,
        ending=about.ENDING,
        pick_clock=about.PICK_CLOCK,
        pictures=about.PICTURES,
        language=about.LANGUAGE,
        announce=about.ANNOUNCE,
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
        pick_clock: PickClockOption | None = None,
        pictures: bool | None = None,
        language: LanguageOption | None = None,
        announce: discord.TextChannel | None = None,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            channel_id = announce.id if announce else None
            change = settings.Amendment(
                mode, rounds, ending, pick_clock, pictures, language, channel_id
            )
            current = await self._do(
                settings.amend, incoming.required_server_id(interaction), change
            )
            guild, channel_id = interaction.guild, current.house.announce
            can_announce = bool(guild and channel_id and venue_in(guild, channel_id))
            await reply.private(house_rules(reply.say, current, can_announce=can_announce))

    @on_press(controls.StopAnnouncing)
    async def stop_announcing(self, reply: Reply, control: controls.StopAnnouncing) -> None:
        server_id = incoming.managed_server_id(reply.interaction)
        current = await self._do(settings.stop_announcing, server_id)
        await reply.update(house_rules(reply.say, current, can_announce=False))

    @app_commands.command(description=about.END)
    @app_commands.describe(member=about.MEMBER)
    async def end(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self._app.reply_to(interaction) as reply:
            place = incoming.required_server_id(interaction), incoming.channel_id(interaction)
            view = await self._do(finding.game_to_end, *place, member.id)
            await reply.private(dialogs.ask_end(reply.say, view))

    @on_press(controls.EndGame)
    async def confirm_end(self, reply: Reply, control: controls.EndGame) -> None:
        game = incoming.managed_server_id(reply.interaction), control.match_id
        view = await self._do(admin.end_game, *game, only_invitation=control.only_invitation)
        await reply.update(dialogs.ended(reply.say, view))

    @app_commands.command(description=about.REMOVE)
    @app_commands.describe(member=about.MEMBER)
    async def remove(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self._app.reply_to(interaction) as reply:
            await self._do(admin.member_of, incoming.required_server_id(interaction), member.id)
            await reply.private(dialogs.ask_remove(reply.say, incoming.player(member)))

    @on_press(controls.RemoveMember)
    async def confirm_remove(self, reply: Reply, control: controls.RemoveMember) -> None:
        server_id = incoming.managed_server_id(reply.interaction)
        await self._do(admin.remove_member, server_id, control.user_id)
        await reply.update(dialogs.removed(reply.say))

    @app_commands.command(description=about.RESET)
    async def reset(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            incoming.required_server_id(interaction)
            await reply.private(dialogs.ask_reset(reply.say))

    @on_press(controls.ResetStandings)
    async def confirm_reset(self, reply: Reply, control: controls.ResetStandings) -> None:
        await self._do(admin.reset, incoming.managed_server_id(reply.interaction))
        await reply.update(dialogs.was_reset(reply.say))

    @on_timer(TimerKind.DELETE_PAST_GAMES)
    async def delete_past_games(self, timer: Timer) -> None:
        while await self._do(admin.delete_past_games, timer.subject_id, timer.set_at):
            await self._app.tasks.sleep(0.1)
