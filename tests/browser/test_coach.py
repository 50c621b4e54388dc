import re

import pytest
from playwright.async_api import expect

from fifteentwo.rules import moves
from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu, play_until, take_step
from tests.support.clock import eventually
from tests.support.games import random_game
from tests.support.legibility import illegible
from tests.support.pages import (
    DESKTOP,
    PHONE,
    Network,
    against_computer,
    resign,
    resize,
    run_clock_until,
    scores,
    table_of,
)
from tests.support.stored import store_game

FITS = "document.documentElement.scrollWidth <= innerWidth"


async def suit_colours(page):
    count = "(all) => new Set(all.map((card) => getComputedStyle(card).color)).size"
    return await page.eval_on_selector_all(".figures [data-suit]", count)


async def figures(page, selector):
    return [int(text.replace("−", "-").strip("%")) for text in await page.locator(selector).all_inner_texts()]


async def test_a_review_marks_errors_jumps_to_them_and_replays_by_keyboard(site, visit):
    sitting = random_game(6, target=61)
    page = await visit(f"/t/{await store_game(site, sitting)}")
    await page.get_by_text("Review the game").click()
    caption = page.locator(".playback p")
    await page.locator(".errors button").first.click()
    await expect(caption).to_have_text(re.compile(r"A blunder, costing [\d.]+%\. Better was .+\. .+\."))
    await expect(page.locator(".compared :is([data-played], [data-best])")).to_have_count(2)
    for span in ("deal", "game"):
        await page.check(f"[name=span][value={span}]")
        *parts, result = await figures(page, ".split tr:not([data-part=luck]) b")
        assert sum(parts) == result
    assert result == sitting.game.scores[0] - sitting.game.scores[1]

    at_the_blunder = await caption.inner_text()
    for size in (PHONE, DESKTOP):
        await resize(page, size)
        await page.locator(".errors button").first.click()
        assert (await violations(page), await page.evaluate(FITS)) == ([], True)
        await page.keyboard.press("ArrowRight")
        await expect(caption).not_to_have_text(at_the_blunder)
        await page.keyboard.press("ArrowLeft")
        await expect(caption).to_have_text(at_the_blunder)
    for _ in range(sitting.game.deal.number):
        await page.keyboard.press("PageDown")
    assert await scores(page) == list(sitting.game.scores)
    await page.click(action("play"))  # From the end, it starts again.
    await run_clock_until(page, ".count strong")


async def test_a_review_marks_a_miscount_prices_resigning_and_says_whose_chance_it_shows(site, visit):
    sitting = random_game(2, target=61, counting="muggins", until=lambda game: game.deal.number == 2)
    sitting.move(0, moves.Resign())
    page = await visit(f"/review/{await store_game(site, sitting)}?seat=0")
    miscount = page.locator(".errors button", has_text="missed").first
    await miscount.click()
    await expect(page.locator(".playback p")).to_have_text(re.compile(r"counts? \d+ instead of \d+\. An? "))
    await expect(page.locator(f'.mark[value="{await miscount.get_attribute("value")}"]')).to_be_visible()
    await expect(page.locator(".split [data-part$=_counts]").first).to_contain_text("miscounts")

    await page.locator(".errors button", has_text="Bo", has=page.locator(".inked")).first.click()
    await expect(page.locator(".compared caption")).to_have_text("Bo’s chance, from what they could see")
    await page.keyboard.press("PageDown")
    await page.check("[name=span][value=deal]")
    await expect(page.locator("[data-part=forfeit] th")).to_have_text("You resigned")
    [cost] = await figures(page, "[data-part=forfeit] b")
    await expect(page.locator(".luck")).to_contain_text(f"You resigned when your chance was {-cost}%.")
    assert -95 < cost < -5


