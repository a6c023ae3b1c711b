"""Every reach into simcord's private parts. Check each when its pinned version changes."""

import asyncio
from collections.abc import Mapping
from typing import Any

from simcord import Env, Preview


def tune() -> None:
    # simcord looks every 50 ms to see whether the bot is done, which each clock tick would pay.
    defaults = Env._settle_internal.__kwdefaults__
    assert defaults
    defaults["idle"] = 0.001


def take_turns(preview: Preview) -> asyncio.Lock:
    """Make the browser's actions wait for the returned lock, rather than fail while it is held."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with turn:
            # The preview drops a press on anything but its latest frame. Discord delivers it.
            revision = preview._get_page(context_id).revision
            return await act(context_id, {**body, "published_revision": revision})

    preview._action = act_in_turn  # type: ignore[method-assign]
    return turn


def is_closed(preview: Preview) -> bool:
    """True from the moment the page ends the session, when `wait_closed` is still waiting."""
    return preview._close_task is not None
