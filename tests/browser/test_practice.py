"""Counting practice, and the pictures of How to play."""

import pytest
from playwright.async_api import expect

from fifteentwo.practice.counting import Hand
from fifteentwo.rules.scoring import score_show
from fifteentwo.web.routes import counting
from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.games import at_the_play, cards
from tests.support.legibility import illegible
from tests.support.pages import against_computer
from tests.support.rigging import count

# What each element, or the picture inside it, says of its cards, with the figures that a reader sees.
READ = """(all) => all.map((each) => ({
  ...each.querySelector(".pictured")?.dataset,
  ...each.dataset,
  points: Number(each.querySelector(".worth")?.textContent ?? 0),
  count: Number(each.querySelector(".running")?.textContent),
}))"""


@pytest.fixture
def asked(monkeypatch):
    """Every hand is a crib of 8, with four hearts. These are the levels and kinds that were asked for."""
    asked = []

    def deal(level, kind, _):
        asked.append((level, kind))
        return Hand(cards("4H 5H 6H JH"), "AS", is_crib=True)

    monkeypatch.setattr(counting, "deal", deal)
    return asked


async def name(page, kind, text):
    for card in cards(text):
        await page.click(f"[data-card='{card}']")
    await page.click(f"{action('name')}[value={kind}]")


def show_of(faces):
    *hand, starter = cards(faces)
    return [
        (item.kind, item.points, set(item.cards)) for item in score_show(tuple(hand), starter, crib=False)
    ]


def claim_of(pictured):
    return (pictured["kind"], pictured["points"], set(cards(pictured["lit"])))


async def test_a_miscounted_hand_is_explained_and_its_kinds_come_back(visit, asked):
    page = await visit("/counting", stored={"drill": {"level": 5, "run": -1}})
    await expect(page.locator(".drill-hand h2")).to_have_text("Your crib: how many?")
    await name(page, "fifteen", "5H JH")
    await name(page, "flush", "4H 5H 6H JH")
    await expect(page.locator("[name=points]")).to_have_value("6")
    assert await violations(page) + await illegible(page) == []
    await page.click(action("count"))

    await expect(page.locator(".drill-hand header")).to_contain_text("It scores 9, not 6.")
    await expect(page.locator(".drill-hand header")).to_contain_text("back to level 4")
    await expect(page.locator("[data-key=wrong]")).to_contain_text("a crib needs all five")
    await expect(page.locator("[data-key=missed] .marked b")).to_have_text(["4", "3"])
    await page.hover("[data-key=found] .chip")
    await expect(page.locator(".chip[data-lit]")).to_have_attribute("data-cards", "5H JH")
    await expect(page.locator(".owed li")).to_have_text(["Runs", "Long fifteens", "False flushes"])
    assert await violations(page) + await illegible(page) == []

    await page.keyboard.press("n")
    await expect(page.locator(".drill-hand header")).to_contain_text("tripped you up")
    await expect(page.locator("[data-card]:focus")).to_have_count(1)
    assert asked[-1] in [(4, "run"), (4, "long_fifteen"), (4, "false_flush")]
    await page.keyboard.type("9\n")
    await expect(page.locator(".drill-hand header")).to_contain_text("Right: 9!You got it this time")
    await expect(page.locator(f"{action('continue')}:focus")).to_have_count(1)


@pytest.mark.thorough
async def test_practice_outlasts_a_lost_request_and_a_reload(visit, asked):
    async def lose_the_first_of_each(page):
        for route in ("hand", "marks"):
            await page.route(f"**/api/counting/{route}", lambda route: route.abort(), times=1)

    page = await visit("/counting", prepare=lose_the_first_of_each)
    await page.click(action("retry"))
    await name(page, "fifteen", "5H JH")
    await count(page, 9)
    await expect(page.locator("#toast")).to_contain_text("cannot be reached")
    await expect(page.locator(f"{action('unname')}:enabled")).to_have_count(1)
    await page.dblclick(action("count"))
    await expect(page.locator(".drill-hand h2")).to_have_text("Right: 9!")
    await expect(page.locator(".standing-at [data-pegged]")).to_have_count(1)

    await page.click(f"{action('level')}[value='6']")
    await expect(page.locator("[data-card]:enabled")).to_have_count(5)
    await page.reload()
    await expect(page.locator("[data-card]:enabled")).to_have_count(5)
    assert [level for level, _ in asked] == [1, 6, 6]


async def test_every_score_pictured_in_how_to_play_is_the_rules_own(site, visit):
    page = await against_computer(site, visit)
    await page.click(action("help"))
    await expect(page.locator("dialog canvas")).to_have_count(8)

    hands = await page.eval_on_selector_all(".help-hands figure", READ)
    assert [hand["kind"] for hand in hands] == ["fifteen", "pair", "run", "flush", "nobs"]
    for hand in hands:
        assert show_of(hand["faces"]) == [claim_of(hand)]

    items = await page.eval_on_selector_all(action("help-item"), READ)
    assert show_of(await page.get_attribute(".help-whole .pictured", "data-faces")) == list(
        map(claim_of, items)
    )
    await expect(page.locator(".help-items p .worth")).to_have_text(
        str(sum(item["points"] for item in items))
    )
    await page.locator(action("help-item")).last.click()
    await expect(page.locator(".help-whole .pictured")).to_have_attribute("data-lit", items[-1]["lit"])

    laid = await page.eval_on_selector_all(".help-play li", READ)
    sitting = at_the_play(*(" ".join(each["laid"] for each in laid[seat::2]) for seat in (0, 1)))
    for turn, each in enumerate(laid):
        played, *events = sitting.lay(each["laid"])
        assert (played["seat"], played["count"]) == (turn % 2, each["count"])
        pegged = [item for event in events if event.get("source") == "play" for item in event["items"]]
        pictured = [(each["kind"], each["points"])] if "kind" in each else []
        assert [(item["kind"], item["points"]) for item in pegged] == pictured
    assert {each.get("kind") for each in laid} == {None, "fifteen", "pair", "go", "run", "thirty_one"}

    await page.click("summary:text('Keyboard')")
    assert await violations(page) + await illegible(page) == []
    await expect(page.locator("details[open]")).to_have_count(1)
    async with page.context.expect_page() as opened:
        await page.locator("dialog").get_by_role("link", name="Counting practice").click()
    await expect((await opened.value).locator("h1")).to_have_text("Counting practice")
    assert "/t/" in page.url
