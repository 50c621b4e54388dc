"""Keeping the player's key, and moving it to another browser."""

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, next_step
from tests.support.pages import HOME_NETWORK_NAME, KEY, follow_link, my_cards, with_my_key

OTHER_KEY = "fedcba9876543210" * 2
STORED = "JSON.parse(localStorage.fifteentwo)"
# As Chrome does when cookies are blocked.
BLOCK = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""
COUNT_ASKS = "window.asks = 0; navigator.storage.persist = async () => Boolean(++asks);"


async def finish_game(site, **body):
    player = await site.sit(ticket := await site.open(**body))
    await player.play(until="discard")
    await player.send(type="resign")
    await player.event("game_won")
    return ticket


async def enter(page, text):
    await page.fill("[name=key]", text)
    await page.click(action("use-key"))


@pytest.mark.thorough
async def test_a_link_is_copied_on_plain_http_and_opens_the_games_elsewhere_once_confirmed(site, visit):
    await finish_game(site, player=KEY, name="<b>Robin")
    origin = site.url.replace("127.0.0.1", HOME_NETWORK_NAME)
    page = await with_my_key(visit, "/key", origin=origin)
    await expect(page.locator(".qr")).to_be_visible()
    assert await violations(page) == []
    for button, text in [("copy-key", KEY), ("copy-link", link := f"{origin}/key#{KEY}")]:
        await page.click(action(button))
        await page.fill("[name=key]", "")
        await page.keyboard.press("ControlOrMeta+v")
        await expect(page.locator("[name=key]")).to_have_value(text)
    await page.evaluate("document.execCommand = () => false")
    await page.click(action("copy-link"))
    await expect(page.get_by_role("alert")).to_contain_text("would not copy")
    assert await page.evaluate("getSelection().toString()") == link

    other = await visit("/record", origin=origin, stored={"player": OTHER_KEY})
    sent = []
    other.on("request", lambda request: sent.append(request.url))
    await other.route("**/my/summary", lambda route: route.abort())
    await other.goto(link)
    await expect(other.locator("#key-problem")).to_contain_text("cannot be reached")
    assert other.url == f"{origin}/key"
    await other.unroute_all()
    await other.click(action("use-key"))
    await expect(other.locator("dialog .key-owner")).to_have_text("<b>Robin1 finished game")
    await expect(other.locator("dialog")).to_contain_text("nothing is lost")
    assert (await violations(other), await other.evaluate(f"{STORED}.player")) == ([], OTHER_KEY)
    await other.click(action("adopt-key"))
    await expect(other.locator(".games a")).to_have_count(1)
    assert not [url for url in sent if KEY in url]


async def test_a_typed_key_gets_the_seat_back_and_the_former_keys_seat_is_set_aside(site, visit):
    table = (await site.sit(await site.open(("human", "human"), name="Bo"))).table
    await site.open(player=KEY, name="Robin")
    await site.join(table, player=OTHER_KEY, name="Ada")
    playing = await visit(f"/t/{table}", stored={"player": OTHER_KEY})
    seat = f"{STORED}.seats?.['{table}']"
    await playing.wait_for_function(f"() => {seat}?.sawShuffle")
    adas_seat = await playing.evaluate(seat)

    page = await playing.context.new_page()
    await page.goto("/key?then=/t/" + (robins := (await site.open(player=KEY))["table"]))
    await expect(page.locator("h1")).to_have_text("Bring your key here")
    for text, problem in [
        (OTHER_KEY.upper(), "already uses that key"),
        (f"{site.url}/t/{table}", "has no key in it"),
        (KEY[:-1], "has 31 characters, and a key from this site has 32"),
        (KEY[:-1] + "0", "has no games on this site"),
    ]:
        await enter(page, text)
        await expect(page.locator("#key-problem")).to_contain_text(problem)
    assert await violations(page) == []
    await page.click(action("use-unknown"))
    await expect(page.locator("dialog")).to_contain_text("No games yetIt has no seat in the game")
    await page.click(action("cancel"))

    await enter(page, f" {KEY[:16].upper()} {KEY[16:].upper()}.")
    await expect(page.locator("dialog .key-owner")).to_have_text("Robin2 games in play")
    await expect(page.locator("dialog")).to_contain_text("own games (1 game in play) are not merged")
    await page.click(action("adopt-key"))
    assert (await next_step(page), page.url) == ("discard", f"{site.url}/t/{robins}")
    # The other tab opens its table again, where the new key has no seat.
    await expect(playing.locator(f"a[href='/key?then=/t/{table}']")).to_be_visible()
    assert await playing.evaluate(seat) is None

    await follow_link(page, "/key")
    await page.click(action("use-former"))
    await page.click(action("adopt-key"))
    assert await page.evaluate(seat) == adas_seat
    await follow_link(page, "/key")
    await page.click(action("forget"))
    await page.click(action("confirm-forget"))
    assert KEY not in await page.evaluate("localStorage.fifteentwo")


