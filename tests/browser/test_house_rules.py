import re

import pytest
from playwright.async_api import expect

from fifteentwo.rules.cards import DECK
from fifteentwo.rules.record import check_record
from fifteentwo.rules.scoring import score_show, total
from fifteentwo.rules.shuffle import shuffled_deck
from tests.support.accessibility import violations
from tests.support.browsing import action, next_step, open_options, play_until
from tests.support.games import secret_for
from tests.support.pages import my_cards, scores, table_of, with_my_key
from tests.support.rigging import count, name_the_pair, rigged_muggins
from tests.support.stored import log_of

FIXED_NONCE = "crypto.getRandomValues = (bytes) => bytes"


def deals_me_several_items(secret):
    """With the fixed nonce, and the two lowest cards thrown."""
    deck = shuffled_deck(secret, ("0" * 32, ""), 1)
    kept = tuple(sorted(deck[:6], key=DECK.index)[2:])
    return len(score_show(kept, deck[12], crib=False)) > 1


async def choose(page, way, *labels):
    """Leaves the options open."""
    await open_options(page, way)
    for label in labels:
        await page.locator("dialog").get_by_label(label).check()


@pytest.mark.thorough
async def test_a_public_table_is_listed_with_its_remembered_rules_until_it_is_cancelled(visit):
    name, rules = "<i>Zoë</i>", "To 61 · Count your own · Best of 5"
    host, friend = await visit("/?lang=en"), await visit()
    await friend.wait_for_selector(action("invite"))
    await choose(host, "invite", "To 61", "Count your own", "Best of 5")
    await host.fill("[data-setting=name]", name)
    await host.check("[data-setting=isPublic]")
    await host.reload()
    await host.click(action("invite"))
    assert await host.input_value("#invitation") == host.url
    assert "?" not in host.url
    listing = friend.get_by_role("link", name=f"{name} wants a game")
    await friend.clock.fast_forward("00:04")
    await expect(listing).to_contain_text(rules)
    await host.click(action("cancel"))
    await expect(host.locator("[data-result]")).to_contain_text("cancelled")
    await friend.clock.fast_forward("00:04")
    await expect(listing).to_have_count(0)

    await host.click(".brand")
    await host.click(action("invite"))
    await host.wait_for_selector(action("copy"))
    await friend.clock.fast_forward("00:04")
    await listing.click()
    await expect(friend.locator(".join")).to_contain_text(rules)
    await friend.click(action("join"))
    assert await next_step(friend) == "discard"


async def test_a_muggins_match_against_easy_is_counted_by_picking_cards_and_by_typing(
    site, visit, monkeypatch
):
    secrets = filter(deals_me_several_items, map(secret_for, range(99)))
    monkeypatch.setattr(site.services.secrets, "secret", lambda: next(secrets))
    page = await with_my_key(visit, has_touch=True, prepare=lambda page: page.add_init_script(FIXED_NONCE))
    await choose(page, "play-computer", "Easy", "To 61", "Muggins", "Best of 3")
    await page.click(action("start"))

    await play_until(page, "count")
    *hand, starter = await my_cards(page)
    items = score_show(tuple(hand), starter, crib=False)
    await expect(page.locator(".shown, .chip, [data-action=hint]")).to_have_count(0)
    for item in items[1:]:
        for card in item.cards:
            await page.tap(f'[data-card="{card}"]')
        await page.tap(f'[data-action=name][value="{item.kind}"]')
    await expect(page.locator("[name=points]")).to_have_value(str(total(items[1:])))
    assert await violations(page) == []
    await page.tap(action("count"))

    await play_until(page, "continue")
    row = page.locator(".shown", has_text="Your hand")
    await expect(row).to_contain_text(f"Muggins! Easy takes {items[0].points}.")
    await expect(row.locator(".chip", has_text="missed")).to_have_count(1)

    await page.click(action("continue"))
    await play_until(page, "count")
    await page.keyboard.type("29")
    await page.keyboard.press("Enter")
    await play_until(page, "continue")
    await expect(page.locator(".show").get_by_text("too many")).to_be_visible()
    await play_until(page)
    game = check_record(await site.record(table_of(page)))
    assert await scores(page) == list(game.scores)
    await expect(page.locator("[data-result]")).to_contain_text("the match 1–0")

    page = await with_my_key(visit)
    listing = page.get_by_role("link", name="Against Easy")
    await expect(listing).to_contain_text(f"Best of 3 · {'0–1' if game.result.seat else '1–0'}")
    await listing.click()
    await page.get_by_role("button", name="Next game").click()
    await expect(page.locator("[data-card]:enabled")).to_have_count(6)
    await expect(page.locator(".plate").nth(game.result.seat).locator(".pips [data-won]")).to_have_count(1)
    started = next(event for event in await log_of(site, table_of(page)) if event["type"] == "game_started")
    assert (started["dealer"], started["cuts"]) == (1 - game.result.seat, [])


@pytest.mark.parametrize(
    ("at_show", "counted", "verdict", "column"),
    [
        ((58, 45), 8, "Counted exactly.", ["", ""]),
        ((58, 45), 4, "Counted 4, and missed 4.", ["", ""]),
        ((45, 60), 4, "Counted 4, and missed 4. Muggins! Easy pegs out with 1.", ["", "1"]),
    ],
    ids=["the true total wins", "a short count wins", "muggins wins"],
)
async def test_the_winning_count_says_only_what_was_pegged_and_marks_only_what_was_missed(
    site, visit, monkeypatch, at_show, counted, verdict, column
):
    page = await rigged_muggins(site, visit, monkeypatch, dealer=1, at_show=at_show)
    await play_until(page, "count")
    await name_the_pair(page)
    await count(page, counted)
    await page.wait_for_selector("[data-result]")

    await expect(page.locator(".shown .aside").first).to_have_text(verdict)
    await expect(page.locator(".chip em")).to_have_count(0)  # The total was not that of what was named.
    calls = re.compile(r"Muggins.*?\.")
    assert calls.findall(await page.get_by_role("log").text_content()) == calls.findall(verdict)
    first_row = page.locator(".score-table tbody tr").first
    assert await first_row.locator("[data-source=muggins]").all_text_contents() == column
    await page.keyboard.press("s")
    await expect(page.get_by_role("log").locator("p").last).to_contain_text(f"Your hand: 8. {verdict}")
