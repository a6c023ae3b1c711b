"""Every reach into simcord's private parts. Check each when its pinned version changes."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

import simcord
from discord import AppCommandType, MessageFlags
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor, ResponseMessage, UserHandle
from simcord.backend import Backend, models
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import command_leaves

from bot.demo.shapes import Attachment, Channel, Message

FONTS = Path(simcord.__file__).with_name("preview") / "static" / "fonts"
_commit = Backend.commit_message


def tune() -> None:
    # simcord looks every 50 ms to see whether the bot is done, which each clock tick would pay.
    defaults = Env._settle_internal.__kwdefaults__
    assert defaults
    defaults["idle"] = 0.001
    Backend.commit_message = _commit_unseen  # type: ignore[method-assign, assignment]


def _commit_unseen(
    backend: Backend, message: models.Message, *, broadcast: bool = True
) -> models.Message:
    """simcord counts a private message as its channel's last, which would bury every board."""
    channel = backend.get_channel(message.channel_id)
    last, committed = channel.last_message_id, _commit(backend, message, broadcast=broadcast)
    if message.is_ephemeral:
        channel.last_message_id = last
    return committed


def jump(env: Env, seconds: float) -> None:
    """Move the clock without running what falls due on the way."""
    env.backend.advance_clock(seconds)


def bot_member(env: Env) -> MemberActor:
    return MemberActor(env, env.guild, UserHandle(env, env.backend.bot_user))


def channel_handle(env: Env, channel_id: str) -> ChannelHandle:
    return ChannelHandle(env, env.guild, env.backend.get_channel(int(channel_id)))


def message_handle(env: Env, channel_id: str, message_id: str) -> ResponseMessage:
    return ResponseMessage(env, env.backend.get_message(int(channel_id), int(message_id)))


def slash_commands(env: Env, member: MemberActor) -> dict[str, dict[str, Any]]:
    """What the bot registered and Discord offers to that member, by full name."""
    roots = _offered(env, member, AppCommandType.chat_input)
    return {" ".join(path): leaf for root in roots for path, leaf in command_leaves(root)}


def user_commands(env: Env, member: MemberActor) -> list[str]:
    return [each["name"] for each in _offered(env, member, AppCommandType.user)]


def _offered(env: Env, member: MemberActor, kind: AppCommandType) -> list[dict[str, Any]]:
    anywhere = next(iter(env.backend.channels))
    return env.backend.visible_commands(user_id=member.id, channel_id=anywhere, type=kind.value)


def channels(env: Env) -> list[Channel]:
    return [
        Channel(
            str(each.id),
            each.name or "",
            each.topic,
            _text(each.parent_id),
            is_archived=bool(each.thread_metadata and each.thread_metadata.archived),
        )
        for each in env.backend.channels.values()
    ]


def messages(env: Env, commands: dict[int, str]) -> Iterator[Message]:
    """Every message, private ones too. `commands` names the command that each answers."""
    for channel in env.backend.messages.values():
        for stored in channel.values():
            yield _message(env, stored, commands.get(stored.id))


def _message(env: Env, stored: models.Message, command: str | None) -> Message:
    interaction = stored.interaction_metadata
    return Message(
        id=str(stored.id),
        channel_id=str(stored.channel_id),
        author_id=str(stored.author_id),
        sent_at=datetime.fromisoformat(stored.timestamp).timestamp(),
        changed_at=datetime.fromisoformat(stored.edited_timestamp or stored.timestamp).timestamp(),
        content=stored.content,
        embeds=stored.embeds,
        pictures=[_picture(env, each["url"], each["description"]) for each in stored.attachments],
        rows=[row["components"] for row in stored.components],
        mentions=[*map(str, stored.mention_user_ids)],
        is_private=stored.is_ephemeral,
        is_loading=bool(stored.flags & MessageFlags.loading.flag),
        asker_id=interaction["user"]["id"] if interaction else None,
        command=command,
        thread_id=_text(stored.system_metadata.channel_id) if stored.system_metadata else None,
    )


@lru_cache(maxsize=4096)
def _picture(env: Env, url: str, alt: str | None) -> Attachment:
    path = url.removeprefix(CDN_BASE)
    return Attachment(path, alt, *Image.open(BytesIO(upload(env, path) or b"")).size)


def upload(env: Env, path: str) -> bytes | None:
    return env.backend.cdn.get(CDN_BASE + path)


def _text(snowflake: int | None) -> str | None:
    return str(snowflake) if snowflake else None
