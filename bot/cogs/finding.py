"""Getting back to a game, or out of it: `/war games`, `/war board` and `/war resign`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import audience, incoming
from bot.delivery.recent import Recent
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.engine import moves
from bot.engine.terms import Phase
from bot.errors import Refusal, RefusalReason
from bot.services import finding, play, saving, tournaments
from bot.services.effects import MatchView
from bot.ui import controls, dialogs, game_list
from bot.ui import descriptions as about
from bot.ui.screen import Screen

REPOSTS_A_MINUTE = 3


class Finding(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app
        self._reposters = Recent(60, app.time.now)

    @app_commands.command(description=about.GAMES)
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            user_id = interaction.user.id
            place = interaction.guild_id, incoming.channel_id(interaction)
            own, others = await self._app.ask(finding.overview, *place, user_id)
            held = await self._app.ask(tournaments.being_held, interaction.guild_id)
            venues = {each.id: each.venue for each in own + others}
            venues |= {each.id: each.venue for each in held}
            visible = {key for key, at in venues.items() if audience.is_visible(interaction, at)}
            await reply.private(game_list.games(reply.say, user_id, own, others, held, visible))

    @app_commands.command(description=about.BOARD)
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            if view := await self._only_game(reply, controls.Repost):
                await self._repost(reply, view)

    @on_press(controls.Repost)
    async def repost(self, reply: Reply, control: controls.Repost) -> None:
        user_id = reply.interaction.user.id
        view = await self._app.do(saving.look_as_player, control.match_id, user_id)
        if view.venue.channel_id != reply.interaction.channel_id:  # it has moved to its thread
            raise Refusal(RefusalReason.NO_GAME_HERE, view.venue.link)
        await self._repost(reply, view)

    @app_commands.command(description=about.RESIGN)
    async def resign(self, interaction: discord.Interaction) -> None:
        async with self._app.reply_to(interaction) as reply:
            if view := await self._only_game(reply, controls.Leave):
                await reply.private(await self._leave(reply, view))

    @on_press(controls.Leave)
    async def leave(self, reply: Reply, control: controls.Leave) -> None:
        user_id = reply.interaction.user.id
        view = await self._app.do(saving.look_as_player, control.match_id, user_id)
        await reply.update(await self._leave(reply, view))

    async def _only_game(
        self, reply: Reply, choice: type[controls.Repost | controls.Leave]
    ) -> MatchView | None:
        """The user's game in this channel. If there are several, they are asked which."""
        user_id, channel_id = reply.interaction.user.id, incoming.channel_id(reply.interaction)
        games = await self._app.do(finding.own_games_here, user_id, channel_id)
        if len(games) == 1:
            return games[0]
        await reply.private(game_list.which_game(reply.say, user_id, games, choice))
        return None

    async def _repost(self, reply: Reply, view: MatchView) -> None:
        user_id = reply.interaction.user.id
        if self._reposters.count(user_id) >= REPOSTS_A_MINUTE:
            raise Refusal(RefusalReason.BOARD_TOO_OFTEN, view.venue.link)
        if not view.table.terms.is_solo:
            audience.check_public(reply.interaction)
        self._reposters.add(user_id)
        await self._app.publisher.post_board(reply, view, is_new=False)

    async def _leave(self, reply: Reply, view: MatchView) -> Screen:
        user_id = reply.interaction.user.id
        if view.table.phase is Phase.INVITED and not view.table.terms.tournament_id:
            # Closing an invitation loses nothing, so it needs no question.
            view = await self._app.do(play.act, view.id, user_id, moves.Decline())
        return dialogs.resigned(reply.say, view, user_id)
