"""Drives the page in Chromium as a player would. The browser tests, benchmarks and pictures share it."""

import asyncio
import os
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, Page, async_playwright

# The headless shell comes first: it builds no toolbar for each page, which shortens the tests.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]

# What the page is waiting for the player to do, if anything.
NEXT_STEP = """() => {
  const has = (selector) => document.querySelector(selector);
  if (has("[data-result]")) return "result";
  if (has("[data-action=continue]")) return "continue";
  if (has("[data-action=count]")) return "count";
  if (has(".counting, .shown")) return false; // The controls for counting may still be on their way.
  if (has("[data-card][aria-pressed]:enabled")) return "discard";
  return has("[data-card]:enabled") && "play";
}"""
CLICKS = {
    # Where one card is thrown, the second takes the place of the first.
    "discard": ['[data-card][aria-pressed="false"]'] * 2 + ['[data-action="discard"]'],
    "play": ["[data-card]:enabled"],
    "count": ['[data-action="step"][value="1"]', '[data-action="count"]'],
    "continue": ['[data-action="continue"]'],
}
# In the page, since a call from here for each move would take longer than the move.
PLAY_UNTIL = f"""([wanted, clicks]) => new Promise((done) => {{
  const changes = new MutationObserver(move);
  function move() {{
    const step = ({NEXT_STEP})();
    if (step === wanted || step === "result") done(changes.disconnect());
    else if (step) for (const selector of clicks[step]) document.querySelector(selector)?.click();
  }}
  changes.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
  move();
}})"""


@asynccontextmanager
async def chromium(*flags: str) -> AsyncIterator[Browser]:
    """The machine's own, or else Playwright's."""
    async with async_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, BROWSERS)), None)
        browser = await playwright.chromium.launch(executable_path=installed, args=[*_QUIET, *flags])
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def scratch_server() -> AsyncIterator[str]:
    """The address of a server with an empty database."""
    with TemporaryDirectory() as folder:
        settings = {"DATABASE_URL": f"sqlite:///{folder}/games.db", "FIFTEENTWO_RATE_LIMITS": "off"}
        command = [sys.executable, "-m", "fifteentwo", "--port", "0"]
        server = await asyncio.create_subprocess_exec(
            *command,
            env=os.environ | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        try:
            assert server.stdout
            yield next(word for word in (await server.stdout.readline()).decode().split() if "://" in word)
        finally:
            server.terminate()
            await server.wait()


def action(name: str) -> str:
    return f'[data-action="{name}"]'


async def from_menu(page: Page, entry: str) -> None:
    """Chooses an address or an action in the navigation, and waits for any dialog that it opens."""
    await page.click(action("menu"))
    if entry.startswith("/"):
        await page.click(f'.menu [href="{entry}"]')
    else:
        await page.click(f".menu {action(entry)}")
        await page.wait_for_selector("dialog[open]:not(.menu)")


async def open_options(page: Page, way: str) -> None:
    await page.click(f'{action("options")}[value="{way}"]')
    await page.wait_for_selector("dialog[open]")


async def choose_options(page: Page, way: str, **settings: str) -> None:
    """Sets the options of the home page's "play-computer" or "invite", by their names in storage."""
    await open_options(page, way)
    for setting, value in settings.items():
        field = f'dialog [data-setting="{setting}"]'
        await (page.fill(field, value) if setting == "name" else page.check(f'{field}[value="{value}"]'))
    await page.keyboard.press("Escape")


async def next_step(page: Page) -> str:
    return str(await (await page.wait_for_function(NEXT_STEP, timeout=60_000)).json_value())


async def take_step(page: Page, step: str, *, quickly: bool = False) -> None:
    """`quickly` clicks from a script, without moving a mouse, which is many times faster."""
    selectors = CLICKS[step]
    if quickly:
        await page.evaluate(
            "(all) => all.forEach((each) => document.querySelector(each)?.click())", selectors
        )
        return
    for selector in selectors:
        await page.locator(selector).first.click()


async def play_until(page: Page, wanted: str = "result", *, quickly: bool = True) -> None:
    """Plays until the page asks for `wanted`, or the game ends."""
    if quickly:
        await asyncio.wait_for(page.evaluate(PLAY_UNTIL, [wanted, CLICKS]), timeout=120)
    while (step := await next_step(page)) not in (wanted, "result"):
        await take_step(page, step)
