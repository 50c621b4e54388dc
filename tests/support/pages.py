"""Reading the page, bringing it to a table, and standing between it and the server."""

import json

from playwright.async_api import expect

from tests.support.browsing import action, next_step
from tests.support.clock import eventually

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
HOME_NETWORK_NAME = "kitchen.test"  # Chromium is told that this is loopback, but does not trust it as such.
KEY = "0123456789abcdef" * 2
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=20_000)


async def with_my_key(visit, path="/", **options):
    """Another device of the player who has KEY."""
    return await visit(path, stored={"player": KEY}, **options)


async def against_computer(site, visit, **options):
    """A page with cards in hand. It skips the home page, which is slow to paint."""
    page = await with_my_key(visit, f"/t/{(await site.open(player=KEY))['table']}", **options)
    await next_step(page)
    return page


async def with_friend(site, visit, rules=None, **options):
    """A page in seat 0 and Ada's socket in seat 1, both with cards in hand."""
    table = (await site.open(("human", "human"), player=KEY, rules=rules or {}))["table"]
    friend = await site.sit(await site.join(table, name="Ada"))
    page = await with_my_key(visit, f"/t/{table}", **options)
    await friend.play(until="discard")
    await next_step(page)
    return page, friend


async def hand_over(friend):
    """Ada moves until only the page is awaited."""
    await friend.settle()
    while turn := friend.open_turn():
        await friend.send(**friend.move_for(turn))
        await friend.frame("events")


async def follow_link(page, path):
    """Opens a screen as a link in the page would, which costs far less than a load."""
    await page.evaluate("async (path) => (await import('/static/app/navigation.js')).navigate(path)", path)


async def resign(page):
    await page.click(action("resign"))
    await page.click(action("confirm-resign"))


async def resize(page, size):
    await page.set_viewport_size(size)
    await page.evaluate("new Promise((done) => real.requestAnimationFrame(() => real.setTimeout(done)))")


async def run_clock_until(page, selector, step_ms=250):
    """For a timer that the page sets at a moment which the test cannot see."""

    async def has_appeared():
        await page.clock.fast_forward(step_ms)
        return await page.locator(selector).count()

    await eventually(has_appeared)


async def refuse_reviews(page):
    """Spares the server from starting its coach, for a test that reads no review."""
    await page.route("**/review?progress", lambda route: route.abort())


def table_of(page):
    return page.url.split("/")[-1]


async def scores(page):
    return [int(await page.inner_text(f'[data-score="{seat}"]')) for seat in (0, 1)]


async def my_cards(page):
    return await page.eval_on_selector_all("[data-card]", "(all) => all.map((card) => card.dataset.card)")


async def all_in_view(page):
    """The text, buttons and pixels of the table, once it is still."""
    assert not await page.evaluate("window.skipsPictures"), "visit the page with `pictures`"
    await page.clock.run_for(50)
    return await page.evaluate("""() => {
      const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
      const attributes = (each) => [...each.attributes].map(({ name, value }) => [name, value]).sort();
      return {
        text: text(".plates, .labels, .show, .footer, .side"),
        cards: [...document.querySelectorAll("[data-card]")].map(attributes),
        pixels: [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
      };
    }""")


class Network:
    """Relays a page's sockets. Give `attach` to `visit` as its `prepare`."""

    def __init__(self, change_event=lambda event: event):
        self.is_up = True  # A dead network closes nothing: it only goes quiet.
        self.is_sending = True  # False loses only what the page sends
        self.lost_types = set()  # of the page's messages
        self.sent = []  # by the page, whether lost or not
        self._types_delivered = set()
        self._change_event = change_event

    async def attach(self, page):
        self._page = page
        await page.route_web_socket("**/ws/**", self._relay)

    def deliver(self, **frame):
        self._socket.send(json.dumps(frame))

    async def heard(self, kind):
        """Waits until the page has been sent a frame of that type."""
        await eventually(lambda: kind in self._types_delivered)

    async def hang_up(self, code=1012):
        await self._socket.close(code=code)

    async def reconnect(self):
        """Moves the page's clock until it tries a new socket, which works."""
        old, self.is_up, self.is_sending = self._socket, True, True

        async def has_tried():
            await self._page.clock.fast_forward(500)
            return self._socket is not old

        await eventually(has_tried)

    def _relay(self, socket):
        self._socket, server = socket, socket.connect_to_server()

        def from_page(text):
            self.sent.append(json.loads(text))
            if self.is_up and self.is_sending and self.sent[-1]["type"] not in self.lost_types:
                server.send(text)

        def from_server(text):
            frame = json.loads(text)
            if "events" in frame:
                frame["events"] = list(map(self._change_event, frame["events"]))
            if self.is_up:
                socket.send(json.dumps(frame))
                self._types_delivered.add(frame["type"])

        socket.on_message(from_page)
        server.on_message(from_server)
        server.on_close(lambda *_: None)  # Only `hang_up` closes the page's end.
