"""How the page starts, what it says when it cannot, and what a tab does over a deploy."""

import re
import shutil
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from fifteentwo.web.routes import pages
from fifteentwo.web.routes.versions import ClientFolder, Version
from tests.support.browsing import action, from_menu, next_step
from tests.support.clock import eventually
from tests.support.pages import SET_HIDDEN, against_computer, follow_link, my_cards, resign, run_clock_until

CLIENT = Path(__file__).parents[2] / "client"
CONNECTIONS = 6  # that a browser opens to a host, so the files that come in each round trip


def said_at_start(page):
    return page.locator("#start p:visible")


async def version_of(page):
    return await page.get_attribute("html", "data-files")


async def test_the_first_response_paints_and_names_all_that_play_needs(visit):
    held, is_holding = [], True

    async def hold(route):
        held.append(route) if is_holding else await route.abort()

    page = await visit("/key")
    await page.route("**/static/**", hold)
    await page.goto("/?lang=fr", wait_until="commit")
    await expect(page.get_by_role("heading", name="Fifteen Two")).to_be_visible()
    await expect(page.locator("body")).to_have_css("background-color", "rgb(11, 47, 38)")
    await expect(said_at_start(page)).to_have_count(0)

    named = await page.eval_on_selector_all("[rel$=preload]", "(all) => all.map((link) => link.href)")
    later = tuple((await page.get_attribute("html", "data-later")).split())
    assert len(named) - len(later) <= 3 * CONNECTIONS
    await eventually(lambda: set(named) <= {route.request.url for route in held})
    is_holding = False
    for route in held:
        if not route.request.url.endswith(later):
            await route.continue_()
    await expect(page.locator(action("play-computer"))).to_contain_text("Jouer")
    for route in held:
        if route.request.url.endswith(later):
            await route.continue_()
    await expect(page.locator(".hero [role=img]")).to_have_attribute("aria-label", re.compile("cinq|29"))


async def test_a_browser_that_cannot_play_is_told_so(site, browser):
    def without_nesting(context):
        # A rule that a browser cannot parse is dropped.
        return context.add_init_script("CSSStyleDeclaration.prototype.getPropertyValue = () => ''")

    for make_old in (
        lambda context: context.add_init_script("delete window.OffscreenCanvas"),
        without_nesting,
        lambda context: context.route(
            "**/app/dom.js", lambda route: route.fulfill(body="a ?! b", content_type="text/javascript")
        ),
    ):
        async with await browser.new_context(locale="ro") as context:
            await make_old(context)
            await (page := await context.new_page()).goto(site.url)
            await expect(said_at_start(page)).to_have_text([re.compile("ai nevoie de .* Safari.16.5")])

    async with await browser.new_page(java_script_enabled=False) as page:
        await page.goto(site.url)
        languages = len(list((CLIENT / "words").glob("*/common.js")))
        await expect(said_at_start(page)).to_contain_text(["JavaScript"] * languages)


async def test_a_page_that_fails_to_load_says_why_and_tries_again_at_the_same_address(site, visit):
    page = await visit(
        "/nonsense",
        stored={"lang": "fr"},
        prepare=lambda page: page.route("**/app/dom.js", lambda route: route.abort()),
    )
    await expect(said_at_start(page)).to_contain_text(["n’a pas pu être chargée"])
    await page.unroute_all()
    await page.evaluate("location.hash = 'kept'")
    await page.get_by_role("button", name="Réessayer").click()
    await expect(page.get_by_role("heading", name="Cette page n’existe pas")).to_be_visible()
    await expect(page).to_have_url(re.compile("/nonsense#kept$"))
    await follow_link(page, "/t/")
    await page.get_by_role("link", name="Aller à l’accueil").click()
    await expect(page.locator(action("play-computer"))).to_be_visible()

    async def proxy(route):
        path = urlsplit(route.request.url).path
        if path.startswith("/crib/"):
            await route.fulfill(response=await route.fetch(url=site.url + path.removeprefix("/crib")))
        else:
            await route.fulfill(status=404, content_type="text/html")

    await page.route("**/*", proxy)
    await page.goto("/crib/")
    await expect(said_at_start(page)).to_contain_text(["à la racine"])


