"""`/war leaderboard`, `/war stats`, the Hall of fame and each month's announcement."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import incoming
from bot.delivery.channels import venue_in
from bot.delivery.content import Content
from bot.delivery.options import ModeOption, PeriodOption
from bot.delivery.reply import Reply
from bot.delivery.roll_call import RollCall
from bot.delivery.router import on_press, on_timer
from bot.engine.terms import Player
from bot.errors import Refusal, RefusalReason
from bot.services import announcing, hall_of_fame, leaderboard, stats
from bot.services.leaderboard import Page, Period
from bot.store.timers import Timer, TimerKind
from bot.ui import controls
from bot.ui import descriptions as about
from bot.ui import hall_of_fame as hall_ui
from bot.ui import leaderboard as leaderboard_ui
from bot.ui import stats as stats_ui
from bot.ui.language import language_of

_OUTAGE_SECONDS = 60


class Standings(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._ask = app, app.ask
        self._roll_call = RollCall(app.sender, app.transactions, app.tasks)

    @app_commands.command(description=about.LEADERBOARD)
    @app_commands.describe(mode=about.MODE, period=about.PERIOD)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        period: PeriodOption = Period.ALL_TIME,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            page = await self._read(interaction, controls.ShowPage(mode, period, 1))
            attach = incoming.access(interaction).attach
            await reply.public(leaderboard_ui.leaderboard(reply.say, page, can_attach=attach))
            self._check_later(interaction, page.players)

    @on_press(controls.ShowPage)
    async def turn_page(self, reply: Reply, to: controls.ShowPage) -> None:
        page = await self._read(reply.interaction, to)
        attach = incoming.access(reply.interaction).attach
        await reply.show(leaderboard_ui.leaderboard(reply.say, page, can_attach=attach))
        self._check_later(reply.interaction, page.players)

    @on_press(controls.ShowHall)
    async def show_hall(self, reply: Reply, to: controls.ShowHall) -> None:
        server_id = incoming.required_server_id(reply.interaction)
        await self._roll_call.notice(reply.interaction.user)
        hall = await self._ask(hall_of_fame.hall, server_id, to.number)
        await reply.show(hall_ui.hall_of_fame(reply.say, hall))
        self._check_later(reply.interaction, hall.players)

    @app_commands.command(description=about.STATS)
    @app_commands.describe(player=about.PLAYER)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            asker, server_id = interaction.user, incoming.server_id(interaction)
            user = player or asker
            if server_id is None and user.id != asker.id:
                raise Refusal(RefusalReason.SERVERS_ONLY)
            await self._roll_call.notice(user)
            card = await self._ask(stats.stats, server_id, incoming.player(user), asker.id)
            attach = incoming.access(interaction).attach
            await reply.private(stats_ui.stats(reply.say, card, can_attach=attach))
            opponents = (game.opponent for game in card.recent if game.opponent)
            self._check_later(interaction, [card.player, *opponents])

    @on_press(controls.ShareStats)
    async def share(self, reply: Reply, control: controls.ShareStats) -> None:
        interaction = reply.interaction
        server_id, sharer = incoming.server_id(interaction), incoming.player(interaction.user)
        card = await self._ask(stats.to_share, server_id, control.user_id, sharer)
        attach = incoming.access(interaction).attach
        await reply.public(stats_ui.stats(reply.say, card, can_attach=attach, is_shared=True))

    @on_timer(TimerKind.ANNOUNCE_MONTH)
    async def announce_month(self, timer: Timer) -> None:
        app = self._app
        while (guild := app.client.get_guild(timer.subject_id)) and guild.unavailable:
            await app.tasks.sleep(_OUTAGE_SECONDS)
        missed_month = await self._announce(timer, guild) if guild else None
        await app.do(announcing.settle, timer.subject_id, missed_month)

    async def _announce(self, timer: Timer, guild: discord.Guild) -> str | None:
        """Gives the month if its podium could not be posted."""
        if contenders := await self._ask(announcing.near_the_podium, guild.id):
            await self._roll_call.check(guild, contenders)
        if (owed := await self._ask(announcing.owed, guild.id)) is None:
            return None
        if venue := venue_in(guild, owed.channel_id):
            say = language_of(owed.language or venue.locale)
            screen = leaderboard_ui.announcement(say, owed.page, can_attach=venue.access.attach)
            if await self._app.posts.once(timer, Content.of(screen, guild.id, venue)):
                return None
        return owed.page.month

    async def _read(self, interaction: discord.Interaction, to: controls.ShowPage) -> Page:
        reader = incoming.required_server_id(interaction), interaction.user.id
        await self._roll_call.notice(interaction.user)
        return await self._ask(leaderboard.page, *reader, to.mode, to.period, to.number)

    def _check_later(self, interaction: discord.Interaction, shown: list[Player]) -> None:
        if interaction.guild and incoming.server_id(interaction):
            others = [player for player in shown if player.id != interaction.user.id]
            self._app.tasks.spawn(self._roll_call.check(interaction.guild, others))
