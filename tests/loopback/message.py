"""One version of a message, and what a reader can find on it."""

import re
import time
from dataclasses import dataclass, field

from tests.loopback.wire import BOT_USER, Json, snowflake

EPHEMERAL, LOADING = 64, 128
BUTTON, MENU = 2, 3

_BLANK = {
    "author": BOT_USER,
    "type": 0,
    "content": "",
    "embeds": [],
    "components": [],
    "attachments": [],
    "mentions": [],
    "mention_roles": [],
    "mention_everyone": False,
    "timestamp": "2027-01-01T00:00:00+00:00",
    "edited_timestamp": None,
    "tts": False,
    "pinned": False,
}


@dataclass(frozen=True, slots=True)
class Message:
    id: int
    channel_id: int
    payload: Json = field(repr=False)
    written_at: float = field(default_factory=time.monotonic)

    @classmethod
    def blank(cls, channel_id: int, flags: int) -> "Message":
        message_id = snowflake()
        ids = {"id": str(message_id), "channel_id": str(channel_id)}
        return cls(message_id, channel_id, _BLANK | ids | {"flags": flags})

    def edited(self, changes: Json) -> "Message":
        payload = self.payload | {"flags": self.payload["flags"] & ~LOADING}
        for key in changes.keys() & {"content", "embeds", "components"}:
            payload[key] = changes[key] or _BLANK[key]
        if "attachments" in changes:
            payload["attachments"] = [_attachment(each) for each in changes["attachments"]]
        return Message(self.id, self.channel_id, payload)

    @property
    def is_private(self) -> bool:
        return bool(self.payload["flags"] & EPHEMERAL)

    @property
    def is_loading(self) -> bool:
        return bool(self.payload["flags"] & LOADING)

    @property
    def text(self) -> str:
        parts = [self.payload["content"]]
        for embed in self.payload["embeds"]:
            parts += embed.get("title"), embed.get("description")
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self) -> list[Json]:
        return [each for row in self.payload["components"] for each in row["components"]]

    @property
    def keys(self) -> list[Json]:
        """The ranks that can be tapped on a hand, lowest first."""
        enabled = (each for each in self.controls if not each.get("disabled"))
        return [each for each in enabled if re.fullmatch(r"10|[2-9JQKA]", each.get("label", ""))]

    def button(self, label: str) -> Json | None:
        """The enabled button whose label starts with `label`."""
        enabled = (each for each in self.controls if not each.get("disabled"))
        return next((each for each in enabled if each.get("label", "").startswith(label)), None)


def _attachment(sent: Json) -> Json:
    url = f"http://127.0.0.1/attachments/{sent['filename']}"
    return sent | {"id": str(snowflake()), "size": 1, "url": url, "proxy_url": url}
