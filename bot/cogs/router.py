"""Hears every press, and sends it where it belongs."""

import logging

import discord
from discord.ext import commands

from bot.app import App
from bot.delivery import incoming
from bot.delivery.reply import Reply
from bot.engine import moves
from bot.errors import Refusal, RefusalReason
from bot.services import admin, leaderboard, privacy
from bot.ui import controls, dialogs, pages
from bot.ui.hand import rank_chosen
from bot.ui.leaderboard import page

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 15 * 60


class Router(commands.Cog):
    def __init__(self, services: App) -> None:
        self._replies, self._tables = services.replies, services.tables
        self._dealer, self._writer = services.dealer, services.writer
        self._tasks = services.tasks

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            async with self._replies.to(interaction) as reply:
                await self._route(reply, controls.parse(incoming.custom_id(interaction)))

    async def _route(self, reply: Reply, control: controls.Control) -> None:
        tables, do = self._tables, self._dealer.do
        interaction, say = reply.interaction, reply.say
        log.debug("%s in channel %s", type(control).__name__, interaction.channel_id)
        match control:
            case controls.Act(match_id, move):
                await tables.act(reply, match_id, move)
            case controls.Choose(match_id, step):
                await tables.pick(reply, match_id, step, rank_chosen(incoming.choice(interaction)))
            case controls.Accept(match_id):
                await tables.accept(reply, match_id)
            case controls.OpenHand(match_id):
                await tables.open_hand(reply, match_id)
            case controls.RefreshHand(match_id):
                await tables.act(reply, match_id, moves.Look(), on_hand=True)
            case controls.AskResign(match_id):
                await tables.resign_by_button(reply, match_id)
            case controls.Resign(match_id, move):
                await tables.confirm_resignation(reply, match_id, move)
            case controls.Restart(match_id, deal):
                await tables.restart(reply, match_id, deal)
            case controls.Rematch(match_id):
                await tables.rematch(reply, match_id)

            case controls.ShowPage():
                await self._turn_page(reply, control)
            case controls.ShowRules(mode):
                await reply.update(pages.rules(say, mode))
            case controls.Cancel():
                await reply.update(dialogs.cancelled(say))

            case controls.Block(blocking):
                await do(privacy.set_blocking, interaction.user.id, blocking=blocking)
                await reply.update(pages.privacy(say, blocking=blocking))
            case controls.AskForget():
                await reply.update(dialogs.ask_forget(say))
            case controls.Forget():
                await self._forget(reply)

            case controls.EndGame(match_id):
                update = await do(admin.end_game, _managed_server(interaction), match_id)
                self._writer.publish(update)
                await reply.update(dialogs.ended(say, update))
            case controls.RemoveMember(user_id):
                await do(admin.remove_member, _managed_server(interaction), user_id)
                await reply.update(dialogs.removed(say))
            case controls.ResetStandings():
                await do(admin.reset, _managed_server(interaction))
                await reply.update(dialogs.was_reset(say))

    async def _forget(self, reply: Reply) -> None:
        for update in await self._dealer.do(privacy.forget, reply.interaction.user.id):
            self._writer.publish(update)
        if not await self._dealer.scrub():
            self._tasks.spawn(self._scrub_later())
        await reply.update(dialogs.forgotten(reply.say))

    async def _scrub_later(self) -> None:
        while not await self._dealer.scrub():
            await self._tasks.sleep(1)

    async def _turn_page(self, reply: Reply, to: controls.ShowPage) -> None:
        interaction = reply.interaction
        server_id, reader = (
            incoming.required_server_id(interaction),
            incoming.player(interaction.user),
        )
        found = await self._dealer.ask(
            leaderboard.page, server_id, reader, to.mode, to.period, to.number
        )
        # Others may be reading a public leaderboard, so it is paged in a private copy.
        is_own_copy = incoming.message(interaction).flags.ephemeral
        await (reply.update if is_own_copy else reply.private)(page(reply.say, found))


def _managed_server(interaction: discord.Interaction) -> int:
    """Discord checked the manager's rights when the question was asked, so that must be recent."""
    if incoming.now() - incoming.message(interaction).created_at.timestamp() > _ANSWER_SECONDS:
        raise Refusal(RefusalReason.STALE_QUESTION)
    return incoming.required_server_id(interaction)
