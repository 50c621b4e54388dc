"""Notifications, from a press to a tap. See tests/support/push_browser.py for what is real."""

import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

from fifteentwo.web.routes import pages
from fifteentwo.web.routes.versions import ClientFolder
from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu, next_step, take_step
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import HOME_NETWORK_NAME, KEY, SET_HIDDEN, Network, table_of, with_my_key
from tests.support.push_browser import PushBrowser
from tests.support.servers import serving

CLIENT = Path(__file__).parents[2] / "client"
PEOPLE, SLOW = ("human", "human"), {"clock": 86_400}
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
TAKE_KEY = """(player) => {
  localStorage.fifteentwo = JSON.stringify({ ...JSON.parse(localStorage.fifteentwo), player });
}"""
AS_IPHONE = """delete window.Notification;
navigator.standalone = false;
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 })"""


@pytest.fixture
async def site(database_url, service):
    async with serving(database_url, push_hosts=(service.host,)) as site:
        yield site


async def server_holds(site, *subscriptions):
    """Waits until it has just these, each as its inbox and its language."""

    async def is_so():
        rows = await site.services.store.fetch("SELECT endpoint, language FROM subscriptions")
        return list(map(tuple, rows)) == [(inbox.endpoint, language) for inbox, language in subscriptions]

    await eventually(is_so)


async def test_a_hidden_page_is_told_of_its_game_and_a_tap_opens_the_table(site, visit, service):
    table = (await site.open(PEOPLE, player=KEY, rules=SLOW))["table"]
    browser, network = PushBrowser(service), Network()

    async def prepare(page):
        await browser.attach(page)
        await network.attach(page)

    page = await with_my_key(visit, f"/t/{table}", prepare=prepare)
    await expect(page.locator(".push-offer")).to_contain_text("someone joins, and when it is your turn")
    assert await page.evaluate(WORKERS) == 0
    await page.dblclick(action("push-on"))
    await expect(page.locator("#toast")).to_contain_text("Notifications are on")
    await expect(page.locator(".push-offer")).to_have_count(0)
    [inbox] = browser.inboxes

    await page.evaluate(SET_HIDDEN, True)
    await eventually(lambda: {"type": "away", "away": True} in network.sent)
    friend = await site.sit(await site.join(table, name="Ada"))
    shown = await browser.deliver((await site.clock.run_until(inbox.next())).message)
    assert (shown["title"], shown["tag"], shown["badge"]) == ("Ada has joined your table", table, 1)
    await page.evaluate("cleared.length = 0")
    await page.evaluate(SET_HIDDEN, False)
    await eventually(lambda: page.evaluate("(table) => cleared.includes(table)", table))

    await friend.play(until="discard")
    await page.click("a.brand")
    await page.click(action("play-computer"))
    await next_step(page)
    other_game = table_of(page)
    assert (await browser.tap(), table_of(page)) == (f"/t/{table}", other_game)  # in a new window
    await page.click("a.brand")
    await page.wait_for_selector(action("play-computer"))
    assert await browser.tap() is None
    await page.wait_for_url(f"**/t/{table}")


