"""What a player sees at a table of three, of four, and of five-card, on a phone."""

import re

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, play_until
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import against_computer
from tests.support.rigging import RiggedVariant, count

HANDS = ["5H 6C 7D KS 2C", "4D 9S TH QH 3D", "5D 5C JS 2H 9D", "6H 8D 8S KD 4C"]
# How much of the room for a hand's cards is painted, where that room is now on the screen.
PAINTED = """(slot) => {
  const canvas = document.querySelector("canvas.cards");
  const [room, { x, y }] = [slot.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const middle = room.y + room.height / 2 - y;
  const { data } = canvas.getContext("2d").getImageData(room.x - x, middle, room.width, 1);
  return data.filter((alpha, index) => index % 4 === 3 && alpha === 255).length / room.width;
}"""


@pytest.fixture
def table(site, visit, monkeypatch):
    return RiggedVariant(site, visit, monkeypatch)


async def test_partners_see_who_sits_where_who_laid_what_and_all_five_hands(table):
    page = await table.deal(
        "partners", HANDS, dealer=3, rules={"clock": 60}, reduced_motion="reduce", pictures=True
    )
    await expect(page.locator(".prompt p")).to_have_text("Choose one card for Di’s crib")
    await table.throw()
    await table.lay("6C 4D 5D 8D 5H")

    plates = page.locator(".plate")
    await expect(plates.locator(".note")).to_have_text(["2", "3Go", "3partner", "3dealer"])
    await expect(plates.first.get_by_role("img")).to_have_accessible_name("2 cards")
    await expect(page.locator(".plate[data-awaited] .name")).to_have_text("Cy")
    me, left, far, right = [await plate.bounding_box() for plate in await plates.all()]
    assert left["x"] < far["x"] < right["x"]
    assert far["y"] < left["y"] == right["y"] < me["y"] < 640
    marks = await page.locator(".laid-by").evaluate_all(
        "(all) => all.map((mark) => [mark.ariaLabel.split(' ')[0], getComputedStyle(mark).rotate])"
    )
    assert marks == [["You", "180deg"], ["Bo", "-90deg"], ["Cy", "none"], ["Di", "90deg"], ["You", "180deg"]]
    assert await violations(page) == []
    assert await illegible(page) == []

    await table.lay("2H 6H 7D 9S 5C 8S KS TH JS KD QH")
    hands = page.locator(".shown")
    await expect(hands.locator("h2 span:last-of-type")).to_have_text(
        ["Your hand", "Bo’s hand", "Cy’s hand", "Di’s hand", "Di’s crib"]
    )
    await expect(hands.last).to_be_in_viewport(ratio=0.99)
    await expect(hands.first.locator("h2")).not_to_be_in_viewport()
    await page.clock.run_for(50)
    assert await hands.last.locator(".slot").evaluate(PAINTED) > 0.8
    assert await violations(page) == []

    await page.get_by_role("group", name="The hands and the crib").press("Home")
    await expect(hands.first).to_be_in_viewport(ratio=0.99)
    await table.answer(1, "continue")
    await expect(page.locator(".plate[data-awaited]")).to_have_count(3)
    assert await page.locator(".felt").evaluate("(felt) => felt.scrollTop") == 0
    for selector in (".board", action("continue")):
        await expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    await hands.first.hover()
    await page.mouse.wheel(0, 500)
    await expect(hands.last).to_be_in_viewport(ratio=0.99)


async def test_three_hear_each_go_and_see_the_computer_take_a_seat(table):
    page = await table.deal("three_handed", HANDS[:3], dealer=0, rules={"counting": "muggins"})
    await table.throw()
    await table.lay("4D 5D 6C 9S 5C")
    await expect(page.locator(".plate:has(.go) .name")).to_have_text(["You", "Bo"])

    await table.others[1].send(type="resign")
    await expect(page.locator(".plate").nth(1)).to_contain_text(re.compile("Classic.*for Bo"))
    await expect(page.locator(".plate").nth(1).locator(".cards-left")).to_be_in_viewport(ratio=1)
    await table.others[2].send(type="resign")
    await play_until(page, "count")
    await count(page, 0)
    await expect(page.locator(".verdict")).to_contain_text("Muggins! Classic takes 12.")


async def test_five_card_begins_with_three_for_last(table):
    page = await table.deal("five_card", HANDS[:2], dealer=1, speed="normal")
    await page.wait_for_selector(".plate >> text=Bo")

    async def has_pegged():
        await page.clock.run_for(100)
        return await page.inner_text('[data-score="0"]') == "3"

    await eventually(has_pegged)
    await expect(page.locator(".prompt p")).to_contain_text("You peg three for last")


async def test_a_standard_game_downloads_nothing_of_a_variant(site, visit):
    paths = []

    async def listen(page):
        page.on("request", lambda request: paths.append(request.url))

    page = await against_computer(site, visit, prepare=listen)
    await play_until(page, "continue")
    assert any("panels/show.js" in path for path in paths)
    assert [path for path in paths if re.search(r"/variants/|words/\w+/variants|/(round|sides)", path)] == []
