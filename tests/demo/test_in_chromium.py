"""The page at phone width, used with a real pointer."""

import os
import re

import pytest
from playwright.async_api import expect

from tools.screenshots import chromium

expect.set_options(timeout=30_000)


@pytest.fixture
async def page(address):
    if chromium.PATH is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(chromium.MISSING)
    async with chromium.launch() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": 760})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(address)
        await expect(message(page, "What to try")).to_be_visible()
        yield page
    assert not errors


def message(page, text):
    return page.get_by_role("listitem").filter(has_text=text).last


def button(on, label):
    return on.get_by_role("button", name=label).last


async def send(page, text):
    await page.get_by_role("textbox", name="Message").fill(text)
    await expect(button(page, "Send")).to_be_in_viewport(ratio=1)
    await button(page, "Send").click()


async def test_two_seats_play_classic_war_and_no_click_is_lost(page):
    await send(page, "<img src=x> [a site](https://elsewhere.example)")
    await expect(message(page, "<img src=x> a site").locator("img, a")).to_have_count(0)
    await send(page, "/war challenge @Bob")
    board = message(page, "used /war challenge")
    await expect(button(board, "Accept")).to_be_in_viewport()
    countdown = board.locator("article time")
    await expect(countdown).not_to_have_text(await countdown.text_content())

    await button(board, "Accept").click()
    await expect(message(page, "Only you can see this")).to_be_in_viewport()
    await button(page.get_by_label("Play as"), "Bob").click()
    await expect(message(page, "Only you can see this")).to_have_count(0)
    await button(board, "Accept").click()
    await button(board, "Auto Play").click()
    await expect(button(board, "Skip to end")).to_be_in_viewport(ratio=1)
    await button(board, "Skip to end").click(delay=1500)
    await expect(board).to_contain_text("once Alice agrees")
    await button(page.get_by_label("Play as"), "Alice").click()
    await expect(message(page, "Only you can see this")).to_have_count(1)
    await button(board, "Skip to end").click()
    await expect(board).to_contain_text(re.compile("(Alice|Bob) wins|Draw"))
