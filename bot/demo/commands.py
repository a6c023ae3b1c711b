"""The registered commands as forms for the page, and a filled form as simcord takes it."""

from collections.abc import Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import Env, MemberActor

from bot.demo import internals
from bot.demo.shapes import Command, CommandOption, Run


class Commands:
    def __init__(self, env: Env, members: Sequence[MemberActor]) -> None:
        self._env = env
        self._members = {each.name: each for each in members}

    def offered_to(self, member: MemberActor) -> list[Command]:
        return [
            Command(name, spec["description"], [*map(self._option, spec.get("options", ()))])
            for name, spec in internals.slash_commands(self._env, member).items()
        ]

    def arguments(self, member: MemberActor, run: Run) -> dict[str, object]:
        """Raises `KeyError` or `ValueError` for what the form did not offer."""
        command = internals.slash_commands(self._env, member)[run.command]
        specs = {each["name"]: each for each in command.get("options", ())}
        return {name: self._value(specs[name], text) for name, text in run.options.items()}

    def _option(self, spec: Mapping[str, Any]) -> CommandOption:
        return CommandOption(
            spec["name"],
            spec["description"],
            spec.get("required", False),
            [*self._choices(spec)],
            spec["type"] == Kind.integer.value,
            spec.get("min_value"),
            spec.get("max_value"),
        )

    def _value(self, spec: Mapping[str, Any], text: str) -> object:
        if choices := self._choices(spec):
            return choices[text]
        return int(text) if spec["type"] == Kind.integer.value else text

    def _choices(self, spec: Mapping[str, Any]) -> Mapping[str, object]:
        """Values, by the names that a member chooses among."""
        match Kind(spec["type"]):
            case Kind.user:
                return self._members
            case Kind.channel:
                return self._env.guild.channels
            case Kind.boolean:
                return {"True": True, "False": False}
            case _:
                return {each["name"]: each["value"] for each in spec.get("choices", ())}
