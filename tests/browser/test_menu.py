"""The one navigation."""

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import DESKTOP, against_computer, resize, with_friend


async def test_the_menu_warns_of_a_running_clock_leads_on_by_keyboard_and_marks_the_page(site, visit):
    page, _ = await with_friend(site, visit, {"clock": 60}, reduced_motion="reduce")
    await page.press(action("menu"), "Enter")
    await expect(page.get_by_role("dialog", name="Menu")).to_contain_text("your clock runs on")
    assert await violations(page) == []
    assert await illegible(page) == []

    await page.press(".menu [href='/leaderboard']", "Enter")
    await expect(page.get_by_role("heading", name="Leaderboard")).to_be_focused()
    entries = await page.evaluate("history.length")
    await page.click(action("menu"))
    await expect(page.locator(".leaving")).to_have_count(0)
    await page.click(".menu [aria-current=page][href='/leaderboard']")
    await expect(page.locator(action("menu"))).to_be_focused()
    assert await page.evaluate("history.length") == entries
    await resize(page, DESKTOP)
    await expect(page.locator(".bar [aria-current=page]:visible")).to_have_text("Leaderboard")


@pytest.mark.thorough
async def test_every_entry_opens_a_screen_that_has_the_menu(visit):
    page = await visit("/seek")
    await page.wait_for_selector(action("play-meanwhile"))
    await page.click(action("menu"))
    await expect(page.locator(".leaving")).to_contain_text("the search for an opponent stops")
    paths = await page.eval_on_selector_all(".menu a", "(all) => all.map((link) => link.pathname)")
    await page.keyboard.press("Escape")
    for path in paths:
        screen = await page.query_selector("#screen")
        await from_menu(page, path)
        await screen.wait_for_element_state("hidden")
        await page.wait_for_selector("#screen main")
        await expect(page.locator(action("menu"))).to_be_in_viewport(ratio=1)
    await from_menu(page, "set-up")
    await expect(page.locator("dialog h2")).to_have_text("Set up a table")


@pytest.mark.thorough
async def test_the_menu_and_settings_open_offline_once_the_spares_have_come(site, visit):
    page = await against_computer(site, visit)
    arrived = set()
    page.on("requestfinished", lambda request: arrived.add(request.url.split("/", 5)[-1]))
    await page.clock.fast_forward("00:16")
    spares = {"screens/menu.js", "screens/settings.js", "styles/menu.css", "words/en/menu.js"}
    await eventually(lambda: spares <= arrived)
    await page.context.set_offline(True)
    await from_menu(page, "settings")
    await expect(page.locator("dialog h2")).to_have_text("Settings")
