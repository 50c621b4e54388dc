"""A player's profile, and the leaderboard."""

import re
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from fifteentwo.safety.bans import ban
from fifteentwo.store.database import Change, Statement
from fifteentwo.tables.credentials import hashed
from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.careers import store_career
from tests.support.legibility import illegible
from tests.support.pages import follow_link, refuse_reviews
from tests.support.rated import key_of, make_profile, play_rated

WIDE, ARABIC, JAPANESE = "W" * 20, "محمد_7", "さくら桜" * 5


@pytest.mark.thorough
async def test_anothers_profile_has_their_past_and_our_tally_and_can_block_them(site, visit):
    store = site.services.store
    for handle in ("Ann", WIDE, ARABIC):
        await store_career(store, handle)
    await store_career(store, JAPANESE, 22, [WIDE, ARABIC, "gone"], decisions=149, given_up=0.45)
    table = await play_rated(site, key_of("Ann"), key_of(JAPANESE))
    them = (await site.http.get(f"/api/players/{JAPANESE}")).json()
    page = await visit(f"/player/@{JAPANESE}).", stored={"player": key_of("Ann")})

    games = page.locator(".rated-games li")
    await expect(games).to_have_count(20)
    await expect(page).to_have_title(f"{JAPANESE} · Fifteen Two")
    await expect(page.locator(".headline strong")).to_contain_text(str(them["rating"]))
    await expect(page.locator(".head-to-head p")).to_have_text(["1 you won", "0 they won"])
    await expect(games.first).to_contain_text(re.compile(rf"^Ann.*resignation.*Lost.*−\d+ {them['rating']}"))
    links = games.first.get_by_role("link")
    await expect(links.first).to_have_attribute("href", "/player/Ann")
    await expect(links.last).to_have_attribute("href", f"/review/{table}")  # Their seat is not "You".
    await expect(games.filter(has_text="A former player").get_by_role("link")).to_have_count(0)

    slider = page.get_by_role("slider")
    await slider.press("Home")
    await expect(slider).to_have_attribute("aria-valuetext", "At the start: 1500")
    await page.locator(".chart").hover()
    await expect(page.locator(".reading")).to_contain_text(re.compile("After game 1[12] "))

    accuracy = page.locator(".accuracy")
    await expect(accuracy).to_contain_text(re.compile("149 of the 150.*still going through"))
    reviewed = ["UPDATE profiles SET decisions = 150", "DELETE FROM reviews_due"]
    await store.commit(Change(writes=[Statement(sql, []) for sql in reviewed]))
    await page.clock.fast_forward(4000)
    await expect(accuracy).to_contain_text(re.compile("Classic and Expert levels.*0.30%"))
    await expect(accuracy).not_to_contain_text("still going through")
    assert await violations(page) + await illegible(page) == []

    await play_rated(site, key_of(JAPANESE), key_of("Ann"))  # It pushes the others back by one.
    await page.click(action("more"))
    await expect(games).to_have_count(23)
    await expect(page.locator(action("more"))).to_have_count(0)
    await expect(games.nth(20)).to_be_focused()

    await page.route("**/page", lambda route: route.abort(), times=1)
    await games.last.get_by_role("link").click()
    await expect(page.locator(action("retry"))).to_be_visible()
    await expect(page.locator(".seal")).to_be_hidden()  # Anything can be typed into an address.
    await page.go_back()
    await expect(games.nth(22)).to_be_in_viewport()

    await page.click(action("block"))
    await page.click(action("confirm-block"))
    await expect(page.locator(action("block"))).to_have_text("Unblock")
    blocks = await site.http.post("/api/my/blocks", json={"player": key_of("Ann")})
    assert blocks.json()["blocked"] == [JAPANESE]
    await page.click(action("report"))
    await expect(page.get_by_role("dialog")).to_contain_text(JAPANESE)


