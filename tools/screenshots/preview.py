"""Patches simcord's preview where it differs from Discord. Check when its version changes."""

from pathlib import Path

from aiohttp import web
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

_STYLE = Path(__file__).with_name("preview.css").read_text(encoding="utf-8")
_serve = PreviewServer._static


def restyle() -> None:
    # Discord draws mentions and small print in an embed, where the preview leaves them raw.
    _FIELD_POLICIES["embed_description"].update(mentions=True, subtext=True)
    PreviewServer._static = _serve_restyled


async def _serve_restyled(self: PreviewServer, request: web.Request) -> web.Response:
    response = await _serve(self, request)
    if request.path == "/preview.css":
        response.text = f"{response.text}\n{_STYLE}"
    return response
