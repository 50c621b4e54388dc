"""What an earlier release left in a browser: its storage, or its page still open over a deploy."""

import asyncio
import gzip
import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.support.browsing import action, next_step, play_until
from tests.support.pages import against_computer, hand_over, my_cards, with_friend
from tests.support.released import unpack_release

RELEASES = sorted((Path(__file__).parents[1] / "releases").glob("[0-9]*"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
class TestStorage:
    @pytest.fixture
    def database_url(self, release, tmp_path):
        (file := tmp_path / "released.db").write_bytes(
            gzip.decompress((release / "sqlite.db.gz").read_bytes())
        )
        return f"sqlite:///{file}"

    async def test_a_releases_storage_keeps_its_settings_and_its_seat(self, visit, release):
        stored = json.loads(json.loads((release / "browser.json").read_text("utf-8"))["fifteentwo"])
        page = await visit(stored=stored)
        await expect(page.locator(action("invite"))).to_contain_text("Zoë")
        await expect(page.locator(action("play-computer"))).to_contain_text("Novice")
        await page.get_by_role("link", name="Contre Novice").click()
        await expect(page.locator("[data-card]:enabled")).to_have_count(6)
        now = json.loads(await page.evaluate("localStorage.fifteentwo"))
        assert all(now[field] == stored[field] for field in stored.keys() - {"seats"})


async def test_storage_from_a_newer_version_is_left_alone_and_the_page_plays_without_it(visit):
    newer = {"version": 2, "lang": "fr", "player": {"key": "abc"}}
    page = await visit(stored=newer)
    await expect(page.get_by_role("alert")).to_contain_text("from a newer version")
    await page.click(action("play-computer"))
    assert await next_step(page) == "discard"
    assert await page.evaluate("localStorage.fifteentwo") == json.dumps(newer)


@pytest.fixture(scope="session")
def released_client(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release")) / "client"


@pytest.fixture
def before_deploy(released_client):
    """For `visit`: serves the released page, until the test calls `page.unroute_all`."""

    def serve(route):
        path = urlsplit(route.request.url).path
        name = path.removeprefix("/static/") if path.startswith("/static/") else "index.html"
        return route.fulfill(path=released_client / name)

    async def prepare(page):
        # A page that came from no address may not otherwise open a socket to loopback.
        await page.context.grant_permissions(["local-network-access"])
        await page.route(re.compile(r"/static/|\?speed="), serve)

    return prepare


async def test_a_released_table_gets_its_hint_after_a_deploy_and_reloads_for_a_language(
    site, visit, before_deploy
):
    page = await against_computer(site, visit, prepare=before_deploy)
    hand = await my_cards(page)
    await page.unroute_all()
    await page.click(action("hint"))
    await expect(page.locator(".prompt p")).to_have_text(
        re.compile(r"Throw \S+\s\S+\. Compared with .*, it ")
    )

    await page.click(action("settings"))
    async with page.expect_event("load"):
        await page.get_by_label("Français").click()
    await expect(page.locator(".prompt")).to_contain_text("Choisissez deux cartes")
    assert await my_cards(page) == hand


@pytest.mark.parametrize("clock", [30, 86_400])
async def test_a_released_page_plays_on_from_a_time_out_to_the_end(site, visit, before_deploy, clock):
    site.clock.advance(61)
    page, friend = await with_friend(site, visit, {"clock": clock, "target": 61}, prepare=before_deploy)
    await hand_over(friend)
    await site.clock.run_until(friend.frame("events"), step_s=clock / 6)
    await expect(page.locator("[data-card]")).to_have_count(4)

    await asyncio.gather(friend.play(), play_until(page))
    await expect(page.locator(".fairness")).to_have_attribute("data-fairness", "fair")


async def test_a_released_page_reloads_for_a_screen_that_it_lacks(
    site, visit, before_deploy, released_client
):
    page = await visit("/record", prepare=before_deploy)
    await page.wait_for_selector(".key")
    await page.unroute_all()
    async with page.expect_event("load"):
        await page.click(".brand")
    await expect(page.locator(action("play-computer"))).to_be_visible()
    await expect(page.get_by_role("alert")).to_be_empty()

    # It reloads only because the download fails. A new module at an old address would run among old ones.
    screens = re.findall(r'import\("\./(.+?)"\)', (released_client / "main.js").read_text("utf-8"))
    assert {(await site.http.get(f"/static/{path}")).status_code for path in screens} == {404}
    for path in ("words/en.js", "words/ro.js"):
        assert "location.reload()" in (await site.http.get(f"/static/{path}")).text
