"""Reporting, blocking, being forgotten, and the About page."""

import json

import pytest
from playwright.async_api import expect

from fifteentwo.store.queries.reports import KEPT_FOR_DAYS, read_reports
from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import KEY, follow_link, refuse_reviews, with_my_key
from tests.support.push_browser import PushBrowser
from tests.support.rated import deal_rated, key_of, make_profile, play_rated
from tests.support.servers import serving

OTHER, EARLIER = key_of("other"), key_of("earlier")
LONG_HANDLE = "Wholehearted_Wombats"
CONTACT = "host@example.org"
STORAGE = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"


@pytest.fixture
async def site(database_url, service):
    async with serving(database_url, push_hosts=(service.host,), contact=CONTACT) as site:
        await make_profile(site, KEY, "Ada")
        await make_profile(site, OTHER, LONG_HANDLE)
        yield site


async def check_looks(page):
    assert await illegible(page) == []
    assert await violations(page) == []


@pytest.mark.thorough
async def test_a_report_from_a_review_keeps_its_note_until_it_is_sent(site, visit):
    table = await play_rated(site, KEY, OTHER)
    page = await with_my_key(visit, f"/review/{table}", prepare=refuse_reviews)
    problem, note = page.locator("dialog .problem"), page.get_by_label("Note")
    await expect(page.locator(".seated .handle")).to_have_text(["Ada", LONG_HANDLE])
    await expect(page.locator(".plate .handle")).to_have_text(["Ada", LONG_HANDLE])
    await expect(page.locator(action("report"))).to_have_count(1)
    assert await violations(page) == []
    await page.click(action("report"))
    await note.press_sequentially("a s\n<b>")  # The replay has shortcuts among these.
    await page.click(action("send-report"))
    await expect(problem).to_have_text("Choose what is wrong.")
    await page.get_by_label("Cheating").check()
    await page.route("**/api/reports", lambda route: route.abort(), times=1)
    await page.click(action("send-report"))
    await expect(problem).to_contain_text("cannot be reached")
    limited = {"status": 429, "json": {"error": "rate_limited"}}
    await page.route("**/api/reports", lambda route: route.fulfill(**limited), times=1)
    await page.click(action("send-report"))
    await expect(problem).to_contain_text("Try again in five minutes")
    await check_looks(page)

    await page.keyboard.press("Escape")
    await page.click(action("report"))
    await expect(note).to_have_value("a s\n<b>")
    held = []
    await page.route("**/api/reports", lambda route: held.append(route))
    await page.dblclick(action("send-report"))
    await (await eventually(lambda: held))[0].continue_()
    await expect(page.locator("#toast")).to_contain_text("Your report is with the host")
    [report] = await read_reports(site.services.store)
    assert (len(held), report.reason, report.note, report.name) == (1, "cheating", "a s <b>", LONG_HANDLE)

    await site.http.post("/api/my/forget", json={"player": OTHER})
    await follow_link(page, "/record")
    await page.get_by_role("link", name="Against Player 2").click()
    await expect(page.locator(".seated li").last).to_have_text("Player 2No longer here")
    await expect(page.locator(action("report"))).to_have_count(0)


@pytest.mark.thorough
async def test_a_blocked_player_is_listed_in_my_record_and_can_be_unblocked_after_a_rename(site, visit):
    await play_rated(site, KEY, OTHER)
    page = await with_my_key(visit, f"/player/{LONG_HANDLE}")
    await page.click(action("block"))
    await page.click(action("confirm-block"))
    await expect(page.locator("#toast")).to_have_text(f"You have blocked {LONG_HANDLE}.")
    await follow_link(page, "/record")
    await expect(page.locator(".handle")).to_have_text(["Ada", LONG_HANDLE, LONG_HANDLE])
    await expect(page.locator(".games small")).to_contain_text("Rated")
    await check_looks(page)

    await make_profile(site, OTHER, "Bea")
    await page.click(action("unblock"))
    await page.click(action("confirm-unblock"))
    await expect(page.locator("dialog .problem")).to_contain_text("Nobody has this handle now")
    await page.click(action("cancel"))
    await page.get_by_label("Unblock: Bea").click()
    await page.click(action("confirm-unblock"))
    await expect(page.locator(".blocks h2")).to_be_focused()
    assert (await site.http.post("/api/my/blocks", json={"player": KEY})).json()["blocked"] == []


