"""The screens that teach: the lesson, practice, the daily five and the coach."""

from playwright.async_api import Page

from tests.support.browsing import action, from_menu, next_step, play_until, take_step

from .camera import Camera

_STORE = """(fields) => {
  localStorage.fifteentwo = JSON.stringify({ ...JSON.parse(localStorage.fifteentwo), ...fields });
}"""


class LearningTour:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._shoot = camera, camera.shoot

    async def take(self) -> None:
        page = await self._camera.visitor()
        await self._help(page)
        await self._lesson(page)
        await self._mistakes(page)
        await self._counting(page)
        await self._daily(page)
        await self._explorer(page)
        await page.context.close()

    async def _help(self, page: Page) -> None:
        await from_menu(page, "help")
        await self._shoot(page, "help", ready="dialog canvas")
        await page.locator("dialog summary").last.scroll_into_view_if_needed()
        await self._shoot(page, "help-below")

    async def _lesson(self, page: Page) -> None:
        for step, name in [(0, "title"), (3, "discard"), (23, "run"), (32, "win")]:
            await page.evaluate(_STORE, {"lesson": {"step": step}})
            await page.goto("/learn")
            await self._shoot(page, f"lesson-{name}", ready="[data-step]")
        await page.click(action("play-easy"))
        await self._shoot(page, "tip", ready=".tip")
        await take_step(page, await next_step(page))
        await next_step(page)
        await page.click(action("hint"))
        await self._shoot(page, "hint", ready="[data-hint]")

    async def _mistakes(self, page: Page) -> None:
        await play_until(page)
        await page.click("a[href^='/review']")
        await page.locator("a[href^='/mistakes']").first.click(timeout=60_000)
        await self._shoot(page, "mistake", ready="[data-card]:enabled")
        await page.click(action("show-answer"))
        await self._shoot(page, "mistake-answer", ready=".puzzle-verdict")
        await page.click(action("summary"))
        await self._shoot(page, "mistakes-summary", ready=".puzzle-row")

    async def _counting(self, page: Page) -> None:
        await page.evaluate(_STORE, {"drill": {"level": 5, "run": 2}})
        await page.goto("/counting")
        for card in (0, 1):
            await page.locator("[data-card]:enabled").nth(card).click()
        await self._shoot(page, "drill")
        await page.click(f'{action("name")}[value="fifteen"]')
        await page.click(action("count"))
        await self._shoot(page, "drill-marks", ready=".marks")

    async def _daily(self, page: Page) -> None:
        await page.goto("/daily")
        for number in range(1, 6):
            await self._shoot(page, f"daily-{number}", ready="[data-card]:enabled")
            await take_step(page, await next_step(page), quickly=True)
            await self._shoot(page, f"daily-{number}-verdict", ready=".puzzle-verdict")
            await page.click(action("continue"))
        await self._shoot(page, "daily-summary", ready=".tiles")

    async def _explorer(self, page: Page) -> None:
        await page.goto("/discard?cards=5H,5S,6C,7D,JH,KD")
        await self._shoot(page, "explorer", ready=".figures")
        await page.locator(action("why")).nth(2).click()
        await self._shoot(page, "explorer-reason")
