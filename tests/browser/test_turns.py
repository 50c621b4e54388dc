"""Choosing a pace, and finding the games that await me."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, choose_options, next_step, take_step
from tests.support.legibility import illegible
from tests.support.pages import KEY, SET_HIDDEN, follow_link, resign, run_clock_until, table_of, with_my_key

DAY = 86_400
NOTE_BADGE = "navigator.setAppBadge = async (number) => { window.badge = number; }"


async def dealt_game(site, name, clock, **rules):
    """My socket and the other player's, both with cards in hand."""
    ticket = await site.open(("human", "human"), player=KEY, rules={"clock": clock} | rules)
    players = [await site.sit(ticket), await site.sit(await site.join(ticket["table"], name=name))]
    await asyncio.gather(*(player.play(until="discard") for player in players))
    return players


async def discard(player):
    await player.send(**player.move_for(player.open_turn()))
    await player.event("discarded", seat=player.ticket["seat"])


@pytest.mark.thorough
async def test_the_pace_that_is_shown_starts_and_is_explained_to_both(site, visit):
    host = await visit()
    await choose_options(host, "invite", name="Ada", clock=str(3 * DAY))
    await host.click(action("invite"))
    await expect(host.locator(".invitation")).to_contain_text("you have 3 days to come back")

    await follow_link(host, "/")
    await expect(host.locator(action("invite"))).to_contain_text("A link from Ada · 3 days a turn")
    other_tab = await host.context.new_page()
    await other_tab.goto("/")
    await choose_options(other_tab, "invite", clock="30")
    async with other_tab.expect_request("**/api/tables") as opening:
        await other_tab.click(action("play-computer"))
    assert (await opening.value).post_data_json["rules"] == {}
    await other_tab.close()
    await expect(host.locator(action("invite"))).to_contain_text("30 seconds a turn")
    await host.click(action("invite"))
    await expect(host.locator(".invitation")).to_contain_text("not here within 30 seconds")
    table = table_of(host)
    await follow_link(host, "/")

    friend = await visit(f"/t/{table}")
    for text in ("30 seconds a turn", "the third loses", "they have 30 seconds to come"):
        await expect(friend.locator(".join")).to_contain_text(text)
    assert await illegible(friend) == []
    await friend.click(action("join"))
    await expect(friend.locator(".absence")).to_contain_text("the table closes")
    await site.clock.run_until(friend.wait_for_selector("[data-result]"), step_s=10)
    await run_clock_until(host, ".ended li:has-text('Closed before the deal')", step_ms=4000)


async def test_games_that_await_me_come_first_and_lead_to_one_another(site, visit):
    (_, bo), (_, ada) = await dealt_game(site, "Bo", 3 * DAY), await dealt_game(site, "Ada", DAY)
    me, cy = await dealt_game(site, "Cy", 7 * DAY)
    await discard(me)
    site.clock.suspend(21 * 3600 + 29 * 60 + 30)
    page = await with_my_key(visit, prepare=lambda page: page.add_init_script(NOTE_BADGE))
    await page.clock.set_system_time(0)  # The device's own time is not used.
    await expect(page.locator(".awaiting > :first-child li")).to_contain_text(
        ["Against Ada2 hr 30 min left", "Against Bo2 days 2 hr left"]
    )
    await expect(page.locator(".turns [data-urgent]")).to_have_count(1)
    await expect(page.locator(".theirs li")).to_contain_text(["Against Cy"])
    await expect(page).to_have_title("(2) Fifteen Two")
    assert await violations(page) == []
    assert await illegible(page) == []

    asked = []
    page.on("request", lambda request: request.url.endswith("/my/tables") and asked.append(request))
    await page.clock.fast_forward("00:40")
    await page.evaluate(SET_HIDDEN, True)
    assert asked == []
    await cy.send(type="resign")
    await cy.event("game_won")
    await dealt_game(site, "Dee", 7 * DAY)
    await page.clock.fast_forward("00:10")
    await expect(page).to_have_title("(3) Fifteen Two")
    await page.evaluate(SET_HIDDEN, False)

    await page.click(".turns a")
    await next_step(page)
    assert table_of(page) == ada.table
    await expect(page.locator(action("next-table"))).to_have_count(0)
    await take_step(page, "discard", quickly=True)
    await expect(page.locator(action("next-table"))).to_have_text("Next table 2")
    await expect(page).to_have_title("(2) Fifteen Two")
    assert await page.evaluate("badge") == 2
    assert await violations(page) == []
    assert await illegible(page) == []
    await page.click(action("next-table"))
    await next_step(page)
    assert table_of(page) == bo.table
    await follow_link(page, "/discard")
    await expect(page).to_have_title("(2) Discard explorer · Fifteen Two")


@pytest.mark.thorough
async def test_a_match_awaits_its_next_game_and_a_late_offer_of_a_rematch_is_told(site, visit):
    (_, ada), (_, bo) = await dealt_game(site, "Ada", DAY, best_of=3), await dealt_game(site, "Bo", DAY)
    await ada.send(type="resign")
    await ada.event("game_won")
    page = await with_my_key(visit, f"/t/{ada.table}")
    await page.wait_for_selector("[data-fairness]")
    await expect(page).to_have_title("(2) Fifteen Two")
    await expect(page.locator(action("next-table"))).to_have_count(0)
    await follow_link(page, "/")
    await expect(page.locator(".turns li")).to_contain_text(["Against Bo", "AdaYou won the last game"])
    await follow_link(page, f"/t/{ada.table}")
    await page.click(action("rematch"))
    await expect(page).to_have_title("(1) Fifteen Two")

    await page.click(action("next-table"))
    await next_step(page)
    await resign(page)
    await page.wait_for_selector("[data-fairness]")
    await follow_link(page, "/")
    await expect(page.locator(".theirs li")).to_contain_text(["Against Ada"])
    await page.clock.fast_forward("24:00:00")
    await bo.send(type="rematch")
    await run_clock_until(page, ".offers li:has-text('Bo offers a rematch.')", step_ms=45_000)
    await page.click(f".offers {action('close')}")
    await expect(page.locator(".offers")).to_have_count(0)


async def test_the_seconds_count_down_at_home_and_an_ending_on_time_is_told(site, visit):
    me, ada = await dealt_game(site, "Ada", 30)
    seats = {me.table: {"seat": 0, "token": me.ticket["token"], "awaitsEnd": True}}
    page = await visit(stored={"player": KEY, "seats": seats})
    await expect(page.locator(".turns li")).to_contain_text("32 sec left")
    await page.clock.fast_forward(1000)
    await expect(page.locator(".turns li")).to_contain_text("31 sec left")

    winner = (await site.clock.run_until(ada.event("game_won"), step_s=10))["seat"]
    ending = ["They missed three turns, so you won.", "You missed three turns, so you lost."][winner]
    await run_clock_until(page, f".ended li:has-text('{ending}')", step_ms=4000)
    await expect(page).to_have_title("Fifteen Two")
