"""Makes the icons and the manual's pictures, from the real page: python -m scripts.pictures"""

import asyncio
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page

from tests.support.browsing import action, chromium, next_step, play_until, scratch_server, take_step

ROOT = Path(__file__).parents[1]
ICONS, PICTURES = ROOT / "client" / "icons", ROOT / "docs" / "pictures"
FRAME_MS = 60
THINKING_FRAMES = 7


async def visitor(browser: Browser, server: str, width: int, height: int, scale: float = 1) -> Page:
    page = await browser.new_page(
        viewport={"width": width, "height": height}, device_scale_factor=scale, base_url=server
    )
    await page.goto("/?speed=instant")
    await page.wait_for_selector(action("play-computer"))
    return page


async def photograph(page: Page) -> Image.Image:
    return Image.open(BytesIO(await page.screenshot())).convert("RGB")


async def icons(browser: Browser) -> None:
    """Square to the edges, with the cards well inside, since a phone cuts its own shape."""
    page = await browser.new_page(viewport={"width": 512, "height": 512})
    drawing = (ICONS / "icon.svg").read_text("utf-8")
    await page.set_content(f'<body style="margin:40px;background:#17594a;overflow:hidden">{drawing}')
    icon = await photograph(page)
    for size in (192, 512):
        icon.resize((size, size), Image.Resampling.LANCZOS).quantize(64).save(ICONS / f"icon-{size}.png")


async def unfurl(browser: Browser, server: str) -> None:
    page = await visitor(browser, server, 1200, 630)
    await page.evaluate("""() => {
      for (const extra of document.querySelectorAll(".bar, .start")) extra.remove();
      document.querySelector("main").style.cssText = "display:block;width:46rem;margin:auto;padding:1.5rem";
      document.querySelector(".welcome").style.minHeight = "36.5rem";
    }""")
    await page.wait_for_timeout(500)
    (await photograph(page)).save(ICONS / "unfurl.jpg", quality=85)


async def table_and_review(browser: Browser, server: str) -> None:
    page = await visitor(browser, server, 1280, 800)
    await page.click(action("play-computer"))
    await skip_deals(page, 2)
    while await next_step(page) != "play" or not await page.locator(".call").count():
        await take_step(page, await next_step(page), quickly=True)
    await page.wait_for_timeout(400)
    desktop = await photograph(page)
    await play_until(page, "continue")
    await page.set_viewport_size({"width": 390, "height": 720})
    await page.wait_for_timeout(300)
    side_by_side(desktop, await photograph(page)).save(PICTURES / "table.png", optimize=True)

    await page.set_viewport_size({"width": 1280, "height": 800})
    await play_until(page)
    await page.click("a[href^='/review']")
    await page.locator(".errors button").first.click(timeout=60_000)
    await page.wait_for_timeout(300)
    (await photograph(page)).save(PICTURES / "review.png", optimize=True)


async def learning(browser: Browser, server: str) -> None:
    page = await visitor(browser, server, 390, 720)
    pictures = []

    async def keep(ready: str) -> None:
        await page.wait_for_selector(ready)
        await page.mouse.move(0, 0)
        await page.wait_for_timeout(800)
        pictures.append(await photograph(page))

    await keep(".hero canvas")
    await page.evaluate("""() => {
      const progress = { lesson: { step: 23 }, drill: { level: 4 } };
      localStorage.fifteentwo = JSON.stringify({ ...JSON.parse(localStorage.fifteentwo), ...progress });
    }""")
    await page.goto("/learn")
    await keep("[data-step]")
    await page.goto("/counting")
    await keep("[data-card]:enabled")
    await page.goto("/daily")
    await take_step(page, await next_step(page), quickly=True)
    await keep(".puzzle-verdict")
    side_by_side(*pictures).save(PICTURES / "learning.png", optimize=True)


async def skip_deals(page: Page, deals: int) -> None:
    for _ in range(deals):
        await play_until(page, "continue")
        await take_step(page, "continue", quickly=True)


def side_by_side(*screens: Image.Image) -> Image.Image:
    gap, height = 24, max(screen.height for screen in screens)
    picture = Image.new("RGBA", (sum(screen.width + gap for screen in screens) - gap, height))
    left = 0
    for screen in screens:
        corners = Image.new("L", screen.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), 18, fill=255)
        picture.paste(screen, (left, (height - screen.height) // 2), corners)
        left += screen.width + gap
    return picture


async def animation(browser: Browser, server: str) -> None:
    """The page's clock is stepped by hand, so that the frames are even however slow the machine is."""
    page = await visitor(browser, server, 360, 640, scale=1)
    await page.clock.install()
    await page.click(action("play-computer"))
    await skip_deals(page, 1)
    await play_until(page, "continue")
    await page.goto(f"{page.url}?speed=normal")
    await next_step(page)
    await page.click(".board")  # After a real click, the browser draws no focus ring.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    await take_step(page, "continue", quickly=True)
    frames: list[Image.Image] = []
    choices = page.locator(f'{action("discard")}, [data-card]:enabled:not([aria-pressed="true"])')
    waited = 0
    while not frames[20:] or not await page.locator(action("continue")).count():
        await page.clock.run_for(FRAME_MS)
        frames.append(await photograph(page))
        waited = waited + 1 if await choices.count() else 0
        if waited == THINKING_FRAMES:
            await choices.last.dispatch_event("click")
            waited = 0
    frames += [await photograph(page)] * 40
    frames[0].save(
        PICTURES / "deal.webp", save_all=True, append_images=frames[1:], duration=FRAME_MS, quality=60
    )


async def main() -> None:
    async with scratch_server() as server, chromium() as browser:
        await icons(browser)
        await unfurl(browser, server)
        await table_and_review(browser, server)
        await learning(browser, server)
        await animation(browser, server)


if __name__ == "__main__":
    asyncio.run(main())
