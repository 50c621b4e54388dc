"""Whatever happens to the page or the network, the same table comes back."""

from playwright.async_api import expect

from tests.support.browsing import action, next_step, play_until, take_step
from tests.support.pages import (
    SET_HIDDEN,
    against_computer,
    all_in_view,
    meddling,
    my_cards,
    scores,
    table_of,
    with_key_of,
)
from tests.support.stored import log_of


async def test_a_reload_in_any_phase_shows_the_same_table(visit):
    page = await against_computer(visit)
    for step in ("play", "play", "continue", "discard"):
        await take_step(page, await next_step(page), quickly=True)
        await play_until(page, step)
        await expect(page.locator(".plate").last).not_to_have_attribute("data-awaited", "")
        before = await all_in_view(page)
        await page.reload()
        await next_step(page)
        assert await all_in_view(page) == before


async def test_an_event_that_comes_twice_counts_once(site, visit):
    page = await against_computer(visit, prepare=meddling(lambda frame: [frame, frame]))
    await play_until(page, "continue")
    pegged = [event for event in await log_of(site, table_of(page)) if event["type"] == "pegs_moved"]
    cells = await page.locator(".score-table tbody td").all_inner_texts()
    assert (
        sum(int(text or 0) for text in cells) == sum(await scores(page)) == sum(e["points"] for e in pegged)
    )


async def test_a_hidden_tab_says_whose_turn_it_is_and_keeps_no_backlog(visit):
    page = await against_computer(visit, speed="slow", prepare=lambda page: page.clock.install())
    await page.clock.pause_at(
        await page.evaluate("Date.now() / 1000 + 5")
    )  # Any animation would now never end.
    await page.evaluate(SET_HIDDEN, True)
    await expect(page).to_have_title("● Your turn · Fifteen Two")
    for step in ["discard", "play", "play", "play", "play"]:
        await expect(page.locator("[data-card]:enabled").first).to_be_attached()
        await take_step(page, step, quickly=True)
    await expect(page.locator(action("continue"))).to_be_attached()
    await page.evaluate(SET_HIDDEN, False)
    await expect(page).to_have_title("Fifteen Two")
    await expect(page.locator("[data-calling], [data-uncalled]")).to_have_count(0)


async def test_two_minutes_without_a_network_are_said_and_survived(visit):
    network = {"is_up": True}

    def relay(socket):
        """A dead network closes nothing: it only goes quiet."""
        if network["is_up"]:
            server = socket.connect_to_server()
            server.on_message(lambda text: network["is_up"] and socket.send(text))
            socket.on_message(lambda text: network["is_up"] and server.send(text))

    async def prepare(page):
        await page.clock.install()
        await page.route_web_socket("**/ws/**", relay)

    page = await against_computer(visit, prepare=prepare)
    kept = (await my_cards(page))[2:]
    network["is_up"] = False
    await take_step(page, "discard")
    await page.clock.run_for("02:00")
    await expect(page.locator(".prompt")).to_contain_text("The connection is lost")
    network["is_up"] = True
    await page.clock.run_for("00:20")
    assert await next_step(page) == "play"
    assert await my_cards(page) == kept


async def test_the_page_plays_with_storage_blocked_or_damaged(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    damaged = """localStorage.fifteentwo ??= '{"lang": "xx", "seats": 5, "level": "gone", "name": null}'"""
    for script in (blocked, damaged):
        page = await against_computer(visit, prepare=lambda page, script=script: page.add_init_script(script))
        assert len(await my_cards(page)) == 6


async def test_a_second_device_finds_its_seat_after_a_failed_try_and_after_the_game(visit):
    first = await against_computer(visit)
    second, third = await with_key_of(first, visit), await with_key_of(first, visit)
    await second.route("**/api/my/tables/*", lambda route: route.abort(), times=1)
    await second.goto(first.url)
    await second.click(action("resign"))
    await second.click(action("confirm-resign"))
    await first.wait_for_selector("[data-result]")
    await third.goto(first.url)
    await expect(third.locator(action("rematch"))).to_be_visible()


async def test_a_link_to_no_table_goes_home_and_says_why(visit):
    page = await visit("/t/nowhere")
    await expect(page.get_by_role("alert")).to_have_text("There is no such table.")
    await expect(page.locator(action("play-computer"))).to_be_visible()
