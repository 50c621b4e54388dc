"""From the button to a rated game with a stranger, and what the page does while it waits."""

import re

import pytest
from playwright.async_api import expect

from tests.pool.seekers import set_profile
from tests.support.accessibility import violations
from tests.support.browsing import action, next_step
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import (
    KEY,
    PHONE,
    SET_HIDDEN,
    my_cards,
    resign,
    run_clock_until,
    table_of,
    with_my_key,
)

STRANGER = "f" * 32


async def stranger_seeks(site):
    socket = await site.connect("/ws/seek")
    await socket.send(type="seek", player=STRANGER)
    return socket


async def stranger_sits(site):
    ticket = await (await stranger_seeks(site)).frame("paired")
    return await site.sit(ticket)


async def test_two_strangers_go_from_the_button_to_new_ratings(site, visit):
    loser = await visit()
    box = await loser.locator(action("seek")).bounding_box()
    assert box["y"] + box["height"] <= PHONE["height"]
    await loser.click(action("seek"))
    await expect(loser.locator(".counts")).to_have_text("0 others looking0 people playing")
    await expect(loser.locator(".me")).to_contain_text("This is your handle")
    handle = await loser.inner_text(".me .handle")
    assert await violations(loser) == []

    winner = await visit("/seek")
    for page in (loser, winner):
        assert await next_step(page) == "discard"
        await expect(page.locator(".plate .rating")).to_have_text(["1500?", "1500?"])
    assert loser.url == winner.url
    await expect(winner.locator(".plate .handle")).to_have_text(handle)
    await expect(winner.locator(action("people"))).to_have_text("Rated")
    await expect(winner.locator(action("hint"))).to_have_count(0)

    await loser.click(action("resign"))
    await expect(loser.locator("dialog")).to_contain_text("a loss in your rating")
    await loser.click(action("confirm-resign"))
    for page in (loser, winner):
        await run_clock_until(page, ".rating-change")
    rating = (await site.http.get(f"/api/players/{handle}")).json()["rating"]
    await expect(loser.locator(".rating-change")).to_have_text(f"Your rating {rating}? −{1500 - rating}")
    await expect(winner.locator(".rating-change")).to_contain_text(f"+{1500 - rating}")
    await expect(winner.locator(".opponent a")).to_have_attribute("href", f"/player/{handle}")

    # New opponent takes back the offer of a rematch.
    await loser.click(action("rematch"))
    await expect(winner.locator(action("rematch"))).to_have_text("Accept the rematch")
    await expect(loser.locator(action("withdraw"))).to_be_visible()
    await loser.click(action("new-opponent"))
    await expect(winner.locator(action("rematch"))).to_have_text("Rematch")
    await expect(winner.locator(".pool-next")).to_contain_text(f"{handle} has left the table")
    await expect(winner.locator(".pool-next .primary")).to_have_text("New opponent")
    await expect(loser.locator(".me .rating")).to_have_text(f"{rating}?")
    assert await violations(winner) == []
    assert await illegible(winner) == []

    await winner.click(action("block"))
    await winner.click(action("confirm-block"))
    await expect(winner.locator(action("block"))).to_have_text("Unblock")
    await expect(winner.locator(action("rematch"))).to_have_count(0)

    # Leaving ends the seek, and going back does not start it again.
    await loser.click(".brand")
    await loser.wait_for_selector(action("invite"))
    await loser.go_back()
    await expect(loser.locator(".wait")).to_contain_text("You are not looking")


@pytest.mark.thorough
async def test_the_computer_plays_meanwhile_until_someone_comes(site, visit):
    page = await with_my_key(visit, "/seek")
    await page.wait_for_selector(action("play-meanwhile"))
    await page.set_viewport_size({"width": 640, "height": 360})
    box = await page.locator(action("play-meanwhile")).bounding_box()
    assert box["y"] + box["height"] <= 360
    await page.set_viewport_size(PHONE)
    await page.click(action("play-meanwhile"))
    await next_step(page)
    first = page.url
    await resign(page)
    await page.click(action("rematch"))
    await eventually(lambda: page.url != first)
    await next_step(page)
    await page.reload()
    await expect(page.locator(".notice")).to_have_text("Still looking for a personStop")
    await next_step(page)
    meanwhile, cards = table_of(page), await my_cards(page)
    felt = await page.locator(".felt").bounding_box()

    stranger = await stranger_sits(site)
    await expect(page.locator(".notice [role=alert]")).to_have_text(
        "An opponent is here! This game will wait."
    )
    assert (table_of(page), await page.locator(".felt").bounding_box()) == (meanwhile, felt)
    await run_clock_until(page, ".meeting", 1000)
    await stranger.play(until="discard")
    await next_step(page)
    board = await page.locator(".board").bounding_box()
    await stranger.send(type="resign")

    await page.wait_for_selector(action("way-back"))
    assert (
        abs((await page.locator(".board").bounding_box())["y"] - board["y"]) < 10
    )  # The cards keep their room.
    await page.click(action("way-back"))
    await page.wait_for_selector(action("hint"))
    assert (table_of(page), await my_cards(page)) == (meanwhile, cards)
    await expect(page.locator(".seeking")).to_have_count(0)


