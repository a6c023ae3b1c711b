"""Every reach into simcord's private parts. Check each when its pinned version changes."""

import asyncio
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aiohttp import web
from simcord import Env, Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

_STYLE = Path(__file__).with_name("preview.css").read_text(encoding="utf-8")
_serve = PreviewServer._static


def tune() -> None:
    # simcord looks every 50 ms to see whether the bot is done, which each clock tick would pay.
    defaults = Env._settle_internal.__kwdefaults__
    assert defaults
    defaults["idle"] = 0.001
    # Discord draws mentions and small print in an embed, where the preview leaves them raw.
    _FIELD_POLICIES["embed_description"].update(mentions=True, subtext=True)
    PreviewServer._static = _serve_restyled  # type: ignore[method-assign]


async def _serve_restyled(self: PreviewServer, request: web.Request) -> web.Response:
    response: web.Response = await _serve(self, request)
    if request.path == "/preview.css":
        response.text = f"{response.text}\n{_STYLE}"
    return response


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