async def test_they_stop_offline_and_last_through_a_410_a_deploy_and_a_new_key(
    site, visit, service, tmp_path, monkeypatch
):
    browser = PushBrowser(service)
    page = await with_my_key(visit, "/key", prepare=browser.attach)
    box = page.locator("#push")
    await from_menu(page, "settings")
    await box.check()
    await eventually(lambda: browser.inboxes)
    await page.get_by_label("Română").click()
    await server_holds(site, (first := browser.inboxes[0], "ro"))

    first.answers.append(410)
    await site.join((await site.open(PEOPLE, player=KEY))["table"])
    await site.clock.run_until(server_holds(site))
    shutil.copytree(CLIENT, tmp_path / "next")
    (tmp_path / "next" / "new.js").touch()
    monkeypatch.setattr(pages, "CLIENT", deployed := ClientFolder(tmp_path / "next"))
    await page.reload()
    assert await page.get_attribute("html", "data-files") == f"/static/{deployed.read().name}"
    assert await page.evaluate("navigator.serviceWorker.controller.state") == "activated"
    assert await page.evaluate("caches.keys()") == []
    await eventually(lambda: browser.inboxes[1:])
    await server_holds(site, (second := browser.inboxes[1], "ro"))

    await from_menu(page, "settings")
    await page.context.set_offline(True)
    await box.uncheck()
    await eventually(lambda: page.evaluate(f"{WORKERS}.then((count) => !count)"))
    await box.click()
    await expect(page.locator("#push-about")).to_contain_text("conexiunea")
    await expect(box).not_to_be_checked()
    await server_holds(site, (second, "ro"))
    await page.context.set_offline(False)
    await server_holds(site)
    await box.check()
    await eventually(lambda: browser.inboxes[2:])
    await server_holds(site, (browser.inboxes[2], "ro"))

    other_tab = await page.context.new_page()
    await other_tab.goto("/static/icons/icon.svg")
    await other_tab.evaluate(TAKE_KEY, KEY[::-1])
    await eventually(lambda: browser.inboxes[3:])
    await server_holds(site, (last := browser.inboxes[3], "ro"))
    await site.join(table := (await site.open(PEOPLE, player=KEY[::-1]))["table"])
    assert (await site.clock.run_until(last.next())).message["tag"] == table


@pytest.mark.thorough
async def test_the_offer_waits_for_my_move_says_what_went_wrong_and_takes_a_no(site, visit, service):
    table = (await site.open(PEOPLE, player=KEY, rules=SLOW))["table"]
    friend = await site.sit(await site.join(table, name="Ada"))
    await friend.send(**friend.move_for(await friend.play(until="shuffle")))
    page = await with_my_key(visit, f"/t/{table}", prepare=PushBrowser(service).attach)
    offer = page.locator(".push-offer")
    assert await next_step(page) == "discard"
    await from_menu(page, "settings")
    await page.wait_for_selector("#push")
    assert await illegible(page) + await violations(page) == []
    await page.keyboard.press("Escape")
    await expect(offer).to_have_count(0)
    await take_step(page, "discard", quickly=True)
    await expect(offer).to_contain_text("Be told when it is your turn?")
    assert await illegible(page) + await violations(page) == []

    unknown = {**service.browser().subscription, "endpoint": "https://127.0.0.1:1/push"}
    await page.evaluate("(unknown) => { window.subscribeAtStandIn = () => unknown }", unknown)
    for answer, reason in [("granted", "does not know this browser’s"), ("denied", "are blocked")]:
        await page.evaluate("(answer) => localStorage.answer = answer", answer)
        await page.click(action("push-on"))
        await expect(page.get_by_role("dialog")).to_contain_text(reason)
        await page.keyboard.press("Escape")
    assert await page.evaluate(WORKERS) == 0
    await expect(offer).to_contain_text("cannot be notified")
    await page.click(action("push-decline"))
    await page.reload()
    await from_menu(page, "settings")
    await expect(page.locator("#push")).to_be_disabled()
    await expect(offer).to_have_count(0)


@pytest.mark.thorough
async def test_plain_http_and_an_iphones_browser_are_told_why_not(site, visit):
    path = f"/t/{(await site.open(PEOPLE, player=KEY))['table']}"
    page = await with_my_key(visit, path, origin=site.url.replace("127.0.0.1", HOME_NETWORK_NAME))
    await page.click(action("push-why"))
    await expect(page.get_by_role("dialog")).to_contain_text("plain http")

    await page.add_init_script(AS_IPHONE)
    await page.goto(site.url + path)
    await expect(page.locator(".push-offer p")).to_have_text("Be told when someone joins?")
    await page.click(action("push-why"))
    await expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    await page.get_by_role("link", name="Show my key").click()
    await page.wait_for_url("**/key")
