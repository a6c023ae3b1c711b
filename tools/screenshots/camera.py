"""Turns one message into a picture, as simcord's preview draws it."""

from io import BytesIO

from PIL import Image
from playwright.async_api import Page
from simcord import ChannelHandle, Env, MemberActor, ResponseMessage

from tools.screenshots.preview import restyle

PHONE_WIDTH = 390
SCALE = 1.5  # sharp on a dense display, and still small enough to commit


class Camera:
    def __init__(self, page: Page, locale: str) -> None:
        restyle()
        self._page, self._locale = page, locale
        self.shots: dict[str, Image.Image] = {}

    async def shoot(
        self,
        name: str,
        env: Env,
        channel: ChannelHandle,
        viewer: MemberActor,
        message: ResponseMessage,
    ) -> None:
        async with env.preview(
            channel,
            viewers=[viewer],
            display="fixed",
            width=PHONE_WIDTH,
            height=1200,
            locale=self._locale,
        ) as preview:
            await preview.show(message)
            await self._page.goto(preview.url)
            await self._page.wait_for_function("() => window.simcordPreview?.ready")
            png = await self._page.get_by_label("Focused message").screenshot()
            await self._page.goto("about:blank")
        self.shots[name] = Image.open(BytesIO(png)).convert("RGB")
