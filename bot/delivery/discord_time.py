"""What time it is at Discord. The host's clock may be wrong, or step either way."""

import time

import discord


class DiscordTime:
    """Runs on the monotonic clock, from the last time that Discord told us."""

    def __init__(self) -> None:
        self._offset: float | None = None

    def now(self) -> float:
        if self._offset is None:  # until Discord is heard from
            self._offset = discord.utils.utcnow().timestamp() - time.monotonic()
        return round(time.monotonic() + self._offset, 3)

    def set(self, now: float) -> None:
        self._offset = now - time.monotonic()

    def catch_up(self, past: float) -> None:
        """Never be behind a moment that Discord has seen, as we are after the host has slept."""
        if past > self.now():
            self.set(past)