async def test_forget_me_survives_a_lost_answer_and_leaves_nothing_in_any_tab(site, visit, service):
    finished = await play_rated(site, KEY, OTHER)
    _, opponent = await deal_rated(site, [KEY, OTHER])
    stored = {"player": KEY, "name": "Lovelace", "fourColours": True, "formerPlayers": [EARLIER]}
    page = await visit("/record", stored=stored, prepare=PushBrowser(service).attach)
    await from_menu(page, "settings")
    await page.check("#push")
    await eventually(lambda: site.services.store.fetch("SELECT 1 FROM subscriptions"))
    await page.keyboard.press("Escape")

    await page.click(action("forget-me"))
    await page.route("**/api/my/forget", lambda route: route.abort(), times=1)
    await page.click(action("confirm-forget-me"))
    await expect(page.locator("dialog .problem")).to_contain_text("Your key is kept")
    await check_looks(page)
    await page.keyboard.press("Escape")

    await page.click(action("forget-me"))
    held = []
    await page.route("**/api/my/records", lambda route: held.append(route))
    await page.click(action("download-first"))
    await page.click(action("confirm-forget-me"))
    await (await eventually(lambda: held))[0].abort()
    await page.unroute("**/api/my/records")
    await expect(page.locator("dialog footer .problem")).to_contain_text("nothing has been deleted")
    await expect(page.locator(".offer-download .problem")).to_contain_text("cannot be reached")
    await check_looks(page)  # It changes language faster than a second tab would follow.
    tab = await page.context.new_page()
    await tab.goto(f"/t/{opponent.table}")
    await tab.wait_for_selector("[data-card]")
    async with page.expect_download() as download:
        await page.click(action("download-first"))
    [record] = (await (await download.value).path()).read_text().splitlines()
    assert json.loads(record) == await site.record(finished)
    await expect(page.locator("dialog")).not_to_contain_text("failed")

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/api/my/forget", lose_answer, times=1)
    await page.click(action("confirm-forget-me"))
    await expect(page.locator("dialog .problem")).to_contain_text("Your key is kept")
    assert (await opponent.event("game_won"))["reason"] == "resigned"
    assert KEY in await page.evaluate(STORAGE)
    await page.click(action("download-first"))
    await expect(page.locator(".offer-download")).to_contain_text("the file is empty")

    await page.click(action("confirm-forget-me"))
    await expect(page.locator(".forgotten h2")).to_have_text("You have been forgotten")
    await expect(page.locator(".standing, .games, dialog")).to_have_count(0)
    await expect(tab.locator(".plate .name").first).to_have_text("Player 1")
    await eventually(lambda: page.evaluate("navigator.serviceWorker.getRegistration().then((one) => !one)"))
    for each in (page, tab):
        left = await each.evaluate(STORAGE)
        assert [trace for trace in (KEY, "Lovelace", opponent.table, "endpoint") if trace in left] == []
    kept = json.loads(await page.evaluate("localStorage.fifteentwo"))
    assert (kept["version"], kept["fourColours"], kept["formerPlayers"]) == (1, True, [EARLIER])
    assert not await site.services.store.fetch("SELECT 1 FROM profiles WHERE handle != $1", LONG_HANDLE)


@pytest.mark.thorough
async def test_about_has_the_hosts_figures_and_a_key_with_only_a_handle_is_kept(site, visit):
    page = await with_my_key(visit, "/about")
    await expect(page.get_by_role("link", name=CONTACT)).to_have_attribute("href", f"mailto:{CONTACT}")
    await expect(page.locator(".things")).to_contain_text(f"at most {KEPT_FOR_DAYS} days.")
    await check_looks(page)

    await follow_link(page, f"/key#{OTHER}")
    await expect(page.locator("dialog .handle")).to_have_text(LONG_HANDLE)
    await expect(page.locator("dialog")).to_contain_text("handle, Ada, stays with its present key")
    await page.click(action("adopt-key"))
    assert json.loads(await page.evaluate("localStorage.fifteentwo"))["formerPlayers"] == [KEY]
