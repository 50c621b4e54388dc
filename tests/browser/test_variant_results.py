"""What follows a variant's game: its result, score table, replay and record. Also its help and counting."""

import asyncio

import pytest
from playwright.async_api import expect

from fifteentwo.rules import flow
from fifteentwo.rules.scoring import Item
from fifteentwo.rules.shuffle import DealtCards
from tests.support.accessibility import violations
from tests.support.browsing import action, next_step, play_until
from tests.support.games import cards
from tests.support.legibility import illegible
from tests.support.pages import KEY, follow_link, resign, table_of, with_my_key

# Each side's figures in the rows of the score table, added up, and its total.
SUMS_AND_TOTALS = """(table) => {
  const totals = [...table.querySelectorAll("tfoot td")].map((cell) => Number(cell.textContent));
  const sums = totals.map(() => 0);
  for (const row of table.tBodies[0].rows) {
    const cells = [...row.querySelectorAll("td")];
    for (const [index, cell] of cells.entries())
      sums[Math.floor((index * sums.length) / cells.length)] += Number(cell.textContent.match(/\\d*$/)[0]);
  }
  return [sums, totals];
}"""


def end_first_play_at(monkeypatch, scores):
    """Each seat of `scores` pegs up to its score as the play ends, in that order. The cards are honest."""

    def peg(step):
        for seat, score in scores.items():
            step.peg(seat, "hand", (Item("run", score // 2, ()),))  # A cell holds only two figures.
            step.peg(seat, "play", (Item("run", score - step.game.scores[seat], ()),))

    monkeypatch.setattr(flow, "_show", peg)


async def against_computers(site, visit, levels, **rules):
    ticket = await site.open(("human", *levels), player=KEY, rules=rules, understands=["variant", "counting"])
    page = await with_my_key(visit, f"/t/{ticket['table']}")
    await next_step(page)
    return page


async def sums_and_totals(page):
    return await page.eval_on_selector(".side .score-table", SUMS_AND_TOTALS)


@pytest.mark.thorough
async def test_three_handed_marks_only_the_loser_who_was_skunked(site, visit, monkeypatch):
    end_first_play_at(monkeypatch, {0: 80, 1: 95, 2: 121})
    page = await against_computers(
        site, visit, ("easy", "classic"), variant="three_handed", counting="muggins"
    )
    await play_until(page)

    assert (await site.record(table_of(page)))["events"][-1]["skunk"] == 0
    await expect(page.locator(".result h2")).to_have_text("Classic wins")
    await expect(page.locator(".standings li")).to_have_text(["Classic121", "Easy95", "You80skunked"])
    await expect(page.locator("[data-fairness=fair]")).to_be_visible()
    await expect(page.locator(".result a[href^='/review']")).to_have_text("Replay the game")
    assert await sums_and_totals(page) == [[80, 95, 121]] * 2
    assert await violations(page) + await illegible(page) == []
    await page.click(action("scores"))
    assert await violations(page) + await illegible(page) == []


@pytest.mark.thorough
async def test_one_who_left_has_lost_and_can_replay_it_from_any_seat(site, visit, monkeypatch):
    end_first_play_at(monkeypatch, {1: 100, 2: 121})
    ticket = await site.open(["human"] * 3 + ["easy"], player=KEY, name="Ada", rules={"variant": "partners"})
    table = ticket["table"]
    others = [
        await site.sit(await site.join(table, name=name, understands=["variant"])) for name in ("Bo", "Cy")
    ]
    page = await with_my_key(visit, f"/t/{table}")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    await asyncio.gather(*(other.play(until="discard") for other in others))
    await resign(page)
    await asyncio.gather(*(other.play() for other in others))

    await expect(page.locator("[data-result=''] h2")).to_have_text("Classic and Cy win")
    await expect(page.locator(".result > p")).to_contain_text("Classic took over. It counts as your loss.")
    await expect(page.locator("[data-fairness=fair]")).to_be_visible()
    assert await sums_and_totals(page) == [[121, 100]] * 2

    await follow_link(page, "/record")
    await expect(page.locator(".games li")).to_contain_text("With Cy, against Bo and Easy")
    await expect(page.locator(".games li")).to_contain_text("You resigned")
    await expect(page.locator(".panel:has(.tiles) h2")).to_have_text(["Partners Won 0 of 1"])
    assert await violations(page) + await illegible(page) == []

    await page.click(".games li a")
    await page.click(".departures button")
    await expect(page.locator(".playback p")).to_contain_text("You resigned. Classic took over.")
    await page.check("[name=viewpoint][value='1']")
    await expect(page.locator(".plate[data-place=near] .name")).to_have_text("Bo")
    await expect(page.locator(".playback p")).to_contain_text("Ada resigned.")
    await expect(page.locator(".side")).to_have_attribute("aria-label", "Replay")
    assert await violations(page) + await illegible(page) == []
    assert not [url for url in requested if f"/api/tables/{table}/review" in url]


@pytest.mark.thorough
async def test_five_card_has_its_help_three_for_last_and_a_flush_of_three(site, visit, monkeypatch):
    dealt = DealtCards((cards("AC AD 2H 6H QH"), cards("4C 6D 8S 9S TD")), (), "KS")
    monkeypatch.setattr(flow, "cards_from", lambda *_: dealt)
    monkeypatch.setattr(flow, "deciding_cuts", lambda *_: cards("KS AS"))
    page = await against_computers(site, visit, ("easy",), variant="five_card", counting="muggins")

    await expect(page.locator(".head-start td")).to_have_text(["Three for last 3", ""])
    assert await sums_and_totals(page) == [[3, 0]] * 2
    await page.click(action("help"))
    await expect(page.locator("dialog .body > :first-child h3")).to_have_text("At this table: Five-card")
    assert await violations(page) + await illegible(page) == []
    await page.click(action("close"))

    await play_until(page, "count")
    for card in cards("2H 6H QH"):
        await page.click(f"[data-card='{card}']")
    await page.click(f"{action('name')}[value=flush]")
    await expect(page.locator("[name=points]")).to_have_value("3")
    await page.click(action("count"))
    await expect(page.locator(".shown").first).to_contain_text("Counted exactly.")
