"""The daily five, and trying a game's errors again. The server's clock stands at the start of 2026."""

import pytest
from playwright.async_api import expect

from fifteentwo.rules import moves
from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.games import random_game
from tests.support.legibility import illegible
from tests.support.pages import DESKTOP, KEY, SET_HIDDEN, follow_link, resize, with_my_key
from tests.support.stored import store_game

TODAY = "2026-01-01"
DAY_S = 24 * 60 * 60
VERDICT = ".puzzle-verdict h2"
FITS = "document.documentElement.scrollHeight <= innerHeight"
INDEX = {"x": 12, "y": 20}  # The next card may cover the rest.


async def choose(page, cards=None):
    """Those cards, or the first that can be chosen."""
    open_cards = page.locator("[data-card]:enabled")
    await open_cards.first.wait_for()
    legal = await open_cards.evaluate_all("(all) => all.map((card) => card.dataset.card)")
    is_throw = len(legal) == 6
    for card in cards or legal[: 2 if is_throw else 1]:
        await page.click(f'[data-card="{card}"]', position=INDEX)
    if is_throw:
        await page.click(action("discard"))


async def finish(page, positions=5):
    for _ in range(positions):
        await choose(page)
        await page.click(action("continue"))


async def faults(page):
    return await violations(page) + await illegible(page)


async def test_the_daily_five_are_answered_judged_and_shared(site, visit):
    page = await with_my_key(visit, "/daily", permissions=["clipboard-read", "clipboard-write"])
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    assert (await page.evaluate(FITS), await violations(page)) == (True, [])
    await page.keyboard.type("12d")
    await expect(page.locator(VERDICT)).to_be_focused()
    await expect(page.locator("[data-card][aria-pressed=true]:disabled")).to_have_count(2)
    await expect(page.get_by_text("Nobody else has answered this one yet.")).to_be_visible()
    await page.click(".puzzle-options summary")
    assert await faults(page) == []
    await expect(page.locator(".puzzle-options tbody tr:visible")).to_have_count(15)
    await page.keyboard.press("n")
    await finish(page, 4)

    await expect(page.locator(".tiles")).to_contain_text("1 day in a row")
    assert await page.evaluate("JSON.parse(localStorage.fifteentwo).daily") == TODAY
    await page.click(action("copy-line"))
    day = (await site.http.post("/api/daily", json={"player": KEY, "today": TODAY})).json()
    marks = "".join("✓" if is_best else "✗" for is_best in day["days"][TODAY])
    assert (await page.evaluate("navigator.clipboard.readText()")).splitlines() == [
        f"Fifteen Two · Daily five · {TODAY}",
        f"{marks} {marks.count('✓')}/5",
        f"{site.url}/daily?day={TODAY}",
    ]
    assert await faults(page) == []


async def test_an_error_is_tried_again_and_its_answer_is_hidden_until_it_is_found(site, visit):
    table = await store_game(site, random_game(2, target=61, counting="muggins"))
    page = await visit(f"/mistakes/{table}")
    await page.get_by_role("link", name="Ada").click()
    review = (await site.http.get(f"/api/tables/{table}/review")).json()
    error = next(each for each in review["decisions"] if each["seat"] == 0)

    await choose(page, error["chosen"])
    await expect(page.locator(VERDICT)).to_have_text("The same as in the game")
    await expect(page.locator(".best-star, .puzzle-options")).to_have_count(0)
    await page.click(action("try-again"))
    await choose(page, error["best"])
    await expect(page.locator(VERDICT)).to_have_text("That is the best move")
    await expect(page.get_by_text("See it in the review")).to_have_attribute(
        "href", f"/review/{table}?seq={error['seq']}&seat=0"
    )
    await page.click(action("continue"))
    await page.click(action("next"))
    await expect(page.locator(".count")).to_be_visible()
    assert (await page.evaluate(FITS), await faults(page)) == (True, [])
    await page.click(action("show-answer"))
    await page.click(action("summary"))
    await expect(page.locator(".puzzle-row small").first).to_have_text("Found on another try")
    await expect(page.locator(".puzzle-row small").nth(2)).to_have_text("Answer shown")
    await expect(page.get_by_text("Practise counting")).to_have_attribute("href", "/counting")
    assert await violations(page) == []


