"""The types of the commands' options."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord import app_commands

from bot.engine.rules import MAX_ROUNDS, Ending, Level, Mode
from bot.engine.terms import Pace
from bot.services.leaderboard import Period
from bot.ui import names

E = TypeVar("E", bound=str)


class OneOf(app_commands.Transformer):
    """Values, as of an enum, offered by the names that players know."""

    def __init__(self, labels: Mapping[E, str]) -> None:
        self._labels: dict[str, str] = dict(labels.items())

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [
            app_commands.Choice(name=name, value=str(each)) for each, name in self._labels.items()
        ]

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return next(each for each in self._labels if each == value)


ModeOption = app_commands.Transform[Mode, OneOf(names.MODES)]
EndingOption = app_commands.Transform[Ending, OneOf(names.ENDINGS)]
LanguageOption = app_commands.Transform[str, OneOf(names.LANGUAGES)]
LevelOption = app_commands.Transform[Level, OneOf(names.LEVELS)]
PaceOption = app_commands.Transform[Pace, OneOf(names.PACES)]
PeriodOption = app_commands.Transform[Period, OneOf(names.PERIODS)]
RoundsOption = app_commands.Range[int, 0, MAX_ROUNDS]
PickClockOption = app_commands.Range[int, 30, 600]
