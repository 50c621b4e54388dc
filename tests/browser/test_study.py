import re

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.games import random_game
from tests.support.legibility import illegible
from tests.support.stored import store_game

CATCH_COPIES = (
    "navigator.clipboard.writeText = async (text) => { window.copied = text }; navigator.share = null"
)


async def test_a_moment_has_an_address_every_option_and_a_way_to_the_explorer(site, visit):
    table = await store_game(site, random_game(6, target=61))
    page = await visit(f"/review/{table}?seat=1&seq=nonsense")
    learn = page.get_by_role("link", name="Learn from my mistakes")
    await expect(learn).to_have_attribute("href", f"/mistakes/{table}?seat=1")
    await page.keyboard.press("PageDown")
    await expect(page).to_have_url(re.compile(r"\?seq=\d+&seat=1$"))
    caption = await page.inner_text(".playback p")
    await page.reload()
    await expect(page.locator(".playback p")).to_have_text(caption)
    await page.click(action("all-options"))
    await expect(page.locator(".compared tbody tr")).to_have_count(15)
    await page.evaluate(CATCH_COPIES)
    await page.click(action("share-moment"))
    assert await page.evaluate("copied") == page.url.replace("seat=1", "view=1")

    best = await page.locator(".compared tbody tr").first.locator("td").all_inner_texts()
    await page.get_by_text("Explore this hand").click()
    await expect(page).to_have_url(re.compile(r"/discard\?cards=.{17}&crib=\w+&score=\d+,\d+&target=61$"))
    await expect(page.locator(".throws tbody tr").first.locator("td")).to_have_text(best)


async def test_the_explorer_mends_a_bad_address_from_typed_cards(visit):
    page = await visit("/discard?cards=5H,5H,6C,7D,JH,KD&score=200,1")
    await expect(page.locator("#typing-problem")).to_contain_text("is there twice")
    await expect(page.get_by_text("left out: score=200,1")).to_be_visible()
    await page.fill("[name=cards]", "5h 5s 6c 7d jh kd")
    await page.keyboard.press("Enter")
    await expect(page.locator(".advice")).to_contain_text("You keep two runs of three and a pair: 8 points")
    await expect(page).to_have_url(re.compile(r"\?cards=5H,5S,6C,7D,JH,KD&crib=mine$"))
    await page.click(f'{action("why")}[value="5H,5S"]')
    await expect(page.locator("tr.why")).to_contain_text("0 points in hand instead of 8")
    assert await violations(page) == []
    assert await illegible(page) == []


@pytest.mark.thorough
async def test_a_variants_replay_reloads_at_its_moment_and_viewpoint(site, visit):
    page = await visit(f"/review/{await store_game(site, random_game(3, variant='three_handed'))}")
    await page.check("[name=viewpoint][value='2']")
    await page.click(action("next-deal"))
    caption = await page.inner_text(".playback p")
    await page.reload()
    await expect(page.locator("[name=viewpoint][value='2']")).to_be_checked()
    await expect(page.locator(".playback p")).to_have_text(caption)