@pytest.mark.thorough
async def test_a_set_is_finished_after_midnight_and_the_new_one_is_then_offered(site, visit):
    page = await with_my_key(visit, "/daily", timezone_id="America/New_York")
    await expect(page.locator(".puzzle-head p")).to_have_text("Dec 31, 2025")
    await finish(page, 1)
    site.clock.advance(DAY_S / 4)
    await page.clock.fast_forward(DAY_S * 250)
    await finish(page, 4)
    await expect(page.locator(".tiles")).to_contain_text("1 day in a row")
    await page.get_by_text("Play today’s five").click()
    await expect(page.locator(".puzzle-head p")).to_have_text("Jan 1, 2026")

    site.clock.advance(DAY_S)
    await page.clock.fast_forward(DAY_S * 1000)
    await expect(page.locator(".notice")).to_contain_text("A new day has begun.")
    await page.evaluate(SET_HIDDEN, False)
    await expect(page.locator(".puzzle-head p")).to_have_text("Jan 2, 2026")


@pytest.mark.thorough
async def test_the_first_answer_stands_over_a_lost_reply_a_reload_and_another_device(site, visit):
    page, other = [await with_my_key(visit, "/daily") for _ in range(2)]
    await other.wait_for_selector("[data-card]")

    async def lose_reply(route):
        await route.fetch()
        await route.abort()

    await page.route("**/daily/attempts", lose_reply)
    await choose(page)
    await expect(page.locator(".notice")).to_contain_text("cannot be reached")
    await expect(page.locator(action("discard"))).to_be_visible()
    await other.keyboard.type("56d")
    await expect(other.locator(".notice")).to_contain_text("your first answer stands")
    await page.reload()
    await expect(page.locator("[data-card]").first).to_have_attribute("aria-pressed", "true")
    await resize(page, DESKTOP)
    assert await violations(page) == []
    needs = await page.locator(".plate .note:has(span)").bounding_box()
    crib = await page.locator(".plate .note span").bounding_box()
    assert needs["y"] < crib["y"] < needs["y"] + needs["height"], "whose crib it is has a line of its own"


@pytest.mark.thorough
async def test_other_days_are_played_from_the_calendar_and_one_that_cannot_be_says_why(site, visit):
    async def be_busy(page):
        await page.route(
            "**/api/daily", lambda route: route.fulfill(status=503, json={"error": "unavailable"}), times=1
        )

    page = await with_my_key(visit, "/daily", prepare=be_busy)
    await page.click(action("retry"))
    await page.click(action("summary"))
    await page.get_by_role("link", name="December 30, 2025").click()
    await expect(page.locator(".prompt")).to_contain_text("adds nothing to a streak")
    await finish(page)
    await expect(page.locator(".tiles")).to_contain_text("0 days in a row")
    await follow_link(page, "/")
    await expect(page.locator('.today a[href="/daily"]')).to_be_visible()
    reasons = {"2026-01-02": "not out yet", "2020-01-01": "goes back one year", "2026-02-30": "not a date"}
    for day, reason in reasons.items():
        await follow_link(page, f"/daily?day={day}")
        await expect(page.locator(".puzzle-message")).to_contain_text(reason)


@pytest.mark.thorough
async def test_a_game_with_no_errors_to_try_says_why(site, visit):
    resigned = random_game(1, until=lambda game: game.deal.number == 1)
    resigned.move(0, moves.Resign())
    reasons = {
        "nowhere": "There is no such game",
        (await site.open())["table"]: "not over yet",
        await store_game(site, random_game(1, variant="five_card"), "five"): "only the standard game",
        await store_game(site, resigned, "resigned"): "nothing to try again",
    }
    page = await visit("/mistakes/nowhere")
    for table, reason in reasons.items():
        await follow_link(page, f"/mistakes/{table}?seat=0")
        await expect(page.locator(".puzzle-message")).to_contain_text(reason)
    assert await faults(page) == []
