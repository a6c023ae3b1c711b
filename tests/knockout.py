"""A tournament in the club, followed only through what its players see."""

import re

from simcord.backend import serializers
from simcord.builders import ChannelHandle

from tests.club import Seen

NAMES = ["Dot", "Eve", "Fay", "Gus", "Hal"]


class Knockout:
    def __init__(self, club, notice, players):
        self.club, self.notice, self.players = club, notice, players

    @classmethod
    async def open(cls, club, size=3, **options):
        """Ada organises it, and is one of those who have joined."""
        players = [club.ada, club.bea, club.cy][:size]
        players += map(club.person, NAMES[: size - len(players)])
        notice = await club.slash(club.ada, "war tournament", **options)
        if players:
            await club.press_together(players, notice, "Join")
        return cls(club, notice, players)

    @classmethod
    async def start(cls, club, size=3, **options):
        knockout = await cls.open(club, size, **options)
        await club.press(club.ada, knockout.notice, "Start")
        await club.wait(1)
        return knockout

    @property
    def bracket(self):
        return self.club.now(self.notice)

    @property
    def messages(self):
        """Every public one, in the channel and in its threads, oldest first."""
        backend = self.club.env.backend
        stored = (each for channel in backend.messages.values() for each in channel.values())
        public = sorted((each for each in stored if not each.is_ephemeral), key=lambda it: it.id)
        return [Seen(serializers.message_payload(backend, each)) for each in public]

    @property
    def calls(self):
        return [each for each in self.messages if "Ready" in each.buttons]

    @property
    def announcements(self):
        return [each for each in self.messages if "is the champion" in each.title]

    @property
    def threads(self):
        return [each for each in self.club.env.backend.channels.values() if each.is_thread]

    def called(self, call):
        ids = map(int, re.findall(r"<@(\d+)>", call.text))
        return [next(each for each in self.players if each.id == user_id) for user_id in ids]

    def waiting(self):
        """Those who have not been called."""
        called = [who for call in self.calls for who in self.called(call)]
        return [each for each in self.players if each not in called]

    def channel_of(self, message):
        club = self.club
        return ChannelHandle(club.env, club.guild, club.env.backend.get_channel(message.channel_id))

    def name(self, player):
        return self.club.env.backend.get_user(player.id).global_name

    async def sit_down(self, call):
        for who in (players := self.called(call)):
            await self.club.press(who, call, "Ready")
        return players

    async def play(self, call):
        """One flip of Classic War and a resignation. Gives the winner and the loser."""
        winner, loser = await self.sit_down(call)
        await self.club.press(winner, call, "Flip")
        await self.club.resign(loser, call)
        await self.club.wait(1)
        return winner, loser

    async def play_out(self):
        """Gives the winner of the last game."""
        assert self.calls
        while calls := self.calls:
            winner, _ = await self.play(calls[0])
        return winner
