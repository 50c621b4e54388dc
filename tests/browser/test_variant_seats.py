"""Setting up a variant, sitting down at it, and leaving it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu, next_step, open_options, play_until, take_step
from tests.support.legibility import illegible
from tests.support.pages import KEY, Network, follow_link, my_cards, table_of, with_my_key
from tests.support.rigging import win_in_second_deal

PARTNERS = {"variant": "partners"}
UNDERSTANDS = ["variant"]
FOR_A_PLAYER = ", ".join([*map(action, ("resign", "reactions", "claim", "continue")), "[data-card]:enabled"])


def seat(name, number):
    return f'{action(name)}[value="{number}"]'


@pytest.mark.thorough
async def test_four_people_play_partners_from_one_link_and_one_of_them_leaves(site, visit, monkeypatch):
    win_in_second_deal(monkeypatch, seat=3)
    ada = await visit()
    await from_menu(ada, "set-up")
    dialog = ada.get_by_role("dialog")
    await dialog.get_by_label("Partners").check()
    await dialog.get_by_label("Your name").fill("Ada")
    await ada.click(action("more-rules"))
    await dialog.get_by_label("To 61", exact=True).check()
    await ada.click(action("open-table"))
    path = "/t/" + (await ada.input_value("#invitation")).split("/")[-1]

    guests = cy, bo, dee = await asyncio.gather(*(visit(path) for _ in range(3)))
    for page, name in zip(guests, ("Cy", "Bo", "Dee"), strict=True):
        await page.get_by_label("Your name").fill(name)
    await cy.get_by_role("button", name="Sit here with Ada").click()
    await expect(ada.locator(".seat", has_text="Cy")).to_have_text("Your partner Cy here")
    await expect(cy.locator("#invitation")).to_have_value(site.url + path)
    await expect(cy.locator(action("seat-computer"))).to_have_count(0)
    await expect(cy.locator(".seating")).to_contain_text("Only Ada can give a free seat to the computer.")
    await bo.get_by_role("button", name="Join in any free seat").click()
    await expect(dee.locator(action("join"))).to_have_text("Join")
    await dee.get_by_role("button", name="Sit here with Bo").click()

    await asyncio.gather(*(play_until(page, "continue") for page in (ada, *guests)))
    await bo.click(action("resign"))
    await expect(bo.get_by_role("dialog")).to_contain_text("The computer takes your seat")
    await bo.click(action("confirm-resign"))
    await expect(dee.locator(".departure")).to_have_text("Bo resigned. Classic took over. The game goes on.")
    await bo.reload()
    await expect(bo.locator(".departure")).to_contain_text("You resigned, so the computer took your seat.")
    await expect(bo.locator(FOR_A_PLAYER)).to_have_count(0)

    await asyncio.gather(*(play_until(page) for page in (ada, *guests)))
    events = (await site.record(table_of(ada)))["events"]
    seated = {event["seat"]: event["name"] for event in events if event["type"] == "seated"}
    assert seated == {0: "Ada", 1: "Bo", 2: "Cy", 3: "Dee"}
    assert max(events[-1]["scores"]) == 61
    for page, has_won in ((ada, False), (cy, False), (dee, True), (bo, False)):
        await expect(page.locator("[data-result]")).to_have_attribute("data-result", "won" if has_won else "")
        await expect(page.locator("[data-fairness=fair]")).to_be_visible()
        await expect(page.locator(action("rematch"))).to_have_count(0)


async def test_computers_alone_start_at_once_and_the_standard_game_is_still_one_click(visit):
    page = await visit(stored={"version": 1, "level": "expert"})
    await open_options(page, "play-computer")
    await page.click(action("set-up"))
    await page.wait_for_selector(".setup")
    dialog = page.get_by_role("dialog")
    await page.click(action("more-rules"))
    await dialog.get_by_label("To 61", exact=True).check()
    await dialog.get_by_label("Player 2").select_option("easy")
    await expect(dialog.get_by_label("Best of")).to_have_count(0)
    assert await illegible(page) + await violations(page) == []
    await dialog.get_by_label("Player 3").select_option("classic")
    await expect(dialog.locator(".pace")).to_have_count(0)

    await page.route("**/api/tables", lambda route: route.abort(), times=1)
    await page.click(action("open-table"))
    await expect(dialog.get_by_role("alert")).to_contain_text("The server cannot be reached.")
    await page.get_by_role("button", name="Start the game").click()
    assert await next_step(page) == "discard"
    await page.click(action("resign"))
    await expect(dialog).to_contain_text("the game ends at once")

    await follow_link(page, "/")
    await expect(page.locator(".mine li")).to_contain_text("Against Easy and ClassicThree-handed · To 61")
    async with page.expect_request("**/api/tables") as asked:
        await page.click(action("play-computer"))
    body = (await asked.value).post_data_json
    assert (body["players"], body["rules"]) == (["human", "expert"], {})


@pytest.mark.thorough
async def test_the_host_fills_a_seat_hears_who_is_awaited_and_asks_before_closing(site, visit):
    network = Network()
    table = (await site.open(["human"] * 4, player=KEY, rules=PARTNERS))["table"]
    host = await with_my_key(visit, f"/t/{table}", prepare=network.attach)
    await host.click(seat("seat-computer", 1))
    await site.join(table, name="Marguerite-Joséphine", understands=UNDERSTANDS)
    await expect(host.locator("#toast")).to_contain_text("Marguerite-Joséphine has just sat there")
    await expect(host.get_by_role("dialog")).to_have_count(0)
    assert await illegible(host) + await violations(host) == []

    await host.click(seat("seat-computer", 2))
    await network.hang_up()
    await expect(host.get_by_role("button", name="Easy")).to_be_disabled()
    await network.reconnect()
    await host.get_by_role("button", name="Easy").dblclick()
    await expect(host.locator(".seat", has_text="Easy")).to_have_text("Your partner Easy computer")
    assert [each["type"] for each in network.sent].count("seat_computer") == 1

    await site.join(table, name="Dee", understands=UNDERSTANDS)
    await expect(host.locator(".prompt")).to_contain_text("Waiting for Marguerite-Joséphine and Dee")
    await host.get_by_role("button", name="Cancel").click()
    await expect(host.get_by_role("dialog")).to_contain_text("Close the table for everybody?")
    await host.click(action("confirm-cancel"))
    await expect(host.locator("[data-result]")).to_contain_text("cancelled")


@pytest.mark.thorough
async def test_a_visitor_from_the_lobby_who_loses_a_race_for_a_seat_can_take_another(site, visit):
    table = (await site.sit(await site.open(["human"] * 4, name="Ada", public=True, rules=PARTNERS))).table
    page = await visit()
    await page.get_by_role("link", name="Ada wants a game 3 free seats · Partners").click()
    await expect(page.locator(".seat", has_text="Ada here")).to_be_visible()
    assert await illegible(page) + await violations(page) == []

    async def let_cy_in_first(route):
        await site.join(table, name="Cy", seat=2, understands=UNDERSTANDS)
        await route.continue_()

    await page.route("**/join", let_cy_in_first, times=1)
    await page.click(seat("sit", 2))
    await expect(page.locator("#toast")).to_have_text("That seat is no longer free.")
    await page.click(seat("sit", 3))
    await expect(page.locator(".seat", has_text="Cy")).to_have_text("Opponent Cy away")


async def test_the_last_to_join_on_a_short_clock_is_warned_that_someone_is_away(site, visit):
    table = (await site.open(["human"] * 3, rules={"variant": "three_handed", "clock": 30}))["table"]
    page = await visit(f"/t/{table}")
    await expect(page.locator(".visitor")).to_contain_text("A missed turn is played for you")
    await site.join(table, understands=UNDERSTANDS)
    await expect(page.locator(".visitor")).to_contain_text("whoever is away has 30 seconds to come")


@pytest.mark.thorough
async def test_a_claim_replaces_all_who_are_awaited_and_the_home_page_tells_them(site, visit):
    people = await site.people_at("three_handed", keys=(KEY, KEY[::-1]))
    table = people[0].table
    await asyncio.gather(*(person.play(until="discard") for person in people))
    ada = await with_my_key(visit, f"/t/{table}")
    bo = await visit(f"/t/{table}", stored={"player": KEY[::-1]})
    await next_step(bo)
    await follow_link(bo, "/")
    await expect(bo.locator(".turns li")).to_contain_text("Against Cy and Ada")
    await people[1].socket.close()
    await next_step(ada)
    await take_step(ada, "discard")
    await expect(ada.locator(".prompt")).to_contain_text(
        "Waiting for Bo and Cy. The computer can take over in"
    )

    site.clock.advance(181)
    await ada.clock.fast_forward("03:01")
    await ada.wait_for_selector(action("claim"))
    assert await illegible(ada) == []
    await ada.get_by_role("button", name="Let the computer take over").click()
    await expect(ada.locator(".departure")).to_contain_text("Cy ran out of time.")
    assert await violations(ada) == []
    await ada.click(action("people"))
    await expect(ada.locator(".person bdi")).to_have_text(["Bo", "Cy"])
    await ada.click(seat("report", 2))
    await expect(ada.get_by_role("heading", name="Report Cy")).to_be_visible()

    await bo.clock.fast_forward("00:05")
    await expect(bo.locator(".ended li")).to_contain_text("so the computer took your seat")
    await bo.click(".ended a")
    await expect(bo.locator(".departure")).to_contain_text("You are now watching.")
    assert await my_cards(bo) == []
    await bo.click(action("close-departure"))
    await expect(bo.locator(".notice")).to_be_empty()
    async with bo.expect_response("**/my/tables"):
        await follow_link(bo, "/")
    await bo.wait_for_selector(".today")
    await expect(bo.locator(".ended, .turns")).to_have_count(0)


@pytest.mark.thorough
async def test_the_host_of_five_card_seats_the_computer_and_the_home_page_shows_the_clock(site, visit):
    rules = {"variant": "five_card", "clock": 86_400}
    table = (await site.open(["human"] * 2, player=KEY, rules=rules))["table"]
    host = await with_my_key(visit, f"/t/{table}")
    await host.get_by_role("button", name="Play the computer instead").click()
    await host.get_by_role("button", name="Easy").click()
    assert await next_step(host) == "discard"
    await expect(host.locator(".plate .name")).to_have_text(["You", "Easy"])
    await follow_link(host, "/")
    await expect(host.locator(".turns li:has(.time-left)")).to_contain_text("Against Easy")


async def test_the_last_person_comes_back_before_the_starter_and_is_told_who_left(site, visit):
    ada, *others = clients = await site.people_at("three_handed", keys=[KEY])
    await asyncio.gather(*(client.play(until="discard") for client in clients))
    for client in others:
        await client.send(type="resign")
        await client.settle()
    page = await with_my_key(visit, f"/t/{ada.table}")
    news = "Bo resigned. Cy resigned. The computer took over. The game goes on."
    await expect(page.locator(".departure")).to_have_text(news)
