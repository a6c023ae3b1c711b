"""The system's Chromium, so that Playwright has no browser to download."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playwright.async_api import Browser, async_playwright

PATH = shutil.which("chromium") or shutil.which("chromium-browser")
MISSING = "There is no chromium on PATH. On Debian, run: apt install chromium"

_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


@asynccontextmanager
async def launch() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=PATH, args=_OFFLINE) as browser,
    ):
        yield browser