@pytest.mark.thorough
async def test_a_key_that_was_used_in_capitals_opens_its_own_games_and_a_waiting_tab_follows(site, visit):
    await site.open(player=KEY, name="Ada")
    table = (await site.open(player=KEY.upper(), name="Robin"))["table"]
    waiting = await visit(f"/key?then=/t/{table}")
    page = await waiting.context.new_page()
    await page.goto(f"/key#{KEY.upper()}")
    await expect(page.locator("dialog .key-owner")).to_contain_text("Robin")
    await page.click(action("adopt-key"))
    assert await next_step(waiting) == "discard"


async def test_blocked_storage_is_warned_of_and_a_reload_keeps_the_seat(site, visit):
    invitation = f"/t/{(await site.open(('human', 'human')))['table']}"
    page = await visit(invitation, prepare=lambda page: page.add_init_script(BLOCK))
    await expect(page.locator(".join")).to_contain_text("will forget your seat")
    await page.click(".brand")
    await expect(page.locator(".key-notice")).to_contain_text("will forget your games")
    await page.click(action("play-computer"))
    await next_step(page)
    hand = await my_cards(page)
    await page.reload()
    assert (await next_step(page), await my_cards(page)) == ("discard", hand)
    await page.go_back()
    await page.reload()
    await page.get_by_role("link", name="Against Classic").click()
    assert await next_step(page) == "discard"


@pytest.mark.thorough
async def test_after_a_few_games_the_page_asks_for_lasting_storage_and_suggests_saving_the_key(site, visit):
    tickets = [await finish_game(site, player=KEY) for _ in range(3)]
    stored = {"player": KEY, "name": "Robin", "seats": {ticket["table"]: ticket for ticket in tickets}}
    page = await visit("/record", stored=stored, prepare=lambda page: page.add_init_script(COUNT_ASKS))
    await expect(page.locator(".key-notice")).to_contain_text("Keep your games safe")
    assert (await page.evaluate("asks"), await violations(page)) == (1, [])
    await page.click(action("dismiss-key-notice"))
    await expect(page.locator(".key-notice")).to_have_count(0)

    await page.click("a[href='/key']")
    async with page.expect_download() as download:
        await page.click(action("keep-file"))
    assert (await (await download.value).path()).read_text().endswith(f"{site.url}/key#{KEY}\n")

    await page.evaluate("() => { navigator.credentials.store = async (each) => (window.offered = each); }")
    await page.click(action("keep-password"))
    await page.fill("dialog [autocomplete=new-password]", "a manager's own invention")
    await expect(page.locator("dialog [autocomplete=new-password]")).to_have_value(KEY)
    await expect(page.locator("dialog [autocomplete=username]")).to_have_value("Robin (0123)")
    await page.click(action("save-password"))
    assert await page.evaluate("[offered.id, offered.password]") == ["Robin (0123)", KEY]
    await expect(page.locator("form [type=password]")).to_have_attribute("autocomplete", "current-password")
    assert page.url == f"{site.url}/key"


async def test_a_new_home_screen_app_offers_to_bring_the_key_and_asks_nothing_of_the_browser(visit):
    script = f"navigator.standalone = true; {COUNT_ASKS}"
    page = await visit("/record", prepare=lambda page: page.add_init_script(script))
    await page.get_by_role("link", name="Bring my key").click()
    await expect(page.locator("h1")).to_have_text("Bring your key here")
    assert await page.evaluate("asks") == 0
