"""Whole games, and each screen, in Firefox and in WebKit. Screenshots are left in the test's folder."""

import pytest
from starlette.datastructures import MutableHeaders
from starlette.responses import Response

from fifteentwo.rules.record import check_record
from fifteentwo.web.app import create_app
from tests.support.browsing import CLICKS, NEXT_STEP, PLAY_UNTIL, action
from tests.support.engines import Firefox, WebKit
from tests.support.nights import Night
from tests.support.pages import DESKTOP, PHONE
from tests.support.rated import key_of
from tests.support.servers import serving

# WebKit's driver reports no errors, and cannot run a script before the page's own.
LISTENER = """window.faults = [];
addEventListener("error", ({ message, target }) => faults.push(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));"""
WAIT_FOR = """(condition) => new Promise((done, fail) => {
  setTimeout(() => fail(new Error(`${faults} ${document.body.innerText}`)), 60000);
  const look = async () => {
    const found = await condition();
    if (found) done(found);
    else requestAnimationFrame(look);
  };
  look();
})"""
# A point where the element is on top, once it has stopped moving. A card may be partly under the next.
POINT_ON = """async (selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  if (!box || JSON.stringify(box) !== JSON.stringify(element.getBoundingClientRect())) return null;
  return [0.5, 0.2]
    .map((part) => [box.left + box.width * part, box.top + box.height / 2])
    .find((point) => element.contains(document.elementFromPoint(...point)));
}"""
# The share of each card in the hand that a canvas has painted paper-white.
PAPER_ON_CARDS = """() => [...document.querySelectorAll("[data-card]")].map((card) => {
  const box = card.getBoundingClientRect();
  const copy = new OffscreenCanvas(box.width, box.height).getContext("2d");
  for (const canvas of document.querySelectorAll("canvas")) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (width && height) copy.drawImage(canvas, left - box.left, top - box.top, width, height);
  }
  const pixels = new Uint32Array(copy.getImageData(0, 0, box.width, box.height).data.buffer);
  return pixels.filter((pixel) => (pixel & 0xc0c0c0) === 0xc0c0c0).length / pixels.length;
})"""

# A native menu opens outside the page, where neither driver can click. It fills a text field too.
CHOOSE = """([selector, value]) => {
  const menu = document.querySelector(selector);
  menu.value = value;
  menu.dispatchEvent(new Event("input", { bubbles: true }));
}"""
IS_HAND_IN_VIEW = """(index) => {
  const felt = document.querySelector(".felt").getBoundingClientRect();
  const hand = document.querySelectorAll(".shown")[index].getBoundingClientRect();
  return hand.top >= felt.top - 1 && hand.bottom <= felt.bottom + 1;
}"""


def with_listener(app):
    """Serves every page with LISTENER as its first script."""

    async def listened_to(scope, receive, send):
        if scope["path"] == "/listener.js":
            return await Response(LISTENER, media_type="text/javascript")(scope, receive, send)
        if scope["type"] != "http" or "text/html" not in MutableHeaders(scope=scope).get("accept", ""):
            return await app(scope, receive, send)

        async def add_listener(message):
            if message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            else:
                message["body"] = message["body"].replace(
                    b"<head>", b'<head><script src="/listener.js"></script>'
                )
            await send(message)

        del MutableHeaders(scope=scope)["accept-encoding"]
        return await app(scope, receive, add_listener)

    return listened_to


class Player:
    def __init__(self, browser, folder):
        self._browser, self._folder = browser, folder

    async def wait_for(self, condition):
        return await self._browser.evaluate(f"() => ({WAIT_FOR})({condition})")

    async def click(self, selector):
        await self._browser.click_at(*await self.wait_for(f"() => ({POINT_ON})({selector!r})"))

    async def resize(self, size):
        await self._browser.resize(size)
        await self.wait_for(f"() => innerWidth === {size['width']} && innerHeight === {size['height']}")

    async def play_by_mouse_until(self, wanted):
        while (step := await self.wait_for(NEXT_STEP)) != wanted:
            for selector in CLICKS[step]:
                await self.click(selector)

    async def look(self, name, selector):
        """Waits for the screen, which must have had no error and must fit the window."""
        await self.wait_for(f"() => ({POINT_ON})({selector!r})")
        (self._folder / f"{name}.png").write_bytes(await self._browser.screenshot())
        assert await self._browser.evaluate("() => faults") == []
        assert await self._browser.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


async def play_a_stranger(player, site):
    """From the home page's button to the new rating. Returns the stranger's handle."""
    await player.click(action("seek"))
    await player.look("seek", action("play-meanwhile"))
    seeker = await site.seek(key_of("stranger"))
    stranger = await site.sit(await seeker.frame("paired"))
    await stranger.play(until="discard")
    await player.play_by_mouse_until("discard")
    await player.look("rated", ".plate .rating")
    await stranger.send(type="resign")
    await player.look("new-rating", ".rating-change")
    return seeker.welcome["handle"]


@pytest.fixture(autouse=True)
def listen_for_faults(monkeypatch):
    monkeypatch.setattr("fifteentwo.process.server.create_app", lambda each: with_listener(create_app(each)))


