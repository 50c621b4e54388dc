"""The table on a phone, in every language: nothing is too small to read or to press, and no word breaks."""

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu, play_until
from tests.support.legibility import illegible
from tests.support.pages import resign, with_friend
from tests.support.rigging import count, name_the_pair, rigged_muggins


async def check_dialog(page, name):
    await (from_menu(page, name) if name == "settings" else page.click(action(name)))
    await page.wait_for_selector("dialog[open]")
    assert await illegible(page) == [], name
    await page.keyboard.press("Escape")


@pytest.mark.thorough
async def test_a_dealer_counts_under_muggins_and_can_read_each_verdict(site, visit, monkeypatch):
    page = await rigged_muggins(site, visit, monkeypatch, dealer=0, reduced_motion="reduce")
    await play_until(page, "count")
    verdict = page.locator(".verdict")
    await expect(verdict).to_contain_text("Easy’s hand")
    fourth, starter = [await page.locator(f"[data-card={card}]").bounding_box() for card in ("KD", "QC")]
    assert starter["x"] > fourth["x"] + fourth["width"] + 8
    await expect(page.locator(".labels")).to_have_text("Starter")

    await name_the_pair(page)
    await count(page, 2)
    await expect(page.locator(".counting h2")).to_have_text("Your crib: how many?")
    await expect(verdict).to_contain_text("Counted 2, and missed 6. Muggins! Easy takes 6.")
    await expect(verdict.locator(".missed")).to_have_count(3)
    await expect(verdict).to_be_in_viewport(ratio=1)
    assert await illegible(page) == []
    assert await violations(page) == []

    await play_until(page, "continue")
    await check_dialog(page, "scores")
    await resign(page)
    await page.wait_for_selector("[data-fairness]")
    assert await illegible(page) == []


async def test_the_discard_and_the_play_with_their_hints(site, visit, monkeypatch):
    page = await rigged_muggins(site, visit, monkeypatch, dealer=1, reduced_motion="reduce")
    for key in "12":
        await page.keyboard.press(key)
    assert await illegible(page) == []
    for step in ("discard", "play"):
        await play_until(page, step)
        await page.keyboard.press("h")
        await page.wait_for_selector("[data-hint]")
        assert await illegible(page) == [], step
    await resign(page)  # The result leaves the cards less room.
    await page.wait_for_selector("[data-fairness]")
    assert await illegible(page) == []


@pytest.mark.thorough
async def test_a_game_with_a_friend_and_its_dialogs(site, visit):
    page, friend = await with_friend(site, visit, reduced_motion="reduce")
    for name in ("scores", "reactions", "settings", "help", "resign"):
        await check_dialog(page, name)
    await resign(page)
    await friend.event("game_won")
    await friend.send(type="rematch")
    await page.get_by_text("Accept the rematch").wait_for()
    assert await illegible(page) == []
