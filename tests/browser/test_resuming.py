"""Whatever happens to the page or the network, the same table comes back."""

from playwright.async_api import expect

from tests.support.browsing import action, next_step, play_until, take_step
from tests.support.pages import (
    KEY,
    SET_HIDDEN,
    Network,
    against_computer,
    all_in_view,
    my_cards,
    resign,
    run_clock_until,
    with_my_key,
)


async def test_a_reload_in_any_phase_shows_the_same_table(site, visit):
    page = await against_computer(site, visit, pictures=True)
    for step in ("play", "play", "continue", "discard"):
        await take_step(page, await next_step(page), quickly=True)
        await play_until(page, step)
        await expect(page.locator(".plate").last).not_to_have_attribute("data-awaited", "")
        before = await all_in_view(page)
        await page.reload()
        await next_step(page)
        assert await all_in_view(page) == before


async def test_a_hidden_tab_says_whose_turn_it_is_and_keeps_no_backlog(site, visit):
    page = await with_my_key(visit, f"/t/{(await site.open(player=KEY))['table']}", speed="slow")
    await expect(page.locator(".prompt")).to_contain_text("lower")  # The clock stands still, so this stays.
    await page.evaluate(SET_HIDDEN, True)
    await expect(page).to_have_title("● Your turn · Fifteen Two")
    for step in ["discard", "play", "play", "play", "play"]:
        await expect(page.locator("[data-card]:enabled").first).to_be_attached()
        await take_step(page, step, quickly=True)
    await expect(page.locator(action("continue"))).to_be_attached()
    await page.evaluate(SET_HIDDEN, False)
    await expect(page).to_have_title("Fifteen Two")
    await expect(page.locator("[data-calling], [data-uncalled]")).to_have_count(0)


async def test_a_dead_network_is_said_and_survived(site, visit):
    network = Network()
    page = await against_computer(site, visit, prepare=network.attach)
    kept = (await my_cards(page))[2:]
    network.is_up = False
    await take_step(page, "discard")
    await run_clock_until(page, "text=The connection is lost", step_ms=5000)
    await network.reconnect()
    assert await next_step(page) == "play"
    assert await my_cards(page) == kept


async def test_the_page_plays_with_storage_blocked_or_damaged(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    damaged = {"lang": "xx", "seats": 5, "level": "gone", "name": None}
    for page in (
        await visit(prepare=lambda page: page.add_init_script(blocked)),
        await visit(stored=damaged),
    ):
        await page.click(action("play-computer"))
        await expect(page.locator("[data-card]:enabled")).to_have_count(6)


async def test_another_device_finds_its_seat_after_a_failed_try_and_after_the_game(site, visit):
    first = await site.sit(await site.open(player=KEY))
    await first.play(until="discard")
    second = await with_my_key(
        visit,
        f"/t/{first.table}",
        prepare=lambda page: page.route("**/api/my/tables/*", lambda route: route.abort(), times=1),
    )
    await second.wait_for_selector(".waiting-for-server")
    await second.clock.fast_forward("00:03")
    await resign(second)
    await first.event("game_won")
    await expect(second.locator("[data-fairness]")).to_have_attribute("data-fairness", "consistent")
    third = await with_my_key(visit, f"/t/{first.table}")
    await expect(third.locator(action("rematch"))).to_be_visible()