async def test_i_change_my_handle_and_am_told_why_one_will_not_do(site, visit):
    await make_profile(site, key_of("me"), "Zoé")
    await make_profile(site, key_of("other"), "Taken")
    page = await visit("/player/ZOE", stored={"player": key_of("me")})
    await expect(page.locator(".headline")).to_have_text("Provisional rating1500?")
    assert page.url == f"{site.url}/player/{quote('Zoé')}"
    await expect(page.locator(f".chart, .accuracy, {action('block')}")).to_have_count(0)

    async def refused(handle, why):
        await page.keyboard.press("ControlOrMeta+A")
        await page.keyboard.insert_text(handle)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(why)

    await page.click(action("rename"))
    await refused("Ann Lee", "cannot have a space")
    await refused("tåken", "is taken")
    await refused("Annბა", "not allowed")  # Only the server knows this script.
    await page.context.set_offline(True)
    await refused(WIDE, "cannot be reached")
    await page.context.set_offline(False)
    assert await violations(page) + await illegible(page) == []

    await page.fill("dialog input", f" @{WIDE} ")
    await page.click(action("save-handle"))
    await expect(page.locator("h1")).to_have_text(WIDE)
    await expect(page.locator(action("rename"))).to_be_focused()
    assert page.url == f"{site.url}/player/{WIDE}"
    assert (await make_profile(site, key_of("me")))["handle"] == WIDE
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await follow_link(page, "/player/Zoé")  # as a bookmark of mine would
    await expect(page).to_have_url(f"/player/{WIDE}")

    await make_profile(site, key_of("other"), "Gone")
    await follow_link(page, "/player/Taken")
    await expect(page.get_by_role("heading", name="No such player")).to_be_focused()
    assert await violations(page) == []


@pytest.mark.thorough
async def test_a_banned_player_is_told_so_wherever_their_rating_is(site, visit):
    await make_profile(site, key_of("Ann"), "Ann")
    table = await play_rated(site, key_of("Bob"), key_of("Ann"))
    await ban(site.services.store, site.services.secrets, hashed(key_of("Ann")))
    page = await visit("/record", stored={"player": key_of("Ann")}, prepare=refuse_reviews)
    await expect(page.locator(".standing")).to_contain_text("The host has banned you")

    await page.get_by_role("link", name="My profile").click()
    await expect(page.locator(".rated-games .ending")).to_have_attribute("href", f"/review/{table}?seat=1")
    await expect(page.locator("main")).to_contain_text("only you can see your profile")
    await expect(page.locator("main")).not_to_contain_text(re.compile("Anyone can|Play someone|Change"))
    assert await violations(page) + await illegible(page) == []

    await page.get_by_role("link", name="Leaderboard").click()
    await expect(page.locator(".my-place")).to_contain_text("The host has banned you")
    await expect(page.locator("main")).not_to_contain_text(re.compile("To be listed|could be you|Play some"))


@pytest.mark.thorough
async def test_the_leaderboard_says_where_i_stand_and_makes_no_profile_for_a_visitor(site, visit):
    store = site.services.store

    async def cut_off(page):
        await page.route("**/api/leaderboard", lambda route: route.abort(), times=1)

    page = await visit("/leaderboard", stored={"player": key_of("Ann")}, prepare=cut_off)
    await page.click(action("retry"))
    await expect(page.get_by_role("heading", name="First place is free")).to_be_visible()
    await expect(page.locator("h1")).to_be_focused()
    await expect(page.get_by_role("link", name="Play someone")).to_have_attribute("href", "/seek")

    for rating, handle in enumerate([ARABIC, JAPANESE, WIDE], start=1600):
        await store_career(store, handle, 1000, rating=rating, is_ranked=True)
    await follow_link(page, "/leaderboard")
    await page.get_by_role("link", name=ARABIC).click()
    await expect(page.locator(".headline a")).to_have_text("No.\u00a03 on the leaderboard")
    await expect(page.locator("h1")).to_be_focused()
    assert await store.fetch("SELECT count(*) FROM profiles") == [(3,)]

    await store_career(store, "Ann", 4, rating=1599)
    for change, standing in [
        ("games = 4", "4 of 10 games played"),
        ("games = 10", "you also need 5 different opponents"),
        ("is_ranked = TRUE", "You are No.\u00a04."),
    ]:
        await store.commit(
            Change(writes=[Statement(f"UPDATE profiles SET {change} WHERE handle = 'Ann'", [])])
        )
        await follow_link(page, "/leaderboard")
        await expect(page.locator(".my-place")).to_contain_text(standing)
    await expect(page.locator("tbody bdi")).to_have_text([WIDE, JAPANESE, ARABIC, "Ann"])
    await expect(page.locator("[aria-current] > *")).to_have_text(["4", "AnnYou", "1599?", "10"])
    assert await violations(page) + await illegible(page) == []

    for number in range(97):
        await store_career(store, f"Rival{number}", 10, rating=1700, is_ranked=True)
    await follow_link(page, "/leaderboard")
    await expect(page.locator(".my-place")).to_contain_text("a rating above 1600")
    await expect(page.locator("tbody tr")).to_have_count(100)
    await page.get_by_role("link", name=ARABIC).click()
    await expect(page.locator(".headline")).to_be_visible()
    await page.go_back()
    await expect(page.locator("tbody tr").last).to_be_in_viewport()
