"""The page at phone width, used with a real pointer."""

import os
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tools.screenshots import chromium

pytestmark = pytest.mark.asyncio(loop_scope="module")  # so that one browser serves all

expect.set_options(timeout=30_000)
KEY = re.compile(r"^(10|[2-9JQKA])\b")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if chromium.PATH is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(chromium.MISSING)
    async with chromium.launch() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, address):
    errors = []
    async with await browser.new_page(viewport={"width": 390, "height": 760}) as page:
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


async def play_open_war(page):
    """Opens the hand, and taps its lowest key until the game is over."""
    await button(page, "Pick a card").click()
    hand = message(page, "Only you can see this")
    key = hand.get_by_role("button", name=KEY, disabled=False).first
    review = button(hand, "Review")
    await expect(key).to_be_in_viewport()
    while await key.is_visible():
        custom_id = await key.get_attribute("data-control")
        await key.click()
        await expect(hand.locator(f"[data-control='{custom_id}']:enabled")).to_have_count(0)
        await expect(key.or_(review)).to_be_visible()
    return hand


async def test_a_keypad_game_from_the_guide_to_its_review(page):
    await button(page, "/war challenge @Chen").click()
    await page.get_by_label("rounds").fill("3")
    await button(page, "Send").click()
    hand = await play_open_war(page)
    await expect(hand).to_contain_text(re.compile(r"(Alice|Chen \(sim\)) wins|Draw"))

    await button(hand, "Review").click()
    chart = message(page, "Your picks").locator("article img")
    await expect(chart).to_be_in_viewport()
    await chart.evaluate("picture => picture.decode()")


async def test_a_tournament_is_played_in_threads_and_ends_with_a_champion(page):
    await send(page, "/war tournament mode:Open rounds:1")
    bracket = message(page, "used /war tournament")
    await button(bracket, "Join").click()
    await expect(bracket).to_contain_text("6 players")
    await button(bracket, "Start").click()

    await page.get_by_role("link", name="You are called").click()
    await button(page, "Ready").click()
    await (await play_open_war(page)).get_by_role("link", name="See the result").click()
    await expect(page.get_by_role("listitem").first.get_by_role("heading")).to_be_in_viewport()

    await page.get_by_role("link", name="# war").click()
    await button(page, "Channels and members").click()
    await button(page, "Skip ahead").click()
    await expect(bracket).to_contain_text("wins the tournament")


async def test_two_seats_play_classic_war_and_no_click_is_lost(page):
    await send(page, "<img src=x> [a site](https://elsewhere.example)")
    await expect(message(page, "<img src=x> a site").locator("img, a")).to_have_count(0)
    await button(page, "Channels and members").click()
    await button(page.get_by_role("navigation"), "Bob").click()
    await button(page, "Challenge to War").click()
    board = message(page, "used Challenge to War")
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
    await button(board, "Skip to end").click(delay=2300)  # a frame comes between down and up
    await expect(board).to_contain_text("once Alice agrees")
    await button(page.get_by_label("Play as"), "Alice").click()
    await expect(message(page, "Only you can see this")).to_have_count(1)
    await button(board, "Skip to end").click()
    await expect(board).to_contain_text(re.compile("(Alice|Bob) wins|Draw"))
