"""Members of a server, who find their way by the names and labels that they see."""

from collections.abc import Collection
from dataclasses import dataclass, field

from discord import Permissions

from tests.loopback import guild
from tests.loopback.interaction import Interaction, UnansweredError
from tests.loopback.message import BUTTON, MENU, Message
from tests.loopback.server import Discord
from tests.loopback.wire import APP_ID, GUILD_ID, Json, snowflake

_COMMAND, _COMPONENT = 2, 3
_ALLOWED = Permissions.all().value


@dataclass(frozen=True)
class Channel:
    id: int = field(default_factory=snowflake)
    guild_id: int = GUILD_ID
    pictures: bool = True  # whether the bot may attach files
    threads: bool = True  # and start threads

    @property
    def granted(self) -> int:
        denied = Permissions(attach_files=not self.pictures, create_public_threads=not self.threads)
        return _ALLOWED & ~denied.value


@dataclass(frozen=True)
class Person:
    """Someone in one channel. Each action waits for its answer, unless told not to."""

    discord: Discord
    channel: Channel
    name: str
    id: int = field(default_factory=snowflake)

    def __post_init__(self) -> None:
        self.discord.api.names[self.id] = self.name

    async def slash(self, line: str, *, wait: bool = True, **values: "Value") -> Interaction:
        """Run a command such as "war challenge". A choice goes by its name."""
        name, subcommand = line.split()
        command = self._command(name)
        specs = _named(command["options"], subcommand).get("options", [])
        options = [_option(_named(specs, key), value) for key, value in values.items()]
        data = {"options": [{"name": subcommand, "type": 1, "options": options}]}
        return await self._run(command, data, values.values(), wait)

    async def use_on(self, target: "Person", name: str) -> Interaction:
        """Run a command from the menu on a member."""
        return await self._run(self._command(name), {"target_id": str(target.id)}, [target], True)

    async def press(self, message: Message, label: str, *, wait: bool = True) -> Interaction:
        """Press a button on that version of the message, which may be out of date by now."""
        button = message.button(label)
        assert button, f"no {label} button on {message.text!r}"
        return await self.press_id(message, button["custom_id"], wait=wait)

    async def press_id(self, message: Message, custom_id: str, *, wait: bool = True) -> Interaction:
        return await self._use(message, {"component_type": BUTTON, "custom_id": custom_id}, wait)

    async def choose(self, message: Message, index: int) -> Interaction:
        assert message.keys, f"no keys to tap on {message.text!r}"
        return await self.press_id(message, message.keys[index]["custom_id"])

    async def select(self, message: Message, index: int) -> Interaction:
        menu = next(each for each in message.controls if each["type"] == MENU)
        data = {"component_type": MENU, "custom_id": menu["custom_id"]}
        return await self._use(message, data | {"values": [menu["options"][index]["value"]]}, True)

    @property
    def member(self) -> Json:
        return guild.member(self.id, self.name)

    def _command(self, name: str) -> Json:
        registered = self.discord.api.commands
        return _named(registered[self.channel.guild_id] + registered[None], name)

    async def _run(
        self, command: Json, data: Json, values: Collection["Value"], wait: bool
    ) -> Interaction:
        data = data | {key: command[key] for key in ("id", "name", "type")}
        if command in self.discord.api.commands[self.channel.guild_id]:
            data["guild_id"] = str(self.channel.guild_id)
        return await self._interact(data | {"resolved": _resolved(values)}, None, wait)

    async def _use(self, message: Message, data: Json, wait: bool) -> Interaction:
        """Discord checks a press against the message as it now is, and sends that version."""
        message = self.discord.api.message(message.id)
        if all(each["custom_id"] != data["custom_id"] for each in message.controls):
            raise UnansweredError(f"{data['custom_id']} has left the message")
        return await self._interact(data, message, wait)

    async def _interact(self, data: Json, message: Message | None, wait: bool) -> Interaction:
        channel, guild_id = self.channel, str(self.channel.guild_id)
        interaction = Interaction(channel.id, message.id if message else None, data)
        self.discord.api.interactions[interaction.token] = interaction
        event = {
            "id": str(interaction.id),
            "token": interaction.token,
            "application_id": str(APP_ID),
            "version": 1,
            "type": _COMPONENT if message else _COMMAND,
            "data": data,
            "member": self.member,
            "guild_id": guild_id,
            "channel": guild.channel(channel.id),
            "context": 0,
            "authorizing_integration_owners": {"0": guild_id},
            "app_permissions": str(channel.granted),
            "attachment_size_limit": 10 << 20,
            "locale": "en-US",
            "guild_locale": "en-US",
        }
        if message:
            event["message"] = message.payload
        await self.discord.gateway.dispatch(channel.guild_id, "INTERACTION_CREATE", event)
        if wait:
            await interaction.wait_until_shown()
        return interaction


Value = Person | Channel | str | int


def _named(specs: list[Json], name: str) -> Json:
    found = next((each for each in specs if each["name"] == name), None)
    assert found, f"Discord offers no {name!r}"
    return found


def _resolved(values: Collection[Value]) -> Json:
    members = {str(each.id): each.member for each in values if isinstance(each, Person)}
    channels = {
        str(each.id): guild.channel(each.id) | {"permissions": str(_ALLOWED)}
        for each in values
        if isinstance(each, Channel)
    }
    users = {key: member["user"] for key, member in members.items()}
    return {"users": users, "members": members, "channels": channels}


def _option(spec: Json, value: Value) -> Json:
    if isinstance(value, Person | Channel):
        value = str(value.id)
    elif isinstance(value, str):
        value = _named(spec["choices"], value)["value"]
    return {"name": spec["name"], "type": spec["type"], "value": value}
