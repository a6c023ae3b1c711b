"""A tournament of 13, from its sign-up to its champion."""

from random import Random
from unittest.mock import patch

from simcord import ResponseMessage

from bot.engine.seats import GUEST, HOST
from bot.ui import controls
from tools.screenshots.studio import Studio
from tools.screenshots.table import Table, controls_of, press

_FROM_AFAR = ("Юлия", "山田太郎")  # the pictures' font has the first, and lacks the second


async def tournament(studio: Studio) -> None:
    env, guild = studio.env, studio.alice.guild
    studio.forbid_threads()
    players = [studio.alice, *studio.friends]
    players += (guild.add_member(env.create_user(name)) for name in _FROM_AFAR)
    notice = await studio.command("war tournament")
    for player in players:
        await press(player, notice, controls.JoinTournament)
    await studio.shoot("sign-up", notice)
    await studio.shoot(
        "ask-cancel", await press(studio.alice, notice, controls.AskCancelTournament)
    )
    with patch("bot.services.tournaments.sample", Random(0).sample):
        await press(studio.alice, notice, controls.StartTournament)

    for game in range(len(players) - 1):
        await env.advance_time(1)
        call = next(each for each in _posted(studio) if _is_call(each))
        called = sorted(players, key=lambda player: call.content.find(f"<@{player.id}>"))[-2:]
        table = Table(studio.app, call, *called)
        await table.press(controls.Ready, HOST)
        if game == 0:
            await studio.shoot("call", call)
        await table.press(controls.Ready, GUEST)
        await table.press(controls.Flip)
        await table.resign()
        if game == 5:
            await studio.shoot("bracket", notice)
    await env.advance_time(1)
    await studio.shoot("final-bracket", notice)
    await studio.shoot("champion", _posted(studio)[-1])


def _posted(studio: Studio) -> list[ResponseMessage]:
    stored = studio.env.backend.messages[studio.channel.id].values()
    return [ResponseMessage(studio.env, each) for each in stored if not each.is_ephemeral]


def _is_call(message: ResponseMessage) -> bool:
    return any(isinstance(each, controls.Ready) for each in controls_of(message))
