"""Opens pages at one size and in one language, and numbers their pictures."""

from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Browser, Page


@dataclass
class Camera:
    browser: Browser
    server: str
    size: str
    lang: str
    folder: Path
    _taken: int = 0

    async def visitor(self) -> Page:
        """Someone new, on the home page."""
        width, height = map(int, self.size.split("x"))
        page = await self.browser.new_page(viewport={"width": width, "height": height}, base_url=self.server)
        page.on("pageerror", lambda error: print(error.stack))
        await page.goto(f"/?speed=instant&lang={self.lang}")
        return page

    async def shoot(self, page: Page, name: str, ready: str = "main") -> None:
        await page.wait_for_selector(ready)
        await page.mouse.move(0, 0)
        await page.wait_for_timeout(300)
        self._taken += 1
        await page.screenshot(path=self.folder / f"{self.size}-{self.lang}-{self._taken:03}-{name}.png")
