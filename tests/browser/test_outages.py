"""What could not be fetched, as during a deploy, is said, and can be had once the server is back."""

import pytest
from playwright.async_api import expect

from tests.support.browsing import action

UNREACHABLE = "The server cannot be reached"


async def test_a_screen_that_failed_to_download_opens_at_the_next_try(visit):
    page = await visit(prepare=lambda page: page.route("**/live/open.js", lambda route: route.abort()))
    await page.wait_for_selector("a[href='/tv']")
    await page.context.set_offline(True)
    await page.click("a[href='/tv']")
    await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)
    await page.context.set_offline(False)
    await page.unroute_all()
    await page.click("a[href='/tv']")
    await expect(page.locator(".plate")).to_have_count(2)


async def test_a_screen_that_never_downloads_is_reloaded_once(visit):
    page = await visit(prepare=lambda page: page.route("**/live/open.js", lambda route: route.abort()))
    async with page.expect_event("load"):
        await page.click("a[href='/tv']")
    await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)


@pytest.mark.parametrize(("path", "answer"), [("/t/nowhere", "There is no such table."), ("/tv", "Expert 1")])
async def test_a_table_that_cannot_be_asked_for_says_so_until_it_can(visit, path, answer):
    async def prepare(page):
        await page.clock.install()
        await page.route("**/api/**", lambda route: route.abort())

    page = await visit(path, prepare=prepare)
    await expect(page.get_by_role("main")).to_contain_text(UNREACHABLE)
    await page.click(action("help"))
    async with page.expect_event("requestfailed"):
        await page.clock.run_for("00:03")
    await expect(page.locator("dialog")).to_be_visible()
    await page.unroute_all()
    await page.clock.run_for("00:03")
    await expect(page.locator("body")).to_contain_text(answer)


async def test_a_language_that_failed_to_download_comes_at_the_next_try(visit):
    page = await visit()
    await page.click(action("settings"))
    await page.route("**/words/fr/home.js", lambda route: route.abort(), times=1)
    await page.check("dialog input[value=fr]")
    await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)
    await page.check("dialog input[value=en]")
    await page.check("dialog input[value=fr]")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")


async def test_the_page_starts_though_its_words_fail_to_download_at_first(visit):
    page = await visit(prepare=lambda page: page.route("**/words/**", lambda route: route.abort(), times=1))
    await expect(page.locator(action("play-computer"))).to_be_visible()
