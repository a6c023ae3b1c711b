"""What each REST call does to the commands and messages that Discord keeps."""

from collections import defaultdict, deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from tests.loopback import guild
from tests.loopback.gateway import Gateway
from tests.loopback.interaction import DEADLINE_SECONDS, Interaction
from tests.loopback.message import LOADING, Message
from tests.loopback.wire import APP_ID, BOT_USER, GUILD_ID, ApiError, Json, Route, snowflake

_SEND, _THINK, _DEFER, _UPDATE = 4, 5, 6, 7
_PUBLIC_THREAD = 11

APPLICATION = {
    "id": str(APP_ID),
    "name": "War",
    "description": "",
    "icon": None,
    "owner": BOT_USER,
    "verify_key": "",
    "bot_public": True,
    "bot_require_code_grant": False,
    "integration_types_config": {"0": {}, "1": {}},
    "privacy_policy_url": "https://example.com/privacy",
}


class Call(NamedTuple):
    route: Route
    path: Mapping[str, str]
    body: Any
    channel_id: int | None


class Api:
    def __init__(self, gateway: Gateway, versions_kept: int | None) -> None:
        self._gateway = gateway
        self.application: Json = dict(APPLICATION)
        self.token_seconds: float = 15 * 60
        self.without_embed_links: set[int] = set()  # channels
        self.without_uploads: set[int | None] = set()
        self.names: dict[int, str] = {}  # of the members
        self._last_message_ids: dict[int, int] = {}
        self._by_nonce: dict[str, int] = {}
        self.commands: dict[int | None, list[Json]] = defaultdict(list)  # None for global ones
        self.interactions: dict[str, Interaction] = {}
        self.versions: dict[int, deque[Message]] = defaultdict(lambda: deque(maxlen=versions_kept))

    def message(self, message_id: int) -> Message:
        if message_id not in self.versions:
            raise ApiError(404, 10008, "Unknown Message")
        return self.versions[message_id][-1]

    def channel_of(self, path: Mapping[str, str]) -> int | None:
        if interaction := self.interactions.get(path.get("token", "")):
            return interaction.channel_id
        return int(path["channel"]) if "channel" in path else None

    def answer(self, call: Call) -> object:
        route, path, body, channel_id = call
        if (
            channel_id in self.without_uploads
            and body
            and body.get("data", body).get("attachments")
        ):
            raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
        if route in (Route.BOT_SEND, Route.BOT_EDIT) and channel_id in self.without_embed_links:
            body = body | {"embeds": []}  # dropped without a word
        guild_id = int(path["guild"]) if "guild" in path else None
        match route:
            case Route.LOGIN:
                return BOT_USER
            case Route.GUILDS:
                return [{"id": str(each), "name": "Card club"} for each in self._gateway.guild_ids]
            case Route.APPLICATION:
                return self.application
            case Route.GATEWAY:
                return self._gateway.description
            case Route.COMMANDS | Route.GUILD_COMMANDS:
                return self.commands[guild_id]
            case Route.REGISTER | Route.GUILD_REGISTER:
                return self._register(guild_id, body)
            case Route.CALLBACK:
                return self._callback(self._called(path["token"]), body)
            case Route.FOLLOWUP:
                return self._follow_up(self._usable(path["token"]), body).payload
            case Route.TOKEN_EDIT:
                return self._token_edit(self._usable(path["token"]), path["message"], body).payload
            case Route.CHANNEL:
                return self._channel(int(path["channel"]))
            case Route.MEMBER:
                return self._member(int(path["user"]))
            case Route.THREAD | Route.THREAD_UNDER:
                thread_id = int(path.get("message", snowflake()))
                return _new_thread(thread_id, int(path["channel"]), body)
            case Route.BOT_SEND:
                return self._bot_send(int(path["channel"]), body).payload
            case Route.BOT_EDIT:
                return self._bot_edit(int(path["message"]), body).payload

    def _register(self, guild_id: int | None, commands: list[Json]) -> list[Json]:
        if any(map(_is_entry_point, self.commands[guild_id])) > any(map(_is_entry_point, commands)):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
        installs = {str(kind) for each in commands for kind in each.get("integration_types") or ()}
        if not installs <= set(self.application["integration_types_config"]):
            raise ApiError(400, 50035, "Invalid Form Body")
        ids = {each["name"]: each["id"] for each in self.commands[guild_id]}
        self.commands[guild_id] = [
            each | {"id": ids.get(each["name"], str(snowflake())), "application_id": str(APP_ID)}
            for each in commands
        ]
        return self.commands[guild_id]

    def _called(self, token: str) -> Interaction:
        if (interaction := self.interactions.get(token)) is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if not interaction.shown.done():
            interaction.calls += 1
        return interaction

    def _usable(self, token: str) -> Interaction:
        interaction = self._called(token)
        if not interaction.acknowledged.done():
            raise ApiError(404, 10015, "Unknown Webhook")
        if interaction.age > self.token_seconds:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return interaction

    def _callback(self, interaction: Interaction, body: Json) -> Json:
        if interaction.acknowledged.done():
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        if interaction.age > DEADLINE_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data", {})
        if kind == _SEND:
            message = self._send(interaction.channel_id, data)
        elif kind == _THINK:
            flags = data.get("flags", 0) | LOADING
            message = self._store(Message.blank(interaction.channel_id, flags))
        elif interaction.pressed_id and kind == _UPDATE:
            message = self._edit(interaction.pressed_id, data)
        elif interaction.pressed_id and kind == _DEFER:
            message = self.message(interaction.pressed_id)
        else:
            raise ApiError(400, 50035, "Invalid Form Body")
        interaction.original_id = message.id
        if kind in (_SEND, _THINK):
            interaction.sent.add(message.id)
        interaction.acknowledged.set_result(None)
        if kind in (_SEND, _UPDATE):
            interaction.show(message)
        about = {"id": str(interaction.id), "type": 3, "response_message_id": str(message.id)}
        resource = {"type": kind} if kind == _DEFER else {"type": kind, "message": message.payload}
        return {"interaction": about, "resource": resource}

    def _follow_up(self, interaction: Interaction, body: Json) -> Message:
        if interaction.original_id and self.message(interaction.original_id).is_loading:
            return self._token_edit(interaction, "@original", body)
        interaction.show(message := self._send(interaction.channel_id, body))
        interaction.sent.add(message.id)
        return message

    def _token_edit(self, interaction: Interaction, target: str, body: Json) -> Message:
        message_id = interaction.original_id if target == "@original" else int(target)
        if message_id is None or not (target == "@original" or message_id in interaction.sent):
            raise ApiError(404, 10008, "Unknown Message")
        interaction.show(message := self._edit(message_id, body))
        return message

    def _member(self, user_id: int) -> Json:
        if user_id not in self.names:
            raise ApiError(404, 10007, "Unknown Member")
        return guild.member(user_id, self.names[user_id])

    def _channel(self, channel_id: int) -> Json:
        about, last = guild.channel(channel_id), self._last_message_ids.get(channel_id)
        return about | {"guild_id": str(GUILD_ID), "last_message_id": last and str(last)}

    def _bot_send(self, channel_id: int, body: Json) -> Message:
        if body["nonce"] not in self._by_nonce:
            self._by_nonce[body["nonce"]] = self._send(channel_id, body).id
        return self.message(self._by_nonce[body["nonce"]])

    def _bot_edit(self, message_id: int, body: Json) -> Message:
        if self.message(message_id).is_private:
            raise ApiError(404, 10008, "Unknown Message")
        return self._edit(message_id, body)

    def _send(self, channel_id: int, body: Json) -> Message:
        message = self._store(Message.blank(channel_id, body.get("flags", 0)).edited(body))
        if not message.is_private:
            self._last_message_ids[channel_id] = message.id
        return message

    def _edit(self, message_id: int, body: Json) -> Message:
        return self._store(self.message(message_id).edited(body))

    def _store(self, message: Message) -> Message:
        self.versions[message.id].append(message)
        return message


def _new_thread(thread_id: int, parent_id: int, body: Json) -> Json:
    metadata = {
        "archived": False,
        "archive_timestamp": "2027-01-01T00:00:00+00:00",
        "auto_archive_duration": body["auto_archive_duration"],
    }
    ids = {"id": thread_id, "parent_id": parent_id, "guild_id": GUILD_ID, "owner_id": APP_ID}
    about = {"name": body["name"], "type": _PUBLIC_THREAD, "message_count": 0, "member_count": 1}
    return {key: str(value) for key, value in ids.items()} | about | {"thread_metadata": metadata}


def _is_entry_point(command: Json) -> bool:
    return command.get("type") == 4
