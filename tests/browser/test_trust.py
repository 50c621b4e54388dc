"""The page must catch a server that cheats, in each way that one could."""

import pytest
from playwright.async_api import expect

from fifteentwo.rules import flow
from fifteentwo.rules.shuffle import shuffled_deck
from tests.support.browsing import action, play_until
from tests.support.clock import eventually
from tests.support.pages import against_computer, key_of, meddling, table_of, with_key_of


def swapping(first, second):
    def stack(secret, nonces, number):
        deck = list(shuffled_deck(secret, nonces, number))
        deck[first], deck[second] = deck[second], deck[first]
        return tuple(deck)

    return lambda monkeypatch: monkeypatch.setattr(flow, "_shuffled_deck", stack)


def choosing_my_nonce(monkeypatch):
    shuffle = flow.shuffle
    monkeypatch.setattr(flow, "shuffle", lambda step, seat, nonce: shuffle(step, seat, "chosen"))


async def verdict_after_a_deal(page):
    await play_until(page, "continue")
    await page.click(action("resign"))
    await page.click(action("confirm-resign"))
    return page.locator("[data-fairness]")


@pytest.mark.parametrize(
    "cheat",
    [swapping(0, 40), swapping(6, 40), swapping(12, 40), choosing_my_nonce],
    ids=["my card", "its own card", "the starter", "my nonce"],
)
async def test_a_stacked_deck_is_caught(visit, monkeypatch, cheat):
    cheat(monkeypatch)
    await expect(await verdict_after_a_deal(await against_computer(visit))).to_contain_text("Do not trust")


async def test_a_commitment_changed_after_the_page_first_saw_it_is_caught(visit):
    lies = ["0" * 64]

    def lie_once(frame):
        if lies and frame["type"] == "events":
            frame["events"][0]["commitment"] = lies.pop()
        return [frame]

    page = await against_computer(visit, prepare=meddling(lie_once))
    await page.reload()
    await expect(await verdict_after_a_deal(page)).to_contain_text("Do not trust")


async def test_a_second_device_that_shuffles_first_is_not_taken_for_cheating(site, visit):
    held = []

    def hold_my_shuffle(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if '"shuffle"' in text else server.send(text)
        )

    page = await visit(prepare=lambda page: page.route_web_socket("**/ws/**", hold_my_shuffle))
    await page.click(action("play-computer"))
    await eventually(lambda: held)
    key = await key_of(page)
    await (await site.sit(await site.join(table_of(page), player=key))).play(until="discard")
    [(server, shuffle)] = held
    server.send(shuffle)
    await expect(await verdict_after_a_deal(page)).to_have_attribute("data-fairness", "consistent")


async def test_a_device_that_takes_over_in_mid_game_does_not_cry_cheat(visit):
    second = await with_key_of(await against_computer(visit), visit)
    await second.get_by_role("link", name="Against Classic").click()
    await expect(await verdict_after_a_deal(second)).to_have_attribute("data-fairness", "consistent")


async def test_a_device_whose_shuffle_was_lost_does_not_cry_cheat(site, visit):
    lost = []

    def lose_my_shuffle(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: lost.append(text) if '"shuffle"' in text else server.send(text))

    page = await visit(prepare=lambda page: page.route_web_socket("**/ws/**", lose_my_shuffle))
    await page.click(action("play-computer"))
    await eventually(lambda: lost)
    table, key = table_of(page), await key_of(page)
    await page.goto("/")
    await (await site.sit(await site.join(table, player=key))).play(until="discard")
    await page.goto(f"/t/{table}")
    await expect(await verdict_after_a_deal(page)).to_have_attribute("data-fairness", "consistent")


async def test_a_page_cut_off_at_its_shuffle_does_not_cry_cheat_at_the_game_it_missed(site, visit):
    cut_off = []

    def lose_my_shuffle(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: socket in cut_off or socket.send(text))
        socket.on_message(
            lambda text: cut_off.append(socket) if '"shuffle"' in text and not cut_off else server.send(text)
        )

    page = await visit(prepare=lambda page: page.route_web_socket("**/ws/**", lose_my_shuffle))
    await page.click(action("play-computer"))
    await eventually(lambda: cut_off)
    key = await key_of(page)
    other = await site.sit(await site.join(table_of(page), player=key))
    await other.play(until="discard")
    await other.send(type="resign")
    await other.play()
    await cut_off[0].close()
    await expect(page.locator("[data-fairness]")).to_have_attribute("data-fairness", "consistent")


async def test_two_tabs_of_one_seat_both_find_the_deals_fair(site, visit):
    first = await visit()
    await first.click(action("invite"))
    link = await first.input_value("#invitation")
    second = await first.context.new_page()
    await second.goto(link)
    await second.wait_for_selector(action("copy"))
    friend = await site.sit(await site.join(table_of(first)))
    await friend.play(until="discard")
    await friend.send(type="resign")
    for tab in (first, second):
        await expect(tab.locator("[data-fairness]")).to_have_attribute("data-fairness", "fair")
