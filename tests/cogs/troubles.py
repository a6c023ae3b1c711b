"""Faults that come and go under a running club."""

from datetime import timedelta

import aiohttp
import discord
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from bot.delivery import edit_queue

HUNG_SECONDS = 8  # when the bot's connector would hang up


class Troubles:
    def __init__(self, club, monkeypatch, rng):
        self.club, self.rng = club, rng
        self.calls_to_hang = self.hung = self.clock_error = 0
        true_time = discord.utils.utcnow
        monkeypatch.setattr(
            discord.utils, "utcnow", lambda: true_time() + timedelta(hours=self.clock_error)
        )
        for client in (FakeHTTPClient, FakeWebhookAdapter):
            monkeypatch.setattr(client, "request", self._hanging(client.request))
        # simcord cannot tell that a press which waits its turn behind a hung call will give up.
        acquire = edit_queue._acquire
        monkeypatch.setattr(
            edit_queue,
            "_acquire",
            lambda lock, seconds: (
                club.env.external_wait(acquire(lock, seconds), reason="its turn")
                if self.hung
                else acquire(lock, seconds)
            ),
        )
        # Nor that a board waiting behind a throttled one will get its turn. It has no rate limits.
        monkeypatch.setattr("bot.delivery.sender._BURST", 10**6)

    def begin(self):
        self.rng.choice(
            [self._edits_fail, self._calls_hang, self._server_goes, self._clock_steps]
        )()

    def end(self):
        self.calls_to_hang = self.clock_error = 0
        self.club.env.backend.faults.clear()
        self.club.bot.get_guild(self.club.guild.id).unavailable = False

    def _edits_fail(self):
        self.club.env.inject_error("PATCH", "*", status=503, times=self.rng.choice([1, 5, 50]))

    def _calls_hang(self):
        self.calls_to_hang = 2

    def _server_goes(self):
        self.club.bot.get_guild(self.club.guild.id).unavailable = True

    def _clock_steps(self):
        self.clock_error = self.rng.choice([-1, 1])

    def _hanging(self, request):
        async def perhaps_hang(client, route, *args, **kwargs):
            if route.method == "PATCH" and self.calls_to_hang:
                self.calls_to_hang -= 1
                self.hung += 1
                try:
                    await self.club.bot.app.tasks.sleep(HUNG_SECONDS)
                finally:
                    self.hung -= 1
                raise aiohttp.ServerDisconnectedError
            return await request(client, route, *args, **kwargs)

        return perhaps_hang
