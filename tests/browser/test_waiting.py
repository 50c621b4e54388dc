"""Waiting for a person, and the ways out of it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, next_step, take_step
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import (
    KEY,
    Network,
    follow_link,
    resign,
    run_clock_until,
    table_of,
    with_friend,
    with_my_key,
)

PEOPLE = ("human", "human")
# The real server then refuses each one, as it does when a proxy drops its headers.
FAIL_HANDSHAKES = """WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("/ws/", "/api/")); }
}"""


async def test_a_friend_who_finds_the_host_gone_waits_with_no_claim_and_can_leave(site, visit):
    host = await site.open(PEOPLE, name="Ada")
    page = await visit(f"/watch/{host['table']}")
    await page.get_by_role("link", name="Take the seat").click()
    await expect(page.locator(".join")).to_contain_text("Ada is not here just now.")
    assert await illegible(page) == []
    await page.click(action("join"))
    await expect(page.get_by_role("heading", name="The game starts when Ada is back")).to_be_visible()
    assert await violations(page) == []
    await expect(page.locator(f"{action('claim')}, {action('resign')}")).to_have_count(0)
    await page.click(action("cancel"))
    await expect(page.locator("[data-result]")).to_contain_text("It was cancelled before the game began.")


async def test_a_public_host_is_told_so_and_a_cancel_made_offline_is_kept(site, visit):
    network = Network()
    table = (await site.open(PEOPLE, player=KEY, public=True))["table"]
    page = await with_my_key(visit, f"/t/{table}", prepare=network.attach)
    await expect(page.locator(".invitation")).to_contain_text("anyone may take the seat")
    await network.hang_up()
    await expect(page.locator(".prompt")).to_contain_text("This page will keep trying.")
    await page.click(action("cancel"))
    await expect(page.locator("#toast")).to_contain_text("that will be sent when you are back")
    friend = await site.sit(await site.join(table))
    await friend.send(**friend.move_for(await friend.event("turn")))
    await network.reconnect()
    assert (await friend.event("table_closed"))["reason"] == "cancelled"


async def test_offline_the_page_says_what_can_happen_and_home_says_what_did(site, visit):
    network = Network()
    page, friend = await with_friend(site, visit, prepare=network.attach)
    await friend.send(**friend.move_for(friend.open_turn()))
    await friend.event("discarded")
    await network.hang_up()
    await expect(page.locator(".prompt")).to_contain_text("Ada can claim the game after waiting 3 minutes")
    site.clock.advance(181)
    await friend.send(type="claim")
    await friend.event("game_won")

    await follow_link(page, "/")
    await expect(page.locator(".ended li")).to_contain_text(
        ["You ran out of time, and they claimed the win."]
    )
    assert await illegible(page) == []
    await page.click(".ended a")
    await page.wait_for_selector("[data-result]")
    async with page.expect_response("**/my/tables") as answer:
        await page.go_back()
    assert (await (await answer.value).json())["ended"] == []


async def test_a_match_can_be_left_and_a_rematch_withdrawn(site, visit):
    ticket = await site.open(PEOPLE, player=KEY, rules={"best_of": 3})
    friend = await site.sit(await site.join(ticket["table"], name="Ada"))
    network = Network()
    page = await with_my_key(visit, f"/t/{ticket['table']}", prepare=network.attach)
    await friend.play(until="discard")
    await resign(page)
    await page.click(action("rematch"))
    await page.click(f".offered {action('leave')}")
    await page.click(action("confirm-leave"))
    await expect(page.locator("[data-result]")).to_contain_text("You left the match.")
    await expect(page.locator(action("leave"))).to_have_count(0)

    await page.get_by_role("button", name="Rematch").click()
    await page.click(action("withdraw"))
    await expect(page.locator(action("rematch"))).to_have_text("Rematch")

    # Withdrawn offline, and accepted meanwhile: the new table is cancelled, and nothing is dealt.
    await page.click(action("rematch"))
    await page.wait_for_selector(action("withdraw"))
    network.is_up = False
    await network.hang_up()
    await page.click(action("withdraw"))
    await friend.send(type="rematch")
    friend = await site.sit(friend.ticket | {"table": (await friend.event("rematch_started"))["table"]})
    await friend.send(**friend.move_for(await friend.event("turn")))
    await network.reconnect()
    assert (await friend.event("table_closed"))["reason"] == "cancelled"


@pytest.mark.thorough
async def test_a_rematch_that_is_taken_up_appears_on_the_home_page(site, visit):
    page, friend = await with_friend(site, visit)
    await resign(page)
    await page.click(action("rematch"))
    await friend.event("rematch_offered")
    await page.click(".brand")
    await page.wait_for_selector(".today")
    await friend.send(type="rematch")
    await run_clock_until(page, ".turns li:has-text('Against Ada')", step_ms=1000)


async def test_two_tabs_of_one_seat_take_one_nonce_to_a_rematch(site, visit):
    networks = [Network(), Network()]
    page, friend = await with_friend(site, visit, prepare=networks[0].attach)
    twin = await page.context.new_page()
    await networks[1].attach(twin)
    await twin.goto(page.url)
    await resign(page)
    await twin.click(action("rematch"))
    await friend.event("rematch_offered")
    drawn = await page.evaluate(
        "(id) => JSON.parse(localStorage.fifteentwo).seats[id].nextNonce", friend.table
    )
    for network in networks:
        network.sent.clear()
        network.lost_types = {"shuffle"}  # so that each tab must send its own
    await friend.send(type="rematch")
    await site.sit(friend.ticket | {"table": (await friend.event("rematch_started"))["table"]})

    def nonces():
        return [sent["nonce"] for network in networks for sent in network.sent if sent["type"] == "shuffle"]

    await eventually(lambda: len(nonces()) == 2)
    assert nonces() == [drawn, drawn]


@pytest.mark.thorough
async def test_a_player_who_is_only_watching_is_shown_the_way_to_their_seat(site, visit):
    player = await site.sit(await site.open(player=KEY))
    await player.play(until="discard")
    keyless = await visit(f"/t/{player.table}")
    await expect(keyless.locator(".notice")).to_contain_text("You are watching.")
    await expect(keyless.locator(".notice a")).to_have_attribute("href", f"/key?then=/t/{player.table}")
    assert await violations(keyless) == []
    await keyless.click(f".notice {action('close')}")
    await expect(keyless.locator(".notice")).to_be_hidden()

    page = await with_my_key(visit, f"/watch/{player.table}")
    await page.get_by_role("link", name="Take the seat").click()
    await take_step(page, await next_step(page), quickly=True)
    await player.event("discarded", seat=0)
    assert table_of(page) == player.table


async def test_the_public_list_is_live_and_keeps_its_order_and_the_focus(site, visit):
    async def game(first, second):
        ticket = await site.open(PEOPLE, name=first, public=True)
        players = [await site.sit(ticket), await site.sit(await site.join(ticket["table"], name=second))]
        await asyncio.gather(*(player.play(until="discard") for player in players))
        return players

    await site.open(PEOPLE, name="Gone", public=True)
    oldest = await game("ليلى", "Robin")
    page = await visit()
    rows = page.locator(".public li p")
    await expect(rows.locator("bdi")).to_contain_text(["ليلى", "Robin"])
    await page.focus(".public a")
    for number in range(3):
        await game(f"Ada {number}", "Bo")
        await expect(rows).to_have_count(number + 2)
    host = await site.sit(await site.open(PEOPLE, name="Cy", public=True))
    await asyncio.gather(*(player.play(until="continue") for player in oldest))
    await expect(rows).to_contain_text(["Cy wants a game", "Robin", "Ada 0", "Ada 1", "Ada 2"])
    await expect(page.locator(".public a:focus b")).not_to_have_text("0–0")
    await expect(page.locator(".public a:focus")).to_contain_text("Robin")
    await host.socket.close()
    await expect(rows).to_have_count(4)


@pytest.mark.thorough
async def test_tv_leaves_an_exhibition_for_a_person_and_a_person_for_two(site, visit):
    page = await visit("/tv")
    await expect(page.locator(".plate .name")).to_have_text(["Expert 1", "Expert 2"])
    await (await site.sit(await site.open(name="Ada", public=True))).play(until="discard")
    await page.clock.run_for("00:04")
    await expect(page.locator(".plate .name")).to_have_text(["Ada", "Classic"])
    await asyncio.gather(*(each.play(until="discard") for each in await site.two_people(public=True)))
    await page.clock.run_for("00:04")
    await expect(page.locator(".plate .name")).to_have_text(["Ada", "Bo"])


async def test_a_proxy_that_stops_websockets_is_named(site, visit):
    page = await visit(prepare=lambda page: page.add_init_script(FAIL_HANDSHAKES))
    await run_clock_until(page, ".rest p:has-text('blocking WebSockets')", step_ms=1000)
    await page.click(action("play-computer"))
    await run_clock_until(page, ".cover :has-text('blocking WebSockets')", step_ms=1000)
