"""Reading the page, and bringing it to a table."""

import json

from playwright.async_api import expect

from tests.support.browsing import action, next_step

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
HOME_NETWORK_NAME = "kitchen.test"  # Chromium is told that this is loopback, but does not trust it as such.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=20_000)


async def against_computer(visit, **options):
    page = await visit(**options)
    await page.click(action("play-computer"))
    await next_step(page)
    return page


async def with_friend(visit, name="", **options):
    """Two pages at one table, with cards in hand."""
    host = await visit(**options)
    await host.fill("[data-setting=name]", name)
    await host.click(action("invite"))
    friend = await visit(await host.input_value("#invitation"), **options)
    await friend.click(action("join"))
    for page in (host, friend):
        await next_step(page)
    return host, friend


async def key_of(page):
    return await page.evaluate("JSON.parse(localStorage.fifteentwo).player")


async def with_key_of(page, visit):
    """The home page on another device, to which the player has carried their key."""
    storage = json.dumps({"player": await key_of(page)})
    return await visit(
        prepare=lambda other: other.add_init_script(f"localStorage.fifteentwo ??= '{storage}'")
    )


def table_of(page):
    return page.url.split("/")[-1]


async def scores(page):
    return [int(await page.inner_text(f'[data-score="{seat}"]')) for seat in (0, 1)]


async def my_cards(page):
    return await page.eval_on_selector_all("[data-card]", "(all) => all.map((card) => card.dataset.card)")


async def all_in_view(page):
    """The text, buttons and pixels of the table, once it is still."""
    return await page.evaluate("""async () => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
      const attributes = (each) => [...each.attributes].map(({ name, value }) => [name, value]).sort();
      return {
        text: text(".plates, .labels, .show, .footer, .side"),
        cards: [...document.querySelectorAll("[data-card]")].map(attributes),
        pixels: [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
      };
    }""")


def meddling(change):
    """For `visit`: passes each frame from the server through `change`, which gives the frames to deliver."""

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: [socket.send(json.dumps(each)) for each in change(json.loads(text))])

    return lambda page: page.route_web_socket("**/ws/**", relay)
