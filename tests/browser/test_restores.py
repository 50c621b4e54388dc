"""A backup is restored while a page sleeps, and the game is then played past where the page stopped."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from tests.support.browsing import action, next_step, take_step
from tests.support.pages import KEY, Network, my_cards, refuse_reviews, with_my_key


@pytest.fixture
def back_up(site, database_url):
    """Makes a backup, and returns a function that restores it."""
    with (
        closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as database,
        closing(sqlite3.connect(":memory:")) as backup,
    ):

        def restore(table):
            backup.backup(database)
            site.services.tables.find(table).retire()  # as a restart would

        def back_up():
            database.backup(backup)
            return restore

        yield back_up


async def test_a_player_starts_again_with_no_old_move_and_accuses_nobody(site, visit, back_up):
    ticket = await site.open(("human", "human"), player=KEY)
    table, network, restore = ticket["table"], Network(), back_up()
    page = await with_my_key(visit, f"/t/{table}", prepare=network.attach)
    await (await site.sit(await site.join(table))).play(until="discard")
    await next_step(page)
    network.is_up = False
    await take_step(page, "discard")

    restore(table)
    other_device, friend = await site.sit(ticket), await site.sit(await site.join(table))
    _, turn = await asyncio.gather(other_device.play(until="discard"), friend.play(until="discard"))
    await friend.send(**friend.move_for(turn))
    await friend.event("discarded")
    network.sent.clear()
    await network.hang_up()
    await network.reconnect()

    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    await expect(page.get_by_role("alert")).to_contain_text("gone back to an earlier point")
    assert set(await my_cards(page)) == set((await other_device.event("dealt"))["cards"])
    await friend.send(type="resign")
    await expect(page.locator("[data-fairness]")).to_have_attribute("data-fairness", "consistent")
    assert {message["type"] for message in network.sent} == {"hello"}


@pytest.mark.thorough
async def test_the_tv_and_a_review_that_awaits_a_rematch_start_again(site, visit, back_up):
    host, friend = await site.two_people(player=KEY, public=True)
    await asyncio.gather(host.play(until="discard"), friend.play(until="discard"))
    restore, networks = back_up(), [Network(), Network()]
    tv = await visit("/tv", prepare=networks[0].attach)
    await tv.wait_for_selector(".crib-place")
    await host.send(type="resign")
    await host.send(type="rematch")
    await host.event("rematch_offered")
    await tv.wait_for_selector("[data-result]")

    async def prepare(page):
        await asyncio.gather(networks[1].attach(page), refuse_reviews(page))

    review = await with_my_key(visit, f"/review/{host.table}", prepare=prepare)
    await networks[1].heard("events")

    restore(host.table)
    players = [await site.sit(each.ticket) for each in (host, friend)]
    await asyncio.gather(*(each.play(until="continue") for each in players))
    for network in networks:
        await network.hang_up()
        await network.reconnect()
    await expect(review.locator(action("continue"))).to_be_visible()
    await expect(tv.locator(".prompt")).to_contain_text("look over the hands")


@pytest.mark.thorough
async def test_a_friend_who_joined_after_the_backup_can_join_again(site, visit, back_up):
    table = (await site.open(("human", "human")))["table"]
    restore = back_up()
    page = await visit(f"/t/{table}")
    await page.click(action("join"))
    await expect(page.locator(action("cancel"))).to_be_visible()
    restore(table)
    await page.reload()
    await page.click(action("join"))
    await expect(page.locator(action("cancel"))).to_be_visible()
