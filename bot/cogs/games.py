"""Beginning a game: the challenge, its answer, and the rematch."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import App
from bot.delivery import audience, incoming
from bot.delivery.options import EndingOption, LevelOption, ModeOption, PaceOption, RoundsOption
from bot.delivery.recent import Recent
from bot.delivery.reply import Reply
from bot.delivery.router import on_press
from bot.engine.rules import Level, Mode
from bot.engine.terms import Pace
from bot.errors import Refusal, RefusalReason
from bot.services import openings, saving
from bot.services.effects import MatchView
from bot.services.openings import Challenge
from bot.store.matches import Options
from bot.ui import controls, dialogs
from bot.ui import descriptions as about

CHALLENGES_A_MINUTE = 10


class Games(commands.Cog):
    def __init__(self, app: App) -> None:
        self._app = app
        self._challengers = Recent(60, app.time.now)
        self.user_menu = app_commands.ContextMenu(
            name=about.CHALLENGE_MENU, callback=self.challenge_from_menu
        )

    @app_commands.command(description=about.CHALLENGE)
    @app_commands.describe(
        opponent=about.OPPONENT,
        mode=about.MODE,
        rounds=about.ROUNDS,
        ending=about.ENDING,
        ranked=about.RANKED,
        pace=about.PACE,
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        mode: ModeOption | None = None,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
        ranked: bool = True,
        pace: PaceOption = Pace.LIVE,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            # Only Open War can be slow, so whoever asks for that means that game.
            mode = mode or (Mode.OPEN if pace is Pace.SLOW else Mode.CLASSIC)
            await self._invite(reply, opponent, mode, Options(rounds, ending, ranked), pace)

    async def challenge_from_menu(
        self, interaction: discord.Interaction, user: discord.User
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            await self._invite(reply, user, Mode.CLASSIC, Options(), Pace.LIVE)

    @app_commands.command(description=about.SOLO)
    @app_commands.describe(
        mode=about.MODE, level=about.LEVEL, rounds=about.ROUNDS, ending=about.ENDING
    )
    async def solo(
        self,
        interaction: discord.Interaction,
        mode: ModeOption | None = None,
        level: LevelOption | None = None,
        rounds: RoundsOption | None = None,
        ending: EndingOption | None = None,
    ) -> None:
        async with self._app.reply_to(interaction) as reply:
            # Only Open War has levels, so whoever names one means that game.
            mode = mode or (Mode.OPEN if level else Mode.CLASSIC)
            host, options = incoming.player(interaction.user), Options(rounds, ending)
            await self._open(reply, Challenge(host, mode, options, level=level or Level.NORMAL))

    @on_press(controls.Start)
    async def start(self, reply: Reply, control: controls.Start) -> None:
        host = incoming.player(reply.interaction.user)
        await self._open(reply, Challenge(host, control.mode, level=control.level))

    @on_press(controls.Accept)
    async def accept(self, reply: Reply, control: controls.Accept) -> None:
        interaction = reply.interaction
        player, press = incoming.player(interaction.user), incoming.press(interaction)
        view = await self._app.do(openings.accept, interaction.id, control.match_id, player, press)
        await self._app.publisher.answer(reply, view)

    @on_press(controls.Rematch)
    async def rematch(self, reply: Reply, control: controls.Rematch) -> None:
        interaction = reply.interaction
        if not (await self._app.do(saving.look, control.match_id)).table.terms.is_solo:
            audience.check_public(interaction)
        self._count_challenge(interaction)
        player, venue = incoming.player(interaction.user), incoming.venue(interaction)
        view = await self._app.do(openings.rematch, interaction.id, control.match_id, player, venue)
        await self._show(reply, view)

    async def _invite(
        self, reply: Reply, opponent: discord.User | None, mode: Mode, options: Options, pace: Pace
    ) -> None:
        interaction = reply.interaction
        guest = level = None
        if opponent and opponent == interaction.client.user:
            level = Level.NORMAL
        elif opponent and opponent.bot:
            raise Refusal(RefusalReason.OTHER_BOT)
        elif opponent:
            audience.check_opponent(interaction, opponent)
            guest = incoming.player(opponent)
        host = incoming.player(interaction.user)
        await self._open(reply, Challenge(host, mode, options, guest, level, pace))

    async def _open(self, reply: Reply, asked: Challenge) -> None:
        interaction = reply.interaction
        if asked.level is None:
            audience.check_public(interaction)
        self._count_challenge(interaction)
        venue = incoming.venue(interaction)
        view = await self._app.do(openings.challenge, interaction.id, asked, venue)
        await self._show(reply, view)

    async def _show(self, reply: Reply, view: MatchView) -> None:
        if view.id == reply.interaction.id:
            await self._app.publisher.post_board(reply, view, is_new=True)
        elif view.hands:  # it met the same challenge from the other side, and the game has begun
            await self._app.publisher.open_hand(reply, view.id)
        else:
            await reply.private(dialogs.begun(reply.say, view))

    def _count_challenge(self, interaction: discord.Interaction) -> None:
        # In memory, where Delete my data cannot reset it.
        if self._challengers.count(interaction.user.id) >= CHALLENGES_A_MINUTE:
            raise Refusal(RefusalReason.TOO_FAST)
        self._challengers.add(interaction.user.id)
