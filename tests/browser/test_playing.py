import re

import pytest
from playwright.async_api import expect

from fifteentwo.rules.record import check_record
from tests.support.browsing import action, choose_options, from_menu, next_step, play_until, take_step
from tests.support.clock import eventually
from tests.support.pages import (
    DESKTOP,
    PHONE,
    against_computer,
    my_cards,
    resign,
    resize,
    run_clock_until,
    scores,
    table_of,
)
from tests.support.stored import log_of

OFF_SCREEN = """() => Array
  .from(document.querySelectorAll("[data-card], [data-action]:not(.on-focus), .shown, canvas"))
  .filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const isSmall = each.matches("button") && Math.min(width, height) < 44;
    return width && (isSmall || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1);
  })
  .map((each) => each.outerHTML)"""


async def laid_by_me(site, page):
    log = await log_of(site, table_of(page))
    return [event["card"] for event in log if event["type"] == "card_played" and event["seat"] == 0]


async def test_one_click_starts_a_whole_game_and_one_more_starts_another(site, visit):
    downloads = []

    async def prepare(page):
        page.on("request", lambda request: downloads.append(request.url))
        await page.clock.resume()  # so that the canvases are drawn throughout

    page = await visit(size=DESKTOP, prepare=prepare, pictures=True)
    await page.click(action("play-computer"))
    await next_step(page)
    downloaded = " ".join(downloads)
    assert sorted(re.findall(r"/words/(\S+)\.js", downloaded)) == ["en/common", "en/home", "en/table"]
    assert not re.search("coach|review|help|history|explorer|counting|show|result", downloaded)

    table = table_of(page)
    await play_until(page, "continue", quickly=False)
    await play_until(page)

    final = list(check_record(await site.record(table)).scores)
    assert await scores(page) == final
    cells = [int(text or 0) for text in await page.locator(".score-table tbody td").all_inner_texts()]
    assert [sum(cells[i] for i in range(len(cells)) if i // 4 % 2 == seat) for seat in (0, 1)] == final
    await expect(page.locator("[data-fairness=fair]")).to_contain_text("nobody chose the cards")
    async with page.expect_download() as download:
        await page.get_by_text("Download the record").click()
    assert table in (await download.value).suggested_filename

    await page.click(action("rematch"))
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    assert table_of(page) != table
    assert all(url.startswith(site.url) for url in downloads)


@pytest.mark.thorough
async def test_a_phone_with_its_bars_showing_has_everything_in_reach(site, visit):
    upright, on_side = PHONE | {"height": 540}, {"width": 640, "height": 360}
    page = await against_computer(site, visit, size=upright, has_touch=True, is_mobile=True)

    async def check_both_ways_up():
        for size in (on_side, upright):
            await resize(page, size)
            assert await page.evaluate(OFF_SCREEN) == []
            assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    for card, size in zip(await my_cards(page), (upright, on_side), strict=False):
        await resize(page, size)
        await page.tap(f'[data-card="{card}"]')
    await check_both_ways_up()
    await page.tap(action("discard"))
    for step in ("play", "continue"):
        await play_until(page, step)
        await check_both_ways_up()


async def test_cards_are_lifted_lowered_and_dragged_and_the_button_says_whose_crib(site, visit):
    page = await against_computer(site, visit, size=DESKTOP)
    first, second = page.locator("[data-card]").nth(0), page.locator("[data-card]").nth(1)
    for card, pressed, buttons in [
        (first, "true", 0),
        (first, "false", 0),
        (first, "true", 0),
        (second, "true", 1),
    ]:
        await card.click()
        await expect(card).to_have_attribute("aria-pressed", pressed)
        await expect(page.locator(action("discard"))).to_have_count(buttons)
    dealer = next(e["dealer"] for e in await log_of(site, table_of(page)) if e["type"] == "dealt")
    await expect(page.locator(action("discard"))).to_have_text(
        f"Send to {('your', 'Classic’s')[dealer]} crib"
    )
    for card in (first, second):
        await card.click()

    async def drag(card, rise):
        box = await page.locator(f'[data-card="{card}"]').bounding_box()
        await page.mouse.move(box["x"] + 15, box["y"] + 60)
        await page.mouse.down()
        await page.mouse.move(box["x"] + 40, box["y"] + 60 - rise, steps=3)
        await page.mouse.up()

    hand = await my_cards(page)
    await drag(hand[5], rise=200)
    await drag(hand[5], rise=-150)  # and back from the crib
    await expect(page.locator("[aria-pressed=true]")).to_have_count(0)
    for card in hand[:2]:
        await drag(card, rise=200)
    await page.click(action("discard"))
    await next_step(page)
    await drag(hand[2], rise=20)  # not far enough, so it falls back
    await drag(hand[3], rise=200)
    await next_step(page)
    assert await laid_by_me(site, page) == [hand[3]]


async def test_the_rest_of_a_double_click_does_nothing(site, visit):
    page = await against_computer(site, visit)
    await page.dblclick(action("scores"))
    assert await page.locator("dialog[open]").count() == 1
    await page.mouse.click(2, 2)  # A single click beside it does close it.
    await expect(page.locator("dialog")).to_have_count(0)

    await play_until(page, "play")
    await page.evaluate("document.querySelectorAll('[data-card]').forEach((card) => card.click())")
    await next_step(page)
    assert len(await laid_by_me(site, page)) == 1
    await page.locator("[data-card]:enabled").last.dblclick(delay=100, position={"x": 5, "y": 40})
    await next_step(page)
    assert len(await laid_by_me(site, page)) == 2

    await play_until(page, "continue")
    await page.click(action("continue"))
    await page.hover(action("hint"))  # It has appeared under the finger.
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    await expect(page.locator("[aria-busy], [data-hint]")).to_have_count(0)
    await resign(page)
    await expect(page.locator("[data-result]")).not_to_contain_text("hints")


async def test_the_show_is_called_in_order_and_stays_and_a_tap_skips_ahead(site, visit):
    page = await against_computer(site, visit)
    await play_until(page, "continue")
    shown = [event for event in await log_of(site, table_of(page)) if event["type"] == "hand_shown"]
    assert await page.locator(".shown h2 strong").all_inner_texts() == [str(each["points"]) for each in shown]
    await expect(page.locator(".chip")).to_have_count(sum(len(each["items"]) for each in shown))

    await take_step(page, "continue")
    while len(await my_cards(page)) != 1:
        await take_step(page, await next_step(page), quickly=True)
    await next_step(page)
    await from_menu(page, "settings")
    await page.get_by_label("Slow").check()
    await page.keyboard.press("Escape")
    await take_step(page, "play")

    async def has_second_show():
        return [event.get("action") for event in await log_of(site, table_of(page))].count("continue") == 2

    await eventually(has_second_show)
    await run_clock_until(page, "[data-calling]", step_ms=400)
    totals_around_a_tap = """async () => {
      const isFirstCalling = () => document.querySelector(".shown").hasAttribute("data-calling");
      const before = isFirstCalling();
      document.querySelector(".felt").click();
      await new Promise((next) => real.setTimeout(next));
      return [before, isFirstCalling()];
    }"""
    assert await page.evaluate(totals_around_a_tap) == [True, False]


async def test_the_language_comes_from_the_browser_and_changes_in_mid_game(site, visit):
    page = await against_computer(site, visit, locale="ro-RO")
    hand = await my_cards(page)
    await expect(page.locator(".prompt")).to_contain_text("Alege două cărți")
    for language, tag, title in [("Français", "fr", "Comment jouer"), ("English", "en", "How to play")]:
        await from_menu(page, "settings")
        await page.get_by_label(language).check()
        await expect(page.locator("html")).to_have_attribute("lang", tag)
        await page.click(action("close"))
        await page.click(action("help"))
        await expect(page.locator("dialog h2")).to_have_text(title)
        await page.keyboard.press("Escape")
    await page.reload()
    await expect(page.locator(".prompt")).to_contain_text("Choose two cards")
    assert await my_cards(page) == hand


async def test_a_resignation_is_confirmed_and_the_rematch_starts_clean(site, visit):
    page = await against_computer(site, visit)
    await play_until(page, "play")
    await take_step(page, "play")
    await page.click(action("resign"))
    await page.click(action("keep-playing"))
    assert await next_step(page) == "play"
    await resign(page)
    await expect(page.locator("[data-result]")).to_contain_text(
        "You resigned. The hands and the crib were never"
    )
    await page.click(action("rematch"))
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    assert await scores(page) == [0, 0]
    await expect(page.locator(".count, .shown, [data-result]")).to_have_count(0)


@pytest.mark.thorough
async def test_the_level_is_remembered_and_a_game_that_is_left_is_offered_without_its_dialog(site, visit):
    page = await visit()
    await choose_options(page, "play-computer", level="easy")
    await page.reload()
    await page.click(action("play-computer"))
    await next_step(page)
    table, hand = table_of(page), await my_cards(page)
    assert (await log_of(site, table))[0]["players"] == ["human", "easy"]
    await page.click(action("resign"))
    await page.go_back()
    await expect(page.locator(action("play-computer"))).to_be_visible()
    await expect(page.locator("dialog")).to_have_count(0)
    await page.get_by_role("link", name="Against Easy").click()
    await next_step(page)
    assert (table_of(page), await my_cards(page)) == (table, hand)
