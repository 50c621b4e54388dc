import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, choose_options, open_options
from tests.support.clock import eventually
from tests.support.legibility import illegible
from tests.support.pages import KEY, resize

WAYS = ("play-computer", "seek", "invite")
SAVE_DAILY = """(daily) => {
  localStorage.fifteentwo = JSON.stringify({ ...JSON.parse(localStorage.fifteentwo), daily });
}"""
# Has the page ask for my tables, and looks at the moment when they move the buttons.
PRESSABLE_ONCE_MOVED = """() => new Promise((done) => {
  const ways = document.querySelector(".ways");
  const top = ways.offsetTop;
  new MutationObserver(() => {
    if (ways.offsetTop !== top) done(getComputedStyle(ways).pointerEvents !== "none");
  }).observe(document.body, { subtree: true, childList: true });
  dispatchEvent(new Event("focus"));
})"""
# As Chromium does it: each piece of text gives way to an element that holds the translation.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
}"""


async def test_a_newcomer_sees_three_ways_to_play_and_the_lesson_until_it_is_declined(visit):
    page = await visit(stored={"lang": "fr"})
    for selector in (*map(action, WAYS), ".hero [aria-label]", ".lesson-offer"):
        await expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    await expect(page.locator(".list")).to_have_count(0)
    assert await illegible(page) == []

    await page.click(action("no-lesson"))
    await expect(page.locator(".lesson-offer")).to_have_count(0)
    await expect(page.locator(action("play-computer"))).to_be_focused()
    assert await page.evaluate("JSON.parse(localStorage.fifteentwo).lesson") == {"isOver": True}
    await open_options(page, "invite")
    assert await illegible(page) == []


async def test_what_awaits_a_regular_comes_first_and_moves_no_button_under_a_finger(site, visit):
    held = []
    await site.open(player=KEY)
    page = await visit(
        stored={"player": KEY, "daily": "2001-01-01"},
        prepare=lambda page: page.route("**/my/tables", lambda route: held.append(route), times=1),
    )
    play = page.locator(action("play-computer"))
    place = await play.bounding_box()
    await (await eventually(lambda: held))[0].continue_()
    await expect(page.locator(".awaiting li")).to_contain_text(["Against Classic", "Daily five"])
    await expect(page.locator(".lesson-offer")).to_have_count(0)
    assert await play.bounding_box() == place
    assert await violations(page) == []

    # More than the picture has room for.
    ticket = await site.open(("human", "human"), player=KEY, rules={"clock": 86_400})
    await site.join(ticket["table"], name="Ada")
    await site.open(("human", "easy", "easy"), player=KEY, rules={"variant": "three_handed"})
    assert await page.evaluate(PRESSABLE_ONCE_MOVED) is False
    await expect(page.locator(".mine")).to_contain_text("Against Easy ×2")
    await play.click()
    await page.wait_for_selector(".table")


@pytest.mark.thorough
async def test_the_daily_five_await_by_the_local_date_and_a_lesson_can_be_continued(visit):
    page = await visit(stored={"lesson": {"step": 3}}, timezone_id="Pacific/Kiritimati")
    await expect(page.locator(".lesson-offer a")).to_contain_text("Continue")
    await page.clock.set_system_time("2031-03-01T12:00:00Z")  # It is the 2nd there.
    other = await page.context.new_page()
    await other.goto("/about")
    for day, rows in (("2031-03-01", 1), ("2031-03-02", 0)):
        await other.evaluate(SAVE_DAILY, day)
        await expect(page.locator(".today li")).to_have_count(rows)


async def test_a_translation_is_left_alone_until_its_text_changes(site, visit):
    page = await visit()
    await page.wait_for_selector(".hero [aria-label]")
    await page.evaluate(TRANSLATE)
    await site.sit(await site.open(("human", "human"), name="Ada", public=True))
    await choose_options(page, "play-computer", level="expert")
    await expect(page.locator(".public")).to_have_text("Public tablesAda wants a gameJoin")
    await expect(page.locator(action("play-computer"))).to_have_text("«Play the computer»« »Level: Expert")
    for selector in (action("invite"), ".lesson-offer", ".title p"):
        await expect(page.locator(selector)).to_contain_text("«")


async def test_a_choice_in_another_tab_is_shown_before_it_is_played(visit):
    page = await visit()
    await choose_options(page, "play-computer", level="expert")
    await open_options(page, "invite")
    await page.fill("[data-setting=name]", "Ada")
    other = await page.context.new_page()
    await other.goto("/")
    await choose_options(other, "play-computer", level="easy", target="61")
    await choose_options(other, "invite", name="Bo")
    await expect(page.locator(action("play-computer"))).to_contain_text("Level: Easy · To 61")
    await expect(page.get_by_label("To 61")).to_be_checked()
    await expect(page.locator("[data-setting=name]")).to_have_value("Bo")


async def test_every_screen_avoids_the_notch(visit):
    page = await visit(size={"width": 740, "height": 360})
    devtools = await page.context.new_cdp_session(page)
    await devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47, "bottom": 21}}
    )
    await resize(page, {"width": 741, "height": 360})
    assert (await page.locator(".brand").bounding_box())["x"] >= 47
    await page.click(action("play-computer"))
    assert await page.locator(".table").bounding_box() == {"x": 47, "y": 0, "width": 647, "height": 339}


async def test_lists_that_could_not_be_downloaded_come_with_the_network(site, visit):
    await site.sit(await site.open(("human", "human"), name="Ada", public=True))
    page = await visit(prepare=lambda page: page.route("**/lobby.js", lambda route: route.abort()))
    await expect(page.locator("#toast")).to_contain_text("cannot be reached")
    await page.unroute_all()
    await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.locator(".public")).to_contain_text("Ada wants a game")