@pytest.mark.thorough
async def test_a_finished_game_is_not_said_to_wait_and_a_closed_page_offers_no_rematch(site, visit):
    page = await with_my_key(visit, "/seek")
    await page.click(action("play-meanwhile"))
    await next_step(page)
    await resign(page)
    await page.wait_for_selector("[data-result]")
    stranger = await stranger_sits(site)
    await expect(page.locator(".called")).to_have_text("An opponent is here!")
    await page.click(action("go-over"))
    await stranger.play(until="discard")
    await stranger.send(type="resign")
    await page.click(f".pool-next {action('rematch')}")
    await page.wait_for_selector(action("withdraw"))
    await page.goto("about:blank")
    await stranger.event("withdrew")


async def test_a_hidden_tab_is_called_and_whoever_backs_out_waits(site, visit):
    page = await with_my_key(visit, "/seek")
    await page.wait_for_selector(".counts")
    await page.evaluate(SET_HIDDEN, True)
    await stranger_sits(site)
    await expect(page).to_have_title(re.compile("● An opponent is here"))
    await page.evaluate(SET_HIDDEN, False)
    await page.dispatch_event(action("back-out"), "click")  # It takes a second to appear.
    await expect(page.locator("dialog")).to_contain_text("no rating changes")
    await page.click(action("confirm-back-out"))
    await expect(page.locator("[data-result]")).to_contain_text("not paired for a minute")
    await page.click(action("new-opponent"))
    await expect(page.locator(".pause")).to_have_text(re.compile("1:00|0:5"))

    await set_profile(site, KEY, "is_banned", True)
    await site.clock.run_until(page.wait_for_selector("[data-status=banned]"))
    await expect(page.locator(".wait .button")).to_have_text(["How to reach the host", "Home"])


@pytest.mark.thorough
async def test_a_handle_is_marked_for_all_until_its_player_is_forgotten(site, visit):
    page = await with_my_key(visit, "/seek")
    stranger = await stranger_sits(site)
    await stranger.play(until="discard")
    await expect(page.locator(".plate .handle")).to_have_count(1)

    watcher = await visit()
    await expect(watcher.locator(".public .handle")).to_have_count(2)
    await expect(watcher.locator(".public .rating")).to_have_text(["1500?", "1500?"])
    await watcher.click(".public a")
    await expect(watcher.locator(".plate .handle")).to_have_count(2)
    await watcher.click(action("people"))
    await watcher.click(f"{action('report')}[value='{stranger.ticket['seat']}']")
    await watcher.check("[name=reason][value=name]")
    await watcher.click(action("send-report"))
    await expect(watcher.locator("dialog")).to_have_count(0)
    handle = (await stranger.event("seated", seat=stranger.ticket["seat"]))["name"]

    assert (await site.http.post("/api/my/forget", json={"player": STRANGER})).status_code == 200
    await expect(page.locator(".plates")).to_contain_text(f"Player {stranger.ticket['seat'] + 1}")
    await expect(watcher.locator("body")).not_to_contain_text(handle)
    await page.wait_for_selector(action("new-opponent"))
    await expect(page.locator(f".handle, {action('rematch')}, {action('report')}")).to_have_count(0)

    # Forgotten from another device, I am left as a spectator.
    assert (await site.http.post("/api/my/forget", json={"player": KEY})).status_code == 200
    await expect(page.locator(".plate .name")).to_have_text(["Player 1", "Player 2"])
    await expect(page.locator(action("new-opponent"))).to_have_count(0)
