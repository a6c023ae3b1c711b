import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE

import pytest

from tools.screenshots import chromium


@pytest.fixture
async def demo(tmp_path):
    """`war-bot demo` as a process of its own, with any files it makes in `tmp_path`."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=PIPE,
        stderr=PIPE,
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    yield process
    if process.returncode is None:
        process.kill()
    _, errors = await process.communicate()
    assert errors.decode() == ""


@pytest.fixture
async def address(demo):
    first_line = await asyncio.wait_for(demo.stdout.readline(), 60)
    return re.search(r"http://127\.0\.0\.1:\S+", first_line.decode()).group()


@pytest.fixture
async def browser():
    if chromium.PATH is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(chromium.MISSING)
    async with chromium.launch() as browser:
        yield browser


@pytest.fixture
async def page(browser, address):
    page = await browser.new_page()
    await page.goto(address)
    return page
