"""What could not be fetched, as during a deploy, is said, and can be had once the server is back."""

import pytest
from playwright.async_api import expect

from tests.support.browsing import action, from_menu
from tests.support.clock import eventually
from tests.support.pages import against_computer, follow_link, resign, run_clock_until
from tests.support.servers import serving

UNREACHABLE = "The server cannot be reached"


async def test_a_screen_that_failed_to_download_opens_at_the_next_try(visit):
    page = await visit(prepare=lambda page: page.route("**/live/open.js", lambda route: route.abort()))
    await page.click(action("menu"))
    await page.wait_for_selector(".menu")
    await page.context.set_offline(True)
    await page.click(".menu [href='/tv']")
    await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)
    await page.context.set_offline(False)
    await page.unroute_all()
    await from_menu(page, "/tv")
    await expect(page.locator(".plate")).to_have_count(2)


@pytest.mark.thorough
async def test_a_screen_that_never_downloads_is_reloaded_once(visit):
    page = await visit(prepare=lambda page: page.route("**/live/open.js", lambda route: route.abort()))
    async with page.expect_event("load"):
        await from_menu(page, "/tv")
    await expect(page.get_by_role("alert").first).to_contain_text("could not be loaded")


async def test_a_table_that_cannot_be_asked_for_says_so_until_it_can(visit):
    page = await visit()
    await page.wait_for_selector(action("play-computer"))
    for path, answer, destination in [
        ("/t/nowhere", "There is no such table.", "/"),
        ("/tv", "Expert 1", "/tv"),
    ]:
        await page.route("**/api/**", lambda route: route.abort())
        await follow_link(page, path)
        await expect(page.get_by_role("main")).to_contain_text(UNREACHABLE)
        await from_menu(page, "settings")
        async with page.expect_event("requestfailed"):
            await page.clock.run_for("00:03")
        await expect(page.locator("dialog")).to_be_visible()
        await page.unroute_all()
        await run_clock_until(page, f"text={answer}", step_ms=1000)
        await expect(page).to_have_url(destination)


@pytest.mark.thorough
async def test_words_that_failed_to_download_come_at_the_next_try_and_the_last_choice_wins(visit):
    page = await visit(prepare=lambda page: page.route("**/words/**", lambda route: route.abort(), times=1))
    await run_clock_until(page, action("play-computer"), step_ms=1000)

    held = []
    await page.route("**/words/ro/home.js", lambda route: held.append(route))
    # Every try fails, since the page makes one after any save, and Settings saves of its own accord.
    await page.route("**/words/fr/home.js*", lambda route: route.abort())
    await from_menu(page, "settings")
    await page.check("dialog input[value=fr]")
    await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)
    await expect(page.locator("dialog h2")).to_have_text("Settings")  # No part changes until all have come.
    await page.check("dialog input[value=ro]")
    await page.unroute("**/words/fr/home.js*")
    await page.check("dialog input[value=fr]")
    await expect(page.locator("html")).to_have_attribute("lang", "fr")

    await (await eventually(lambda: held))[0].continue_()
    await page.evaluate("""async () => {
      const { files } = document.documentElement.dataset;
      for (const part of ["common", "home", "table"]) await import(`${files}/words/ro/${part}.js`);
      await new Promise((next) => real.setTimeout(next));
    }""")
    assert await page.get_attribute("html", "lang") == "fr"


@pytest.mark.thorough
async def test_help_a_hint_and_the_check_of_the_deals_come_at_the_next_try(site, visit):
    page = await against_computer(site, visit)
    for name, part, sign in [("help", "help", "dialog .steps"), ("hint", "advice", "[data-hint]")]:
        await page.route(f"**/words/en/{part}.js", lambda route: route.abort(), times=1)
        await page.click(action(name))
        await expect(page.locator("#toast")).to_contain_text(UNREACHABLE)
        await page.evaluate("document.querySelector('#toast p').remove()")
        await page.click(action(name))
        await expect(page.locator(sign)).to_be_visible()
        await page.keyboard.press("Escape")
    await page.route("**/fairness.js", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed"):
        await resign(page)
    await run_clock_until(page, "[data-fairness=fair]")


async def test_a_full_server_lets_an_invited_friend_join_and_help_opens_offline(visit, tmp_path):
    async with serving(f"sqlite:///{tmp_path / 'small.db'}", capacity=2) as full:
        host = await full.sit(await full.open(("human", "human"), name="Ada", rules={"target": 61}))
        spectator = await full.watch(host.table)
        page = await visit(f"/t/{host.table}", origin=full.url)
        await expect(page.locator(".join")).to_contain_text("Ada invites you to a game of cribbageTo 61")
        await expect(page.locator(".prompt")).to_contain_text("The server is busy")
        await expect(page.locator(".plate .name")).to_have_text(["", ""])
        await page.click(action("join"))
        assert await spectator.close_code() == 1013
        assert await host.play(until="discard")

        await page.route("**/styles/help.css", lambda route: route.abort())  # It is the last to be asked for.
        async with (
            page.expect_request_finished(lambda request: request.url.endswith("screens/help.js")),
            page.expect_request_finished(lambda request: request.url.endswith("en/help.js")),
        ):
            await page.clock.fast_forward("00:15")
        await page.context.set_offline(True)
        await page.click(action("help"))
        await expect(page.locator("dialog .steps")).to_be_visible()
        await page.close()
