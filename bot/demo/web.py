"""Serves the page to this computer alone, and keeps it in step with the club over a socket."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from simcord import BackendError, SetupError

from bot.demo import internals
from bot.demo.club import Club
from bot.demo.shapes import Action, Click

_PAGE = Path(__file__).with_name("page")
_CLUB = web.AppKey("club", Club)
_POLICY = "default-src 'self'; frame-ancestors 'none'; form-action 'none'"
_LOOK_SECONDS = 0.1
_actions = msgspec.json.Decoder[Action](Action)


@asynccontextmanager
async def serve(club: Club) -> AsyncIterator[str]:
    """Gives the page's address."""
    app = web.Application(middlewares=[_own_page_only])
    app[_CLUB] = club
    app.router.add_get("/", _index)
    app.router.add_get("/seats/{seat:[01]}", _sit)
    app.router.add_get("/attachments/{path:.+}", _picture)
    app.router.add_static("/fonts", internals.FONTS)
    app.router.add_static("/", _PAGE)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield "http://{}:{}/".format(*runner.addresses[0])
    finally:
        await runner.cleanup()


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can open a socket to this port, or point a name of its own at it."""
    own = f"http://{request.host}"
    is_local = request.url.host in ("127.0.0.1", "localhost")
    if not is_local or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(_PAGE / "index.html", headers={"Content-Security-Policy": _POLICY})


async def _picture(request: web.Request) -> web.Response:
    if (body := internals.upload(request.app[_CLUB].env, request.path)) is None:
        raise web.HTTPNotFound
    return web.Response(body=body, content_type=mimetypes.guess_type(request.path)[0])


async def _sit(request: web.Request) -> web.WebSocketResponse:
    """Actions come in, and the seat's whole view goes out whenever it changes."""
    club = request.app[_CLUB]
    seat_id = club.seat_ids[int(request.match_info["seat"])]
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    await club.opened.wait()
    shown = None

    async def show() -> None:
        nonlocal shown
        if (view := club.view(seat_id)) != shown:
            shown = view
            await _send(socket, {"view": view})

    async def keep_showing() -> None:
        while True:
            await show()
            await asyncio.sleep(_LOOK_SECONDS)

    showing = asyncio.create_task(keep_showing())
    try:
        async for frame in socket:
            if frame.type is WSMsgType.TEXT:
                if failure := await _attempt(club, seat_id, frame.data):
                    await _send(socket, {"failure": failure})
                await show()
    finally:
        showing.cancel()
    return socket


async def _attempt(club: Club, seat_id: str, sent: str) -> str | None:
    """Says what went wrong, if anything did."""
    action = None
    try:
        await club.do(seat_id, action := _actions.decode(sent))
    except (SetupError, BackendError, LookupError, ValueError) as error:
        if isinstance(action, Click):
            return "That press came too late: the message has changed."
        return f"Discord would refuse that: {error}"
    return None


async def _send(socket: web.WebSocketResponse, news: object) -> None:
    with suppress(ConnectionError):  # the tab was closed
        await socket.send_str(msgspec.json.encode(news).decode())