@pytest.mark.timeout(400)
@pytest.mark.parametrize("engine", [Firefox, WebKit])
async def test_a_whole_game_and_every_screen(engine, database_url, tmp_path):
    async with serving(database_url) as site, engine.launch(tmp_path) as browser:
        player = Player(browser, tmp_path)
        await browser.open(f"{site.url}/?speed=instant")
        await player.resize(PHONE)
        await player.look("home", action("play-computer"))
        await player.wait_for("() => document.querySelector('.hero [role=img]').offsetHeight > 100")
        await player.click(action("play-computer"))
        await player.play_by_mouse_until("discard")
        await player.wait_for(f"() => ({PAPER_ON_CARDS})().filter((share) => share > 0.25).length === 6")
        await player.look("hand", "[data-card]")
        await player.play_by_mouse_until("continue")
        await player.look("show", action("continue"))

        await player.resize(DESKTOP)
        await browser.evaluate(PLAY_UNTIL, ["result", CLICKS])
        await player.look("result", "[data-fairness=fair]")
        table = await browser.evaluate("() => location.pathname.split('/').at(-1)")
        shown = (
            "() => [0, 1].map((seat) => Number(document.querySelector(`[data-score='${seat}']`).innerText))"
        )
        assert await browser.evaluate(shown) == list(check_record(await site.record(table)).scores)

        for dialog in ("settings", "help"):
            await player.click(action(dialog))
            await player.look(dialog, "dialog[open] h2")
            await player.click(f"dialog {action('close')}")
        await browser.open(f"{site.url}/?speed=instant")
        await player.resize(PHONE)
        stranger = await play_a_stranger(player, site)
        await player.click(action("report"))
        await player.look("report", ".reasons")

        await player.resize(DESKTOP)
        for screen, selector in {
            f"review/{table}": ".chart",
            "record": "a[href^='/review/']",
            "discard": "h1",
            "key": ".key-owner :not(:empty)",
            f"player/{stranger}": ".rated-games .who",
            "leaderboard": ".handle",
            "about": ".things",
        }.items():
            await browser.open(f"{site.url}/{screen}")
            await player.look(screen.partition("/")[0], selector)

        await browser.evaluate("() => void setTimeout(() => missing())")
        assert await player.wait_for("() => faults.length") == 1, "an error would not have been noticed"


@pytest.mark.timeout(400)
@pytest.mark.parametrize("engine", [Firefox, WebKit])
async def test_partners_against_computers(engine, database_url, tmp_path):
    async with serving(database_url) as site, engine.launch(tmp_path) as browser:
        player = Player(browser, tmp_path)
        await browser.open(f"{site.url}/?speed=instant")
        await player.resize(PHONE)
        await player.click(action("menu"))
        await player.look("menu", action("set-up"))
        await player.click(action("set-up"))
        await player.click("label:has([value=partners])")
        await player.look("set-up", "select[data-seat='3']")
        for seat, level in ((1, "easy"), (2, "classic")):
            await browser.evaluate(CHOOSE, [f"select[data-seat='{seat}']", level])
        await player.click(action("open-table"))
        await player.look("seats", "#invitation")
        await player.click(action("seat-computer"))
        await player.click(f"{action('level')}[value=classic]")

        await player.play_by_mouse_until("discard")
        await player.wait_for(f"() => ({PAPER_ON_CARDS})().filter((share) => share > 0.25).length === 5")
        await player.play_by_mouse_until("play")
        await player.look("table", "[data-card]:enabled")
        await player.play_by_mouse_until("continue")
        await player.wait_for(f"() => ({IS_HAND_IN_VIEW})(4)")  # The show scrolls to the crib by itself.
        await player.look("show-end", action("continue"))
        await browser.evaluate("() => document.querySelector('.felt').scrollTo({ top: 0 })")
        await player.wait_for(f"() => ({IS_HAND_IN_VIEW})(0)")
        await player.look("show-start", action("continue"))

        await player.resize(DESKTOP)
        await browser.evaluate(PLAY_UNTIL, ["result", CLICKS])
        await player.look("result", "[data-fairness=fair]")
        record = await site.record(await browser.evaluate("() => location.pathname.split('/').at(-1)"))
        shown = "() => [0, 1, 2, 3].map((seat) => document.querySelector(`[data-score='${seat}']`).innerText)"
        assert list(map(int, await browser.evaluate(shown))) == record["events"][-1]["scores"]


@pytest.mark.timeout(400)
@pytest.mark.parametrize("engine", [Firefox, WebKit])
async def test_a_club_night_and_an_embed(engine, database_url, tmp_path):
    async with serving(database_url) as site, engine.launch(tmp_path) as browser:
        player = Player(browser, tmp_path)
        await browser.open(f"{site.url}/club?speed=instant")
        await player.resize(PHONE)
        await player.look("club", "form input")
        await browser.evaluate(CHOOSE, ["form input", "Tuesday"])
        await player.click(action("create-night"))
        await player.look("organiser", action("entry-join"))
        night = Night(site, await browser.evaluate("() => location.pathname.split('/').at(-1)"))
        await night.enter("Bo")
        await browser.evaluate(CHOOSE, [f"form:has({action('entry-join')}) input", "Ada"])
        await player.click(action("entry-join"))
        await player.wait_for("() => document.body.innerText.includes('You are in')")
        for step in ("entry-start", "confirm-start"):
            await player.click(action(step))
        await player.look("call", action("to-my-table"))
        await player.click(action("to-my-table"))
        [bo] = await night.deal(1, "Bo")
        await player.play_by_mouse_until("discard")
        await player.look("round", ".night-strip")
        await bo.send(type="resign")
        await player.look("next-game", action("to-my-table"))
        await night.withdraw("Bo")

        await player.resize(DESKTOP)
        await browser.open(f"{site.url}/tournament/{night.id}")
        await player.look("podium", ".night-podium li")
        await browser.open(f"{site.url}/embed/{bo.table}")
        await player.look("embed", "[data-score]")
