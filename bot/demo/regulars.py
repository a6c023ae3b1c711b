"""Simulated members. They read the screen and press buttons by their labels, as anyone does."""

import random
import re
from collections.abc import Sequence
from functools import cache
from itertools import chain

from bot.demo.shapes import Click, Component, Message
from bot.ui.language import CATALOGUES, language_of

_KEY = re.compile(r"(10|[2-9JQKA])\b")
# A hand stops updating within 15 minutes, so in a slow game it has to be opened again.
_MEMORY_SECONDS = 10 * 60


class Regular:
    """Accepts any challenge, joins any tournament, and picks cards at random."""

    def __init__(self, member_id: str, name: str, people: Sequence[str]) -> None:
        self.id, self.name, self._people = member_id, name, people
        self._pressed_at: dict[tuple[str, str], float] = {}

    def next_press(self, messages: Sequence[Message], now: float, pause: float) -> Click | None:
        """Leaves each message alone for `pause` seconds, so that people can follow."""
        wanted = {
            (message.id, button["label"]): (message, button)
            for message in messages
            if message.is_visible_to(self.id)
            for button in _buttons(message)
            if self._wants(message, button["label"])
        }
        # A button that went away and came back asks for a new press.
        self._pressed_at = {
            key: at
            for key, at in self._pressed_at.items()
            if key in wanted and now - at < _MEMORY_SECONDS
        }
        due = [
            key
            for key, (message, _) in wanted.items()
            if key not in self._pressed_at and now - message.changed_at >= pause
        ]
        if not due:
            return None
        message, button = wanted[key := random.choice(due)]
        if not message.is_private:  # a hand's keys are there to be pressed again
            self._pressed_at[key] = now
        return Click(message.channel_id, message.id, button["custom_id"])

    def _wants(self, message: Message, label: str) -> bool:
        if message.is_private:
            return bool(_KEY.match(label))
        is_called = self.id in message.mentions
        match _in_english(label):
            case "Join":
                return True
            case "Ready":
                return is_called
            case "Accept":
                return is_called or not (message.mentions or _names(message, self.name))
            case "Pick a card":
                return is_called or _names(message, self.name)
            case "Auto Play" | "Skip to end":
                # A person at the table sets the pace, and is only agreed with.
                has_person = any(_names(message, each) for each in self._people)
                return _names(message, self.name) and (label.endswith("1/2") or not has_person)
        return False


def _buttons(message: Message) -> list[Component]:
    components = chain.from_iterable(message.rows)
    return [each for each in components if "label" in each and not each.get("disabled")]


def _names(message: Message, name: str) -> bool:
    return name in str(message.embeds)


@cache
def _in_english(label: str) -> str | None:
    """A manager may change the server's language, and a label may have a suffix."""
    for english in ("Join", "Ready", "Accept", "Pick a card", "Auto Play", "Skip to end"):
        if label.startswith((english, *(language_of(each)(english) for each in CATALOGUES))):
            return english
    return None
