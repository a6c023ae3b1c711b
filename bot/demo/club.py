"""The simulated server: who is in it, what they see and do, and its clock."""

import asyncio
import random
import time
from pathlib import Path
from threading import Event

from discord import Permissions
from simcord import Env, InteractionResult, MemberActor

from bot.demo import internals
from bot.demo.commands import Commands
from bot.demo.regulars import Regular
from bot.demo.shapes import Action, Click, Member, Message, Run, RunOnMember, Say, SkipAhead, View

_PEOPLE = ("Alice", "Bob")
_REGULARS = ("Chen (sim)", "Dara (sim)", "Ines (sim)", "Kofi (sim)", "Yuri (sim)")
_GUIDE = Path(__file__).with_name("guide.md")
_BEAT_SECONDS = 0.2
_THINKING_SECONDS = 0.7
_SKIP_SECONDS = 10 * 60


class Club:
    def __init__(
        self, env: Env, stopped: Event, thinking_seconds: float = _THINKING_SECONDS
    ) -> None:
        self.env, self.stopped, self._thinking_seconds = env, stopped, thinking_seconds
        guild = env.create_guild("Card Club")
        self.channel = guild.create_text_channel("war", topic="Challenge anyone")
        self.back_room = guild.create_text_channel(
            "back-room", topic="Where the simulated members earned their places"
        )
        managers = [guild.create_role("Manager", permissions=Permissions(manage_guild=True))]
        self._actors: dict[str, MemberActor] = {}
        self._members: list[Member] = []

        def join(name: str, role: str | None, *, manages: bool = False) -> str:
            actor = guild.add_member(env.create_user(name), roles=managers if manages else ())
            return self._enrol(actor, role)

        self.seat_ids = [join(_PEOPLE[0], "Manager", manages=True), join(_PEOPLE[1], None)]
        self.regulars = [
            Regular(join(name, "Simulated", manages=name == _REGULARS[0]), name, _PEOPLE)
            for name in _REGULARS
        ]
        self._enrol(internals.bot_member(env), "App")
        self._commands = Commands(env, [*self._actors.values()])
        self._commands_answered: dict[int, str] = {}
        self.opened = asyncio.Event()
        self._skip_until = 0.0
        self._turn = asyncio.Lock()  # simcord does one thing at a time

    def _enrol(self, actor: MemberActor, role: str | None) -> str:
        self._actors[member_id := str(actor.id)] = actor
        self._members.append(Member(member_id, actor.name, role))
        return member_id

    async def open(self) -> None:
        text = _GUIDE.read_text(encoding="utf-8").strip()
        await self.do(self.regulars[0].id, Say(str(self.channel.id), text))
        self.opened.set()

    def view(self, seat_id: str) -> View:
        actor = self._actors[seat_id]
        return View(
            int(self.now()),
            self._is_skipping(),
            seat_id,
            self.seat_ids,
            self._members,
            internals.channels(self.env),
            [each for each in self._messages() if each.is_visible_to(seat_id)],
            self._commands.offered_to(actor),
            internals.user_commands(self.env, actor),
        )

    def now(self) -> float:
        return self.env.now().timestamp()

    def _is_skipping(self) -> bool:
        return self.now() < self._skip_until

    def _messages(self) -> list[Message]:
        return [*internals.messages(self.env, self._commands_answered)]

    async def do(self, member_id: str, action: Action) -> None:
        """Raises simcord's errors for what Discord would refuse, such as a button that has gone."""
        if isinstance(action, SkipAhead):
            self._skip_until = self.now() + _SKIP_SECONDS
            return
        async with self._turn:
            await self._send(self._actors[member_id], action)

    async def _send(self, actor: MemberActor, action: Say | Run | RunOnMember | Click) -> None:
        channel = internals.channel_handle(self.env, action.channel_id)
        match action:
            case Say(_, text):
                await actor.send(channel, text)
            case Run(_, command):
                arguments = self._commands.arguments(actor, action)
                self._credit(await actor.slash(channel, command, **arguments), f"/{command}")
            case RunOnMember(_, command, member_id):
                target = self._actors[member_id]
                self._credit(await actor.context_menu(channel, command, target), command)
            case Click(channel_id, message_id, custom_id, choice):
                message = internals.message_handle(self.env, channel_id, message_id)
                if choice is None:
                    await actor.click(message, custom_id=custom_id)
                else:
                    await actor.select(message, [choice], custom_id=custom_id)

    def _credit(self, result: InteractionResult, command: str) -> None:
        if result.response:
            self._commands_answered[result.response.id] = command

    async def keep_time(self) -> None:
        """Move the simulated clock with the real one, until the demo is stopped."""
        last = time.perf_counter()  # simcord takes over `time.monotonic`
        while not self.stopped.is_set():
            if self._is_skipping():
                await self._live(1)
                continue
            await asyncio.sleep(_BEAT_SECONDS)
            elapsed = time.perf_counter() - last
            last += elapsed
            await self._live(min(elapsed, 1))  # a computer that slept forfeits nobody's game

    async def _live(self, seconds: float) -> None:
        async with self._turn:
            await self.env.advance_time(seconds)
        await self.let_regulars_press(self._thinking_seconds)

    async def let_regulars_press(self, pause: float) -> bool:
        """Gives each one turn, and tells whether anyone took it."""
        has_pressed = False
        async with self._turn:
            messages = self._messages()
            for regular in random.sample(self.regulars, len(self.regulars)):
                if press := regular.next_press(messages, self.now(), pause):
                    await self._send(self._actors[regular.id], press)
                    messages, has_pressed = self._messages(), True
        return has_pressed
