import asyncio
import re

from playwright.async_api import expect

from tests.support.browsing import action, choose_options, from_menu, next_step, play_until
from tests.support.pages import (
    HOME_NETWORK_NAME,
    Network,
    refuse_reviews,
    resign,
    scores,
    table_of,
    with_friend,
)
from tests.support.rigging import win_in_second_deal

NAME = "<i>Zoë</i>"


async def test_two_players_and_a_spectator_go_through_a_game_and_a_rematch(visit, monkeypatch):
    win_in_second_deal(monkeypatch, seat=0)
    host = await visit(stored={"target": "61"})
    await choose_options(host, "invite", name=NAME)
    await host.click(action("invite"))
    friend = await visit(await host.input_value("#invitation"))
    await friend.click(action("join"))
    await next_step(friend)
    table = table_of(host)
    spectator = await visit(f"/t/{table}")  # The seats are taken, so a later visitor watches.
    await expect(spectator.locator(".plate .name")).to_have_text([NAME, "Player 2"])
    await expect(spectator.locator("[data-card], [data-action=join], i")).to_have_count(0)
    await expect(host.get_by_label("1 watching")).to_be_visible()
    await expect(spectator.locator(".chances")).to_have_text(re.compile(r"^(5\d%4\d%|4\d%5\d%)$"))
    await expect(host.locator(".chances")).to_have_count(0)

    await asyncio.gather(play_until(host), play_until(friend))
    await spectator.wait_for_selector("[data-fairness=consistent]")
    assert await scores(host) == await scores(friend) == await scores(spectator)
    assert max(await scores(host)) == 61

    await host.dblclick(action("rematch"))
    await friend.get_by_text("Accept the rematch").click()
    for page in (host, friend):
        await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    await expect(spectator.locator(".prompt")).to_contain_text("choose cards for the crib")
    assert table != table_of(host) == table_of(friend) == table_of(spectator)


async def with_a_rematch_offered(site, visit):
    page, friend = await with_friend(site, visit)
    await refuse_reviews(page)
    await resign(page)
    await page.click(action("rematch"))
    await friend.event("rematch_offered")
    return page, friend


async def test_a_player_who_reads_the_review_while_waiting_is_taken_to_the_rematch(site, visit):
    page, friend = await with_a_rematch_offered(site, visit)
    await page.get_by_text("Review the game").click()
    await page.wait_for_selector(".playback")
    await accept_rematch(site, friend)
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    assert table_of(page) == (await friend.event("rematch_started"))["table"]

    await page.go_back()  # The offer has been taken up, so the review now stays.
    await page.click(action("next-deal"))
    await expect(page.locator(".playback")).to_contain_text("resigned")


async def accept_rematch(site, friend):
    """Returns once the friend has shuffled at the new table."""
    await friend.send(type="rematch")
    there = await site.sit(friend.ticket | {"table": (await friend.event("rematch_started"))["table"]})
    await there.send(**there.move_for(await there.event("turn")))


async def test_a_rematch_that_starts_while_the_review_loads_is_not_missed(site, visit):
    page, friend = await with_a_rematch_offered(site, visit)

    async def accept_first(route):
        await accept_rematch(site, friend)
        await route.continue_()

    await page.route("**/api/tables/*/record", accept_first)
    await page.get_by_text("Review the game").click()
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)


async def test_a_reaction_is_translated_and_can_be_muted(site, visit):
    page, friend = await with_friend(site, visit, locale="fr-FR")
    await page.click(action("reactions"))
    await page.get_by_role("button", name="Merci").click()
    assert (await friend.frame("reaction"))["reaction"] == "thanks"
    await friend.send(type="react", reaction="nice_hand")
    await expect(page.locator("[data-says]")).to_have_text(["Merci", "Belle main"])

    await from_menu(page, "settings")
    await page.locator("[data-setting=reactions]").uncheck()
    await page.reload()
    await next_step(page)
    await friend.send(type="react", reaction="ouch")
    await friend.send(type="resign")
    await page.wait_for_selector("[data-result]")
    await expect(page.locator("[data-says]")).to_have_count(0)
    await expect(page.get_by_role("log")).not_to_contain_text("Aïe")


async def test_on_a_home_network_the_link_is_scanned_or_copied_and_deals_are_left_to_verify(site, visit):
    host = await visit(origin=site.url.replace("127.0.0.1", HOME_NETWORK_NAME))
    await host.click(action("invite"))
    await expect(host.get_by_label("QR code of the link")).to_be_visible()
    await host.click(action("copy"))
    await expect(host.get_by_role("alert")).to_have_text("The link is copied.")

    friend = await site.sit(await site.join(table_of(host)))
    await friend.play(until="discard")
    await friend.send(type="resign")
    await expect(host.locator("[data-fairness=unchecked]")).to_contain_text("fifteentwo verify")
    await expect(host.locator("[data-fairness]")).to_contain_text(friend.events[0]["commitment"][:20])


async def test_tv_shows_a_public_game_and_moves_on_when_it_ends(site, visit):
    player = await site.sit(await site.open(name="Ada", public=True))
    await player.play(until="play")
    page = await visit("/tv")
    await expect(page.locator(".plate .name")).to_have_text(["Ada", "Classic"])
    await player.send(type="resign")
    await page.wait_for_selector("[data-result]")
    await page.clock.run_for("00:14")
    await expect(page.locator(".plate .name")).to_have_text(["Expert 1", "Expert 2"])


async def test_a_spectator_who_is_closed_to_make_room_is_told_the_truth_and_comes_back(site, visit):
    network = Network()
    page = await visit(f"/watch/{(await site.open())['table']}", prepare=network.attach)
    await expect(page.locator(".plate").first).to_contain_text("away")
    await network.hang_up(1013)
    await expect(page.locator(".prompt")).to_contain_text("The server is busy or out of reach.")
    await expect(page.locator(".plate").first).not_to_contain_text("away")
    await network.reconnect()
    await expect(page.locator(".prompt")).to_contain_text("Waiting for Player 1")
