"""The screens of play: the home page, every kind of table, a club night, and a player's own pages."""

import asyncio
import secrets

from playwright.async_api import Page

from tests.support.browsing import (
    action,
    choose_options,
    from_menu,
    next_step,
    open_options,
    play_until,
    take_step,
)

from .camera import Camera

LONG_NAME = "The Tuesday Evening Cribbage Club, Ouest"
_IS_GO_SAID = "/ go$/i.test(document.querySelector('.call')?.textContent)"


class PlayingTour:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._shoot = camera, camera.shoot

    async def take(self) -> None:
        page, other = await self._camera.visitor(), await self._camera.visitor()
        await self._shoot(page, "home", ready=action("invite"))
        await self._friends(page, other)
        await self._days(page, other)
        await self._strangers(page, other)
        await self._profiles(page)
        await self._game(page, other)
        await self._coach(page)
        await self._night(page, other)
        await self._partners(page, other)
        await self._variants(page)
        await self._counting(page)
        await self._safety(page)
        for each in (page, other):
            await each.context.close()

    async def _friends(self, page: Page, other: Page) -> None:
        await choose_options(other, "invite", name=LONG_NAME)
        await other.click(action("invite"))
        await self._shoot(other, "waiting", ready=action("copy"))
        await page.goto(other.url)
        await self._shoot(page, "join", ready=action("join"))
        await page.click(action("join"))
        await next_step(other)
        await other.goto("about:blank")
        await take_step(page, await next_step(page))
        await self._shoot(page, "friend-away", ready="[data-away]")

    async def _days(self, page: Page, host: Page) -> None:
        for clock, name in [(60, "clock"), (3 * 86_400, "days")]:
            await host.goto("/")
            await choose_options(host, "invite", clock=str(clock))
            await host.click(action("invite"))
            await self._shoot(host, f"waiting-{name}", ready=action("copy"))
            table = host.url
            await host.goto("about:blank")
            await page.goto(table)
            await self._shoot(page, f"join-{name}", ready=action("join"))
            await page.click(action("join"))
            await self._shoot(page, f"host-away-{name}", ready=".absence")
            await host.goto(table)
            await next_step(host)
        await page.goto("/")
        await self._shoot(page, "your-turn", ready=".turns")
        await page.click(f".turns [href$='{table.split('/')[-1]}']")
        await take_step(page, await next_step(page))
        await self._shoot(page, "next-table", ready=action("next-table"))
        await page.goto("/")
        await self._shoot(page, "their-turn", ready=".theirs")
        await open_options(page, "invite")
        await self._shoot(page, "pace")
        await page.keyboard.press("Escape")
        await page.click(action("menu"))
        await self._shoot(page, "menu", ready=".menu")
        await take_step(host, await next_step(host))
        await page.goto(f"{table}?speed=slow")
        await self._shoot(page, "catching-up", ready=".past span:not(:empty)")
        await page.goto("/?speed=instant")

    async def _profiles(self, page: Page) -> None:
        await page.goto("/leaderboard")
        await self._shoot(page, "leaderboard", ready=".my-place")
        await page.click(".my-place .who")
        await self._shoot(page, "my-profile", ready=".rated-games li")
        await page.click(action("rename"))
        await page.fill("dialog input", "Ann Lee")
        await page.click(action("save-handle"))
        await self._shoot(page, "change-handle", ready=".problem:not(:empty)")
        await page.click(action("close"))
        await page.click(".rated-games .who")
        await self._shoot(page, "their-profile", ready=".head-to-head")

    async def _strangers(self, page: Page, other: Page) -> None:
        await page.goto("/seek")
        await self._shoot(page, "seek", ready=action("play-meanwhile"))
        await page.click(action("play-meanwhile"))
        await next_step(page)
        await self._shoot(page, "meanwhile", ready="[data-looking]")
        await other.goto("/seek", wait_until="commit")  # The call lasts only five seconds.
        await self._shoot(page, "called", ready=".called")
        await self._shoot(other, "meeting", ready=".meeting")
        await page.wait_for_selector(".plate .rating")
        await next_step(page)
        await self._shoot(page, "rated")
        await page.click(action("people"))
        await self._shoot(page, "players", ready=action("block"))
        await page.click(action("close"))
        await other.click(action("resign"))
        await other.click(action("confirm-resign"))
        await self._shoot(page, "new-rating", ready=".rating-change")

    async def _game(self, page: Page, spectator: Page) -> None:
        await page.goto("/")
        await page.click(action("play-computer"))
        await next_step(page)
        await page.click(action("hint"))
        await page.locator("[data-card]").nth(1).click()
        await self._shoot(page, "discard", ready="[data-hint]")
        await page.locator("[data-card]").nth(1).click()
        for _ in range(2):
            await take_step(page, await next_step(page))
        await next_step(page)
        await self._shoot(page, "play")
        await page.click(action("menu"))
        await self._shoot(page, "menu-at-table", ready=".menu")
        await page.click(f".menu {action('settings')}")
        await self._shoot(page, "settings", ready="[data-setting=lang]")
        await page.keyboard.press("Escape")
        await spectator.goto(page.url.replace("/t/", "/watch/"))
        await self._shoot(spectator, "spectator", ready=".chances")
        await from_menu(spectator, "share-table")
        await self._shoot(spectator, "share", ready=".share-way")
        await spectator.goto(page.url.replace("/t/", "/embed/") + f"?lang={self._camera.lang}")
        await self._shoot(spectator, "embed", ready="[data-score]")
        await spectator.goto("about:blank")
        await play_until(page, "continue")
        await self._shoot(page, "show")
        while (step := await next_step(page)) != "play" or not await page.evaluate(_IS_GO_SAID):
            if step == "result":
                await page.click(action("rematch"))
                await page.wait_for_selector("[data-card]:enabled")
            elif step == "play":  # High cards first, so that low ones are left when the other is stuck.
                await page.locator("[data-card]:enabled").last.dispatch_event("click")
            else:
                await take_step(page, step, quickly=True)
        await self._shoot(page, "go")
        await play_until(page)
        await self._shoot(page, "result", ready="[data-fairness]")

    async def _coach(self, page: Page) -> None:
        await page.click("a[href^='/review']")
        await page.locator(".errors button").first.click(timeout=60_000)
        await self._shoot(page, "review")
        await page.locator(".split").scroll_into_view_if_needed()
        await self._shoot(page, "review-below")
        for name, ready in [("record", ".chart"), ("discard", ".figures"), ("key", ".key-owner span")]:
            await page.goto(f"/{name}")
            await self._shoot(page, f"page-{name}", ready=ready)

    async def _night(self, page: Page, entrant: Page) -> None:
        night = await self._open_night(page, entrant)
        await self._shoot(page, "night", ready=".game")
        await self._shoot(entrant, "night-call", ready=action("to-my-table"))
        await entrant.goto("/")
        await self._shoot(entrant, "night-home", ready=action("to-my-table"))
        await entrant.click(action("to-my-table"))
        await self._shoot(entrant, "night-table", ready=".night-strip")
        await page.click(f".ladder tr:has-text('{LONG_NAME}') button")
        await self._shoot(page, "night-scorecard", ready="dialog .scorecard")
        await page.click(f"dialog {action('withdraw')}")
        await self._shoot(page, "night-remove", ready=action("confirm-withdraw"))
        await page.click(action("confirm-withdraw"))
        await page.wait_for_selector(".withdrawn")
        if await page.is_visible(action("project")):
            await page.click(action("project"))
            await self._shoot(page, "night-big-screen", ready=".projector")
            await page.click(action("unproject"))
        await asyncio.gather(*(_play_night(each, night) for each in (page, entrant)))
        await self._shoot(page, "night-podium", ready=".night-podium")
        await page.locator(".my-scorecard").scroll_into_view_if_needed()
        await self._shoot(page, "night-below")
        await page.evaluate("dispatchEvent(new Event('beforeprint'))")
        await page.emulate_media(media="print")
        await self._shoot(page, "night-printed", ready=".printout")
        await page.emulate_media(media="screen")
        await entrant.goto("about:blank")

    async def _open_night(self, page: Page, entrant: Page) -> str:
        """Starts a night of three games, with a third entrant who never comes. Returns its address."""
        await page.goto("/club")
        await page.fill("[name=name]", "Tuesday at the Legion")
        for _ in range(6):
            await page.locator(action("games")).first.click()
        await self._shoot(page, "club")
        await page.click(action("create-night"))
        await self._shoot(page, "night-link", ready=action("entry-copy"))
        night = page.url
        await entrant.goto(night)
        await self._shoot(entrant, "night-enter", ready=action("entry-join"))
        for each, name in [(entrant, "Zoë"), (page, "Margaret")]:
            await each.fill(".my-entry input[type=text]", name)
            await each.click(action("entry-join"))
        await self._shoot(entrant, "night-entered", ready=action("entry-leave"))
        entry = {"player": secrets.token_hex(16), "name": LONG_NAME}
        await page.request.post(f"/api/tournaments/{night.split('/')[-1]}/join", data=entry)
        await page.wait_for_selector(".entrants li:nth-child(3)")
        await page.click(action("entry-start"))
        await self._shoot(page, "night-start", ready=action("confirm-start"))
        await page.click(action("confirm-start"))
        return night

    async def _partners(self, page: Page, other: Page) -> None:
        await self._set_up(page, "partners", ["human", "easy", "classic"])
        await self._shoot(page, "set-up")
        await page.click(action("open-table"))
        await self._shoot(page, "partners-waiting", ready=action("seat-computer"))
        await other.goto(page.url)
        await self._shoot(other, "partners-join", ready=action("sit"))
        await other.click(action("sit"))
        await next_step(other)
        await other.click(action("resign"))
        await other.click(action("confirm-resign"))
        await other.goto("about:blank")
        await play_until(page, "play")
        await self._shoot(page, "partners-play", ready=".departure")
        await play_until(page, "continue")
        await self._shoot(page, "partners-show")
        await play_until(page)
        await self._shoot(page, "partners-result", ready="[data-fairness]")
        await page.click("a[href^='/review']")
        await self._shoot(page, "partners-replay", ready=".viewpoints")

    async def _variants(self, page: Page) -> None:
        for variant, others in [("three_handed", ["easy", "classic"]), ("five_card", ["classic"])]:
            await self._set_up(page, variant, others)
            await page.click(action("open-table"))
            await play_until(page, "play")
            await self._shoot(page, f"{variant}-play")
            await play_until(page)
            await self._shoot(page, f"{variant}-result", ready="[data-fairness]")
        await page.click(action("help"))
        await self._shoot(page, "five_card-help", ready=".this-game")
        await page.goto("/record")
        await page.locator(".variant").first.scroll_into_view_if_needed()
        await self._shoot(page, "variants-record")

    async def _set_up(self, page: Page, variant: str, others: list[str]) -> None:
        await page.goto("/")
        await from_menu(page, "set-up")
        await page.check(f'dialog [value="{variant}"]')
        for seat, player in enumerate(others, start=1):
            await page.select_option(f'select[data-seat="{seat}"]', player)

    async def _counting(self, page: Page) -> None:
        await page.goto("/")
        await open_options(page, "play-computer")
        for value in ("61", "muggins", "5"):
            await page.check(f'dialog [value="{value}"]')
        await self._shoot(page, "house-rules")
        await page.click(action("start"))
        await play_until(page, "count")
        for card in (0, 4):
            await page.locator("[data-card]").nth(card).click()
        await page.click(f'{action("name")}[value="fifteen"]')
        await page.locator("[data-card]").nth(1).click()
        await self._shoot(page, "counting")
        await play_until(page, "continue")
        await self._shoot(page, "counted")

    async def _safety(self, page: Page) -> None:
        await page.goto("/record")
        await page.click(".standing a")
        await page.click(".rated-games .who")
        await page.click(action("report"))
        await self._shoot(page, "report", ready=".reasons")
        await page.click(action("close"))
        await page.click(action("block"))
        await self._shoot(page, "block", ready=".points")
        await page.click(action("confirm-block"))
        await page.wait_for_selector("dialog", state="detached")
        await page.goto("/about")
        await self._shoot(page, "about", ready=".things")
        await page.goto("/record")
        await page.locator(".blocks").scroll_into_view_if_needed()
        await self._shoot(page, "blocks")
        await page.click(action("forget-me"))
        await self._shoot(page, "forget-me", ready=".points")
        await page.click(action("confirm-forget-me"))
        await self._shoot(page, "forgotten", ready=".forgotten")


async def _play_night(page: Page, night: str) -> None:
    while True:
        await page.goto(night)
        await page.wait_for_selector(f"{action('to-my-table')}, [data-stage=over]", timeout=120_000)
        if await page.is_visible("[data-stage=over]"):
            return
        await page.click(action("to-my-table"))
        await play_until(page)
