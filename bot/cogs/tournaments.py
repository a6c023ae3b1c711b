"""`/war tournament`, its buttons, and what a tournament does by itself."""

import asyncio
import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import codes, incoming
from bot.delivery.content import content_of
from bot.delivery.edit_queue import Edit
from bot.delivery.options import ModeOption, RoundsOption
from bot.delivery.recent import Recent
from bot.delivery.reply import Reply
from bot.delivery.router import on_press, on_timer
from bot.delivery.sender import UnreachableError
from bot.engine.rules import Mode
from bot.engine.tournament import MAX_SIGN_UP_MINUTES, SIGN_UP_MINUTES
from bot.errors import Refusal, RefusalReason
from bot.services import brackets, openings, tournaments, upkeep
from bot.services.brackets import TournamentView
from bot.services.tournaments import Asker, Plan
from bot.store.timers import Timer, TimerKind
from bot.ui import controls
from bot.ui import descriptions as about
from bot.ui import tournament as screens
from bot.ui import tournament_dialogs as dialogs
from bot.venue import MessageRef

log = logging.getLogger(__name__)

_REPOSTS_A_MINUTE = 2
_PROBE_SECONDS = 1.5


class Tournaments(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app, self._do = app, app.do
        self._reposted = Recent(60, app.time.now)

    @app_commands.command(description=about.TOURNAMENT)
    @app_commands.describe(mode=about.MODE, rounds=about.ROUNDS, starts_in=about.STARTS_IN)
    async def tournament(
        self,
        interaction: discord.Interaction,
        mode: ModeOption = Mode.CLASSIC,
        rounds: RoundsOption | None = None,
        starts_in: app_commands.Range[int, 1, MAX_SIGN_UP_MINUTES] = SIGN_UP_MINUTES,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            if incoming.server_id(interaction) is None:
                raise Refusal(RefusalReason.TOURNAMENTS_NEED_A_SERVER)
            plan = Plan(incoming.player(interaction.user), mode, rounds, starts_in)
            venue = incoming.venue(interaction)
            view = await self._do(tournaments.announce, interaction.id, plan, venue)
            if view.venue.board:  # only an edit tells whether it has been deleted
                await asyncio.wait([self._redraw(view, view.venue.board)], timeout=_PROBE_SECONDS)
                view = await self._do(brackets.look, view.id)
            if view.venue.board:
                await reply.private(dialogs.already_here(reply.say, view))
            else:
                await self._post(reply, view)

    @on_press(controls.RepostTournament)
    async def repost(self, reply: Reply, control: controls.RepostTournament) -> None:
        view = await self._do(brackets.look, control.tournament_id)
        if self._reposted.count(view.id) >= _REPOSTS_A_MINUTE:
            raise Refusal(RefusalReason.BOARD_TOO_OFTEN, view.venue.link)
        self._reposted.add(view.id)
        await self._post(reply, view)

    @on_press(controls.JoinTournament)
    async def join(self, reply: Reply, control: controls.JoinTournament) -> None:
        player, press = incoming.player(reply.interaction.user), incoming.press(reply.interaction)
        view = await self._do(tournaments.join, control.tournament_id, player, press)
        await self._answer(reply, view)

    @on_press(controls.LeaveTournament)
    async def leave(self, reply: Reply, control: controls.LeaveTournament) -> None:
        user_id, press = reply.interaction.user.id, incoming.press(reply.interaction)
        view = await self._do(tournaments.leave, control.tournament_id, user_id, press)
        await self._answer(reply, view)

    @on_press(controls.StartTournament)
    async def start(self, reply: Reply, control: controls.StartTournament) -> None:
        press = incoming.press(reply.interaction)
        view = await self._do(tournaments.start, control.tournament_id, _asker(reply), press)
        await self._answer(reply, view)

    @on_press(controls.AskCancelTournament)
    async def ask_cancel(self, reply: Reply, control: controls.AskCancelTournament) -> None:
        await self._do(tournaments.check_cancel, control.tournament_id, _asker(reply))
        await reply.private(dialogs.ask_cancel(reply.say, control.tournament_id))

    @on_press(controls.CancelTournament)
    async def cancel(self, reply: Reply, control: controls.CancelTournament) -> None:
        await self._do(tournaments.cancel, control.tournament_id, _asker(reply))
        await reply.update(dialogs.cancelled(reply.say))

    @on_press(controls.KeepTournament)
    async def keep(self, reply: Reply, control: controls.KeepTournament) -> None:
        await reply.update(dialogs.kept(reply.say))

    @on_press(controls.ShowBracket)
    async def show_page(self, reply: Reply, control: controls.ShowBracket) -> None:
        view = await self._app.ask(brackets.look, control.tournament_id)
        page = content_of(view, partial(screens.bracket_page, reply.say, control.number))
        await reply.show(page)

    @on_press(controls.Ready)
    async def ready(self, reply: Reply, control: controls.Ready) -> None:
        interaction = reply.interaction
        asked = interaction.id, control.match_id, interaction.user.id, incoming.press(interaction)
        await self._app.publisher.answer(reply, await self._do(openings.ready, *asked))

    @on_timer(TimerKind.START_TOURNAMENT)
    async def start_on_time(self, timer: Timer) -> None:
        await self._do(tournaments.start_on_time, timer.subject_id)

    @on_timer(TimerKind.SHOW_TOURNAMENT)
    async def show(self, timer: Timer) -> None:
        view = await self._do(brackets.look, timer.subject_id)
        await asyncio.gather(*(self._redraw(view, ref) for ref in view.venue.messages))
        for ref in view.venue.retired:  # it has been told where the bracket went
            await self._do(tournaments.lose_message, view.id, ref.message_id)

    @on_timer(TimerKind.CLOSE_TOURNAMENT)
    async def close(self, timer: Timer) -> None:
        view = await self._do(brackets.look, timer.subject_id)
        held = view.tournament
        if held.champion:
            await self._app.posts.once(timer, content_of(view, screens.champion))
        ending = held.called_off or ("won" if held.champion else "no_champion")
        facts = view.id, held.rules.mode, len(held.entrants), ending
        log.info("Tournament %d (%s, %d players) ended: %s", *facts)

    @on_timer(TimerKind.ARCHIVE_THREAD)
    async def archive_thread(self, timer: Timer) -> None:
        await self._app.posts.archive_thread(timer.subject_id)

    async def _post(self, reply: Reply, view: TournamentView) -> None:
        if ref := await reply.public(content_of(view, screens.tournament)):
            await self._do(tournaments.note_posted, view, incoming.press(reply.interaction, ref))

    async def _answer(self, reply: Reply, view: TournamentView) -> None:
        ref = view.venue.find(incoming.message(reply.interaction).id)
        assert ref  # the use case has noted the press
        await self._app.edits.answer(reply, self._edit(view, ref))

    def _redraw(self, view: TournamentView, ref: MessageRef) -> asyncio.Task[None]:
        return self._app.edits.put(self._edit(view, ref))

    def _edit(self, view: TournamentView, ref: MessageRef) -> Edit:
        async def if_unreachable(error: UnreachableError) -> None:
            if error.code == codes.CHANNEL_DELETED:
                await self._do(upkeep.channel_deleted, view.venue.channel_id)
            elif error.code == codes.MESSAGE_DELETED:
                await self._do(tournaments.lose_message, view.id, ref.message_id)

        draw = screens.moved if ref.retired else screens.tournament
        return Edit(ref, content_of(view, draw), if_unreachable)


def _asker(reply: Reply) -> Asker:
    return Asker(reply.interaction.user.id, reply.interaction.permissions.manage_guild)
