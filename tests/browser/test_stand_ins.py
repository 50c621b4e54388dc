"""When the expert cannot answer, `classic` moves for it, and the player is told."""

import re

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import play_until
from tests.support.pages import (
    KEY,
    SET_HIDDEN,
    Network,
    against_computer,
    resign,
    table_of,
    with_my_key,
)

NOTICE = "Expert could not answer, so Classic moved for it."


def classic_lays_for_the_expert(event):
    if event["type"] == "table_opened":
        return event | {"players": ["human", "expert"]}
    return event | {"stand_in": "classic"} if event["type"] == "card_played" and event["seat"] == 1 else event


@pytest.mark.thorough
async def test_a_stand_in_is_announced_once_and_counted_in_the_result(site, visit):
    page = await against_computer(site, visit, prepare=Network(classic_lays_for_the_expert).attach)
    notice = page.locator(".notice")
    await expect(notice).to_be_hidden()
    await page.evaluate(SET_HIDDEN, True)
    await play_until(page, "continue")
    await page.clock.fast_forward("00:09")  # The notice waits for the player to look.
    await page.evaluate(SET_HIDDEN, False)
    await expect(notice).to_have_text(NOTICE)
    assert await violations(page) == []
    await page.clock.fast_forward("00:05")
    await expect(notice).to_be_visible()
    await page.clock.fast_forward("00:03")
    await expect(notice).to_be_hidden()
    await resign(page)
    await expect(page.locator("[data-result]")).to_contain_text("Classic made 4 of Expert’s moves.")
    await expect(page.get_by_role("log").get_by_text(NOTICE)).to_have_count(1)

    spectator = await visit(
        f"/watch/{table_of(page)}?lang=fr", prepare=Network(classic_lays_for_the_expert).attach
    )
    await expect(spectator.locator("[data-result]")).to_contain_text(
        "Classique a joué 4 coups à la place d’Expert."
    )
    await expect(spectator.locator(".notice")).to_be_hidden()


async def test_my_record_tags_a_game_with_stand_ins(site, visit):
    for _ in range(2):
        player = await site.sit(await site.open(player=KEY))
        await player.play(until="discard")
        await player.send(type="resign")
        await player.event("game_won")

    async def add_stand_ins(route):
        history = await (await route.fetch()).json()
        history["games"][0]["stand_ins"] = 3
        await route.fulfill(json=history)

    page = await with_my_key(
        visit, "/record", prepare=lambda page: page.route("**/my/history", add_stand_ins)
    )
    await expect(page.locator(".games small")).to_have_text(
        [re.compile(r"\s· 3\smoves\sby\sClassic$"), re.compile("You resigned$")]
    )
