import re

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, from_menu
from tests.support.games import random_game, seen_by
from tests.support.legibility import illegible
from tests.support.pages import (
    KEY,
    SET_HIDDEN,
    follow_link,
    hand_over,
    my_cards,
    refuse_reviews,
    table_of,
    with_friend,
    with_my_key,
)

COUNT_CHIMES = """window.chimes = 0;
Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
  chimes++;
  start.call(this, when);
};"""
# For each turn of a log: the time that the server allows for watching what led to it, and the time taken.
WATCHING = """async (log) => {
  const { msToAnimate } = await import("/static/session/turn-clock.js");
  const { apply, newState } = await import("/static/model/state.js");
  const state = newState(0);
  return log.filter(({ type }) => type === "turn").map((turn) => {
    for (const event of log) if (event.at < turn.at) apply(state, event);
    const taken = msToAnimate(state, log.slice(state.seq, turn.seq));
    return [turn.due - turn.at - 1000 * log[0].rules.clock, taken];
  });
}"""
CHECK_DEALS = """async (log) => {
  const { checkDeals } = await import("/static/model/fairness.js");
  return (await checkDeals(log, 0, undefined, crypto.subtle)).outcome;
}"""


async def at_clock_table(site, visit, rules, **options):
    """A page in seat 0 and Ada's socket in seat 1, both with cards in hand, at a server past its grace."""
    site.clock.advance(61)
    page, friend = await with_friend(site, visit, rules, **options)
    await expect(page.get_by_role("timer")).to_have_count(2)
    return page, friend


async def run_out(site, friend):
    await hand_over(friend)
    await site.clock.run_until(friend.frame("events"), step_s=5)


def printed(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])] + "\ufe0e"


async def test_a_player_is_warned_is_moved_for_twice_and_then_loses_on_time(site, visit):
    rules = {"clock": 30, "best_of": 3}
    page, friend = await at_clock_table(
        site, visit, rules, prepare=lambda page: page.add_init_script(COUNT_CHIMES)
    )
    clocks, notice, log = page.get_by_role("timer"), page.locator(".notice"), page.get_by_role("log")
    await expect(clocks).to_have_text(["0:30", "0:30"])
    watcher = await visit(f"/watch/{friend.table}")
    dealt = await my_cards(page)
    await page.click("[data-card]")
    await from_menu(page, "settings")
    felt = await page.locator(".felt").bounding_box()

    await page.evaluate(SET_HIDDEN, True)
    await page.clock.fast_forward(23_000)
    warning = "Under ten seconds: move, or the clock moves for you."
    await expect(page.locator("main").get_by_role("alert")).to_have_text(warning)
    assert await page.locator(".felt").bounding_box() == felt
    await expect(page).to_have_title(re.compile(f"● {warning} · Fifteen Two$"))
    await expect(page.locator("dialog")).to_have_count(0)
    await page.evaluate(SET_HIDDEN, False)
    assert await page.evaluate("chimes") == 3
    await page.keyboard.press("s")
    await expect(log).to_contain_text(re.compile(r"Time left: \d+ seconds"))
    assert await violations(page) == []

    await page.click(action("scores"))
    await run_out(site, friend)
    await expect(notice).to_contain_text("Twice more and you lose.")
    for card in set(dealt) - set(await my_cards(page)):
        await expect(notice).to_contain_text(printed(card))
    await expect(log).to_contain_text("You ran out of time, so the clock threw")
    await expect(page.locator("dialog, [aria-pressed=true]")).to_have_count(0)
    await expect(watcher.locator(".notice")).to_contain_text("ran out of time. Twice more and they lose.")

    await hand_over(friend)
    await page.locator("[data-card]:enabled").first.hover()
    await page.mouse.down()
    await page.mouse.move(180, 200)
    await run_out(site, friend)
    await expect(notice).to_contain_text("You ran out of time twice")
    await hand_over(friend)
    await page.wait_for_selector("[data-card]:enabled")
    await page.mouse.up()  # The drag began in the turn before, so it lays nothing.
    await expect(page.locator(".prompt")).to_have_text("Your turn")
    await expect(notice).to_contain_text("Once more and you lose.")
    assert await violations(page) == []
    assert await illegible(page) == []
    await page.click(action("close-time-out"))
    await expect(notice).to_be_hidden()

    await page.clock.fast_forward(60_000)  # As after an outage, the time is up with no warning before.
    await expect(page.locator("main").get_by_role("alert")).to_contain_text("Time is up, but a move counts")
    await run_out(site, friend)
    result = page.locator("[data-result]")
    await expect(result).to_contain_text("You ran out of time three times.")
    await expect(result).to_contain_text("Ada leads the match 1–0.")
    await expect(page.locator(".fairness")).to_have_attribute("data-fairness", "fair")
    await expect(clocks).to_have_count(0)

    await refuse_reviews(page)
    await follow_link(page, "/record")
    await expect(page.locator("main")).to_contain_text("Lost on time")
    await expect(page.locator("main")).to_contain_text("You missed 3 turns")
    await follow_link(page, f"/review/{friend.table}")
    await page.click(action("forward"))  # past Ada's discard
    await expect(page.locator(".playback")).to_contain_text("Time ran out, so the clock throws")


async def test_a_winner_who_is_not_ahead_is_named_without_the_scores(site, visit):
    page, friend = await at_clock_table(site, visit, {"clock": 30})
    await friend.send(type="resign")
    await expect(page.locator("[data-result]").get_by_role("heading")).to_have_text("You win!")


@pytest.mark.thorough
async def test_a_table_that_the_other_never_came_to_says_so_and_offers_another(site, visit):
    site.clock.advance(61)
    table = (await site.open(("human", "human"), player=KEY, public=True, rules={"clock": 3 * 86_400}))[
        "table"
    ]
    await site.join(table, name="Ada")
    page = await with_my_key(visit, f"/t/{table}")
    await expect(page.get_by_role("timer")).to_have_text(["2d 23h"])

    await site.clock.run_until(page.wait_for_selector("[data-result]"), step_s=86_400)
    await expect(page.locator("[data-result]")).to_contain_text("Ada did not come in time.")
    assert await illegible(page) == []
    await page.click(action("invite-again"))
    await expect(page.locator(".invitation")).to_contain_text("3 days")
    await expect(page.locator(".invitation")).to_contain_text("Open to anyone")
    assert table_of(page) != table


async def test_clocked_games_can_be_watched_in_the_time_allowed_and_their_deals_checked(visit):
    page = await visit("/static/icons/icon.svg")
    for rules in ({"clock": 30}, {"clock": 30, "counting": "muggins"}, {"clock": 86_400}):
        for seed, players in enumerate([("human", "human"), ("human", "easy")] * 2):
            log = seen_by(0, random_game(seed, players, lateness=0.03 * (seed == 0), **rules).log)
            assert await page.evaluate(CHECK_DEALS, log) == "consistent"
            times = await page.evaluate(WATCHING, log)
            assert times
            assert [each for each in times if each[0] < min(each[1], 20_000)] == []
