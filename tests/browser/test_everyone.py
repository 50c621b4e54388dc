"""Playing by keyboard and by ear, and the checks of WCAG 2.2 AA."""

import re

from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu, next_step, play_until, take_step
from tests.support.pages import (
    DESKTOP,
    KEY,
    PHONE,
    against_computer,
    follow_link,
    resize,
    scores,
    table_of,
    with_my_key,
)

CARD = r"(ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king) of (club|diamond|heart|spade)s"
ZOOMED = {"width": 640, "height": 400}  # 1280×800 at 200%
COUNT_FRAMES = """window.frames_drawn = 0;
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  frames_drawn++;
  clear.apply(this, box);
};"""


async def test_a_whole_game_against_the_expert_by_keyboard_with_the_focus_always_on_the_next_thing(visit):
    page = await visit(stored={"level": "expert", "target": "61"})
    await page.wait_for_selector(action("play-computer"))
    for key in ["Tab"] * 5 + ["Enter"]:
        await page.keyboard.press(key)
    keys = {"discard": ["Enter", "ArrowLeft", "Space", "d"], "play": ["Enter"], "continue": ["n"]}
    while (step := await next_step(page)) != "result":
        assert await page.evaluate("document.activeElement.matches('button:focus-visible')")
        for key in keys[step]:
            await page.keyboard.press(key)
    assert max(await scores(page)) == 61
    await expect(page.locator(".plate .name")).to_have_text(["You", "Expert"])


async def test_cards_counts_and_scores_are_spoken_and_the_table_can_be_read(site, visit):
    page = await against_computer(site, visit)
    log = page.get_by_role("log")
    await expect(page.get_by_role("button", name=re.compile(f"^{CARD}$"))).to_have_count(6)
    await play_until(page, "play")
    await page.keyboard.press("1")
    await expect(log).to_contain_text(re.compile(rf"You lay the {CARD}\. Count \d+\."))
    await next_step(page)
    await page.keyboard.press("s")
    described = (
        rf"^You: \d+, Classic: \d+\. .* crib\. The starter is the {CARD}\..* You hold {CARD}, .* Your "
    )
    await expect(log.locator("p").last).to_have_text(re.compile(described))
    await play_until(page, "continue")
    await expect(log).to_contain_text(re.compile(rf"crib: \d+ \({CARD}"))


async def test_the_keys_work_wherever_the_focus_is_but_in_a_dialog_and_can_be_turned_off(site, visit):
    page = await against_computer(site, visit)
    lifted = page.locator("[aria-pressed=true]")

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    await from_menu(page, "settings")
    await press("1", "Escape", "2")
    await expect(lifted).to_have_count(1)
    await page.evaluate("document.activeElement.blur()")
    await press("?")
    await expect(page.locator("dialog h2")).to_have_text("How to play")
    await press("Escape", "1")
    await page.focus(action("menu"))
    await press("d")
    await next_step(page)
    await expect(page.locator("[data-card]:focus")).to_have_count(1)

    await from_menu(page, "settings")
    await page.get_by_label("Single-key shortcuts").uncheck()
    await press("Escape", "1", "ArrowRight")
    await expect(page.locator("[data-card]:enabled")).to_have_count(4)
    await expect(page.locator("[data-card]:focus")).to_have_count(1)


async def check_with_axe(page, ready):
    await page.wait_for_selector(ready)
    for size in (DESKTOP, ZOOMED, PHONE):
        await resize(page, size)
        assert await violations(page) == [], (ready, size)


async def test_axe_finds_nothing_before_a_game(site, visit):
    await site.sit(await site.open(("human", "human"), name="Ada", public=True))
    page = await visit(reduced_motion="reduce")
    await check_with_axe(page, ".list a")
    for dialog in (action("help"), action("settings"), "[value=invite]"):
        await page.click(dialog)
        await check_with_axe(page, "dialog")
        await page.keyboard.press("Escape")
    await page.click(".list a")
    await check_with_axe(page, action("join"))
    await page.go_back()
    await page.click(action("invite"))
    await check_with_axe(page, action("copy"))


async def test_axe_finds_nothing_in_a_game(site, visit):
    page = await against_computer(site, visit, reduced_motion="reduce")
    for step in ("discard", "play", "continue"):
        await play_until(page, step)
        await check_with_axe(page, ".felt")
    await follow_link(page, f"/watch/{table_of(page)}")
    await check_with_axe(page, ".chances")
    await page.go_back()
    await take_step(page, "continue")
    await page.click(action("resign"))
    await check_with_axe(page, "dialog")
    await page.click(action("confirm-resign"))
    await check_with_axe(page, "[data-fairness]")


async def test_cards_move_unless_motion_is_reduced_and_nothing_is_drawn_at_rest(site, visit):
    player = await site.sit(await site.open(player=KEY))
    await player.play(until="discard")
    await player.event("discarded")
    page = await with_my_key(
        visit, f"/t/{player.table}", speed="fast", prepare=lambda page: page.add_init_script(COUNT_FRAMES)
    )
    await next_step(page)

    async def frames_in(seconds):
        await page.clock.run_for(seconds * 1000)
        return await page.evaluate("[frames_drawn, frames_drawn = 0][0]")

    await frames_in(1)
    for motion, is_animated in [("no-preference", True), ("reduce", False)]:
        await page.emulate_media(reduced_motion=motion)
        assert await frames_in(3) == 0
        await page.keyboard.press("1")
        frames = await frames_in(1)
        assert frames > 4 if is_animated else frames == 1