@pytest.mark.thorough
async def test_a_careless_deal_has_no_part_over_100_percent_and_reads_on_a_phone(site, visit):
    sitting = random_game(41, target=61, counting="muggins")
    page = await visit(f"/review/{await store_game(site, sitting)}?seat=0", size=DESKTOP)
    await page.check("[name=span][value=deal]")
    await expect(page.locator(".split caption")).to_have_text("Your chance of winning")
    for _ in range(sitting.game.deal.number - 1):
        await page.keyboard.press("PageDown")
    await expect(page.locator(".split caption")).to_have_text("Points for and against you")
    *parts, gained = await figures(page, ".split tr:not([data-part=luck]) b")
    (mine, theirs), (my_last, their_last) = await scores(page), sitting.game.scores
    assert sum(parts) == gained == (my_last - mine) - (their_last - theirs)
    assert await illegible(page) == []


async def test_a_hinted_game_is_marked_and_joins_my_record_on_any_device(site, visit):
    page = await against_computer(site, visit)
    for _ in range(2):  # The button that sends them takes the place of the prompt.
        await page.locator('[data-card][aria-pressed="false"]').first.click()
    await page.keyboard.press("h")
    await expect(page.locator(".prompt p")).to_be_visible()
    await expect(page.locator(".prompt p")).to_have_text(
        re.compile(r"Throw \S+\s\S+\. (You keep|Nothing scores yet)")
    )
    await play_until(page, "play")
    await page.click(action("hint"))
    await expect(page.locator(".prompt p")).to_contain_text("Lay ")
    await play_until(page, "continue")
    await resign(page)
    await expect(page.locator("[data-result]")).to_contain_text("Played with hints.")
    table = table_of(page)
    await from_menu(page, "/record")
    await page.click("a[href='/key']")
    key = await page.inner_text("#my-key")

    other = await visit("/record")
    await expect(other.get_by_text("Finish a game")).to_be_visible()
    await other.click("a[href='/key']")
    await other.fill("[name=key]", f" {key} ")
    await other.click(action("use-key"))
    await other.click(action("adopt-key"))
    await expect(other.locator(".games a")).to_have_attribute("href", f"/review/{table}?seat=0")
    await expect(other.locator(".games a")).to_contain_text("You resigned\u00a0· Hints")
    assert (await violations(other), await other.evaluate(FITS)) == ([], True)
    async with other.expect_download() as download:
        await other.click(action("download"))
    assert '"hinted"' in (await (await download.value).path()).read_text()


async def test_a_hint_that_is_refused_after_my_move_leaves_the_move_alone(site, visit):
    network = Network()
    page = await against_computer(site, visit, prepare=network.attach)
    network.is_sending = False
    await page.click(action("hint"))
    await take_step(page, "discard")
    await eventually(lambda: network.sent[-1]["type"] == "discard")
    network.deliver(type="error", error="unavailable", turn=network.sent[-1]["turn"])
    network.deliver(type="presence", connected=[True, True], watching=7)  # to see that the first has come
    await page.get_by_label("7 watching").wait_for()
    assert await page.locator("[data-card]:enabled, #toast p").count() == 0


async def test_the_explorer_ranks_the_cards_that_i_pick(visit):
    page = await visit("/discard")
    await page.click(action("clear"))
    for card in ("5H", "5S", "5C", "JD", "2C", "9S"):
        await page.click(f'[data-action=pick][value="{card}"]')
    await expect(page.locator(".figures tbody tr")).to_have_count(15)
    best = page.locator(".figures tbody tr").first
    await expect(best.get_by_role("img")).to_have_accessible_name("two of clubs, nine of spades")
    assert (await page.locator(action("pick")).first.bounding_box())["width"] >= 40
    assert await suit_colours(page) == 2
    await from_menu(page, "settings")
    await page.check("[data-setting=fourColours]")
    await page.keyboard.press("Escape")
    assert await suit_colours(page) == 4
    assert (await violations(page), await page.evaluate(FITS)) == ([], True)
    await page.get_by_label("My score").fill("119")
    await expect(best).to_contain_text("100.0%")
    for typed in ("121", "", "1.5"):
        await page.get_by_label("Their score").fill(typed)
        await expect(page.get_by_text("A score is a whole number from 0 to 120.")).to_be_visible()
        await expect(best).to_have_count(0)
    await page.get_by_label("Their score").fill("120")
    await expect(page.locator(".advice")).to_contain_text("are kept for the play")
