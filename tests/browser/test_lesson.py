"""The guided first game, and the game with tips that follows it."""

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, next_step, play_until, take_step
from tests.support.legibility import illegible
from tests.support.pages import DESKTOP, against_computer, scores, table_of

# The cards that each step asks for. Every other step has a button.
ANSWERS = {
    "myCrib": "3D 3S",
    "fifteen": "5H",
    "thirtyOne": "7D",
    "pair": "KS",
    "lastCard": "6C",
    "findFifteen": "5H KH",
    "findAnother": "5H KS",
    "findPair": "KS KH",
    "findRun": "5H 6C 7D",
    "findInCrib": "AC 4H KH",
    "findLast": "3D 3S",
    "theirCrib": "TS KD",
    "lead": "4D",
    "run": "3C",
}
LEARN_UNTIL = """async ([wanted, answers]) => {
  const press = (selector) => document.querySelector(selector).click();
  for (;;) {
    const { step } = document.querySelector("[data-step]").dataset;
    if (step === wanted) return;
    for (const card of answers[step]?.split(" ") ?? []) press(`[data-card="${card}"]`);
    if (!answers[step] || document.querySelector("[data-action=discard]")) press(".tutor .primary");
    await new Promise((done) => real.setTimeout(done));
  }
}"""


async def learn_until(page, step):
    await page.wait_for_selector("[data-step]")
    await page.evaluate(LEARN_UNTIL, [step, ANSWERS])


async def step_of(page):
    return await page.get_attribute("[data-step]", "data-step")


async def saved(page):
    return await page.evaluate("JSON.parse(localStorage.fifteentwo)")


async def test_the_lesson_is_played_through_into_a_game_with_tips(visit):
    page = await visit("/learn", stored={"level": "expert", "target": "61", "counting": "muggins"})
    await learn_until(page, "thirtyOne")
    await page.click("[data-card=KS]")
    await expect(page.locator(".says")).to_contain_text("would make the count 34")
    await expect(page.locator("[role=log]")).to_contain_text("king of spades would make the count 34")
    assert await violations(page) == []

    await page.reload()
    assert (await step_of(page), await scores(page)) == ("thirtyOne", [100, 110])
    await page.click('[data-card="7D"]')
    await learn_until(page, "pegHand")
    assert await violations(page) == []
    assert await illegible(page) == []
    await learn_until(page, "won")
    assert await scores(page) == [121, 116]
    assert "seats" not in await saved(page)

    await page.dblclick(action("play-easy"))
    await expect(page.locator(".tip")).to_contain_text("press Hint")
    assert await violations(page) == []
    kept = await saved(page)
    assert (kept["level"], kept["lesson"], list(kept["seats"])) == (
        "expert",
        {"isOver": True},
        [table_of(page)],
    )
    await expect(page.locator(".plates")).to_contain_text("Easy")
    await play_until(page, "continue")
    await expect(page.locator(".show")).not_to_contain_text("Counted")
    await page.click(action("hide-tips"))
    await expect(page.locator(".tip")).to_have_count(0)


@pytest.mark.thorough
async def test_the_lesson_is_played_by_keyboard_alone_at_the_normal_pace(visit):
    page = await visit("/learn", size=DESKTOP, speed="normal")
    await expect(page.locator(".says")).to_be_focused()
    await page.keyboard.press("Tab")
    while (step := await step_of(page)) != "won":
        for card in ANSWERS.get(step, "").split():
            while await page.evaluate("document.activeElement.dataset.card") != card:
                await page.keyboard.press("ArrowRight")
            await page.keyboard.press("Enter")
        if step not in ANSWERS:
            await expect(page.locator(action("continue"))).to_be_focused()
            await page.keyboard.press("Enter")
        elif step in ("myCrib", "theirCrib"):
            await page.keyboard.press("d")
        while not await page.locator(f"[data-step]:not([data-step={step}])").count():
            await page.clock.fast_forward(1200)
    await expect(page.locator(action("play-easy"))).to_be_focused()
    assert await violations(page) == []


@pytest.mark.thorough
async def test_the_lesson_is_skipped_taken_up_and_begun_again(visit):
    page = await visit("/learn", stored={"lesson": {"step": "length"}})
    await page.dblclick(action("continue"))
    assert await step_of(page) == "join"
    await page.route("**/api/tables", lambda route: route.abort(), times=1)
    await page.click(action("skip"))
    assert await violations(page) == []
    assert await illegible(page) == []
    await page.click(action("play-easy"))
    await expect(page.locator("#toast")).to_contain_text("cannot be reached")
    assert (await saved(page))["lesson"] == {"step": 1}

    await page.click(action("skip"))
    await page.click(action("play-easy"))
    await page.wait_for_selector(".tip")
    assert await illegible(page) == []
    await page.go_back()
    assert (await step_of(page), (await saved(page))["lesson"]) == ("join", {"step": 1, "isOver": True})
    await page.click(action("restart"))
    await page.click(action("confirm-restart"))
    await page.wait_for_selector("[data-step=aim]")


@pytest.mark.thorough
async def test_tips_last_a_whole_game_and_only_at_their_own_table(site, visit):
    page = await against_computer(site, visit)
    assert not await page.locator(".tip").count()
    await page.goto("/learn")
    await page.click(action("skip"))
    await page.click(action("play-easy"))
    await page.wait_for_selector(".tip")
    await page.reload()
    await page.wait_for_selector(".tip")
    tips = set()
    while (step := await next_step(page)) != "result":
        tips.add(await page.evaluate("document.querySelector('.tip')?.textContent"))
        await take_step(page, step, quickly=True)
    assert len(tips) > 6
    assert not await page.locator(".tip").count()