async def test_a_result_that_comes_before_its_panel_is_shown_and_told_once_that_has_come(site, visit):
    page = await against_computer(site, visit)
    await page.route("**/result.css", lambda route: route.abort(), times=1)
    await page.route("**/result.js", lambda route: route.abort())  # as a browser that remembers the failure
    await resign(page)
    await run_clock_until(page, "[data-result]", step_ms=1000)
    await expect(page.locator(".result")).to_have_css("display", "grid")
    await expect(page.get_by_role("log")).to_contain_text("You resigned.")


@pytest.fixture
def next_version(tmp_path):
    shutil.copytree(CLIENT, tmp_path / "next")
    (tmp_path / "next" / "new.js").touch()
    return ClientFolder(tmp_path / "next")


async def test_an_old_tab_plays_on_and_reloads_between_screens(site, visit, next_version, monkeypatch):
    page = await against_computer(site, visit)
    old = await version_of(page)
    arriving = set()
    page.on("request", lambda request: arriving.add(request))
    page.on("requestfinished", lambda request: arriving.discard(request))
    async with page.expect_request_finished(lambda request: request.url.endswith("result.css")):
        await page.clock.fast_forward("01:00")
    await eventually(lambda: not arriving)
    monkeypatch.setattr(pages, "CLIENT", next_version)

    async with page.expect_request_finished(lambda request: request.url.endswith("/static/version")):
        await page.evaluate(SET_HIDDEN, False)
    await page.click(action("hint"))
    await page.wait_for_selector("[data-hint]")
    await resign(page)
    await page.wait_for_selector("[data-fairness]")
    assert await version_of(page) == old

    async with page.expect_event("load"):
        await page.click(action("rematch"))
    assert await next_step(page) == "discard"
    assert await version_of(page) == f"/static/{next_version.read().name}"


async def test_an_old_tab_that_lacks_a_file_asks_before_it_reloads(site, visit, next_version, monkeypatch):
    page = await against_computer(site, visit)
    hand, deployed = await my_cards(page), pages.CLIENT
    await from_menu(page, "settings")
    monkeypatch.setattr(pages, "CLIENT", next_version)
    await page.get_by_label("Français").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The site has been updated")
    await page.click(action("reload"))
    await expect(page.locator(".prompt")).to_contain_text("Choisissez deux cartes")
    assert await my_cards(page) == hand

    monkeypatch.setattr(pages, "CLIENT", deployed)  # A screen that it lacks needs no asking.
    async with page.expect_event("load"):
        await follow_link(page, "/discard#kept")
    await expect(page.locator(".page")).to_be_visible()
    assert page.url.endswith("#kept")


@pytest.mark.parametrize("is_young", [True, False])
async def test_an_old_tab_reloads_for_a_file_that_its_table_needs(visit, next_version, monkeypatch, is_young):
    page = await visit()
    await page.wait_for_selector(action("invite"))
    await page.evaluate("(files) => import(`${files}/screens/live/open.js`)", await version_of(page))
    await page.evaluate("(files) => import(`${files}/words/en/table.js`)", await version_of(page))
    await page.wait_for_selector(".hero [aria-label]")
    if not is_young:
        await page.evaluate("() => { performance.now = () => 60_000 }")
    monkeypatch.setattr(pages, "CLIENT", next_version)
    await page.click(action("invite"))
    if is_young:
        await expect(page.get_by_role("dialog")).to_contain_text("The site has been updated")
        await page.keyboard.press("Escape")
    await expect(page.locator("#invitation")).to_be_visible()


class Balancer:
    """Two processes behind one address, which take requests by turns."""

    last_read = Version({})

    def __init__(self, *folders):
        self._turns = cycle([folder.read() for folder in folders])

    def read(self):
        return next(self._turns)


async def test_a_page_loads_whole_and_once_while_two_versions_run(site, visit, next_version, monkeypatch):
    monkeypatch.setattr(pages, "CLIENT", Balancer(pages.CLIENT, next_version))
    requests = []

    async def listen(page):
        page.on("request", lambda request: requests.append(request))

    page = await against_computer(site, visit, prepare=listen)
    assert [request.resource_type for request in requests].count("document") == 1
    scripts = [urlsplit(request.url) for request in requests if request.resource_type == "script"]
    assert {script.path.split("/")[2] for script in scripts} == {(await version_of(page)).split("/")[2]}
    assert any(script.query for script in scripts)
