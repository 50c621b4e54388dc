"""A club night's page from the start on: the standings, the games, the scorecards and the podium."""

import csv

from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.legibility import illegible
from tests.support.nights import ORGANISER, open_night
from tests.support.pages import follow_link, resize

PROJECTOR = {"width": 1280, "height": 720}
# The names in the standings that are whole on the screen, if the page does not scroll.
NAMES_IN_VIEW = """() => document.documentElement.scrollHeight > innerHeight ? [] :
  [...document.querySelectorAll(".ladder .name")]
    .filter((name) => name.getBoundingClientRect().bottom < innerHeight)
    .map((name) => name.textContent)"""


def standing(page, name):
    return page.locator(".night-standings tbody tr", has_text=name)


async def test_an_organiser_who_plays_follows_the_night_to_its_podium(site, visit):
    night = await open_night(site, ["Ada", "Bogdan", "Zoë"], games=1)
    await night.enter("Olga", ORGANISER)
    await night.start()
    mine = await night.pairing("Olga", 1)
    (rival,) = (name for name in ("Ada", "Bogdan", "Zoë") if night.numbers[name] in mine["entrants"])
    removed, lucky = (name for name in ("Ada", "Bogdan", "Zoë") if name != rival)
    theirs = await night.pairing(removed, 1)
    page = await visit(f"/tournament/{night.id}", stored={"player": ORGANISER})

    await expect(page.locator(".night-standings [aria-current]")).to_contain_text("Olga")
    await expect(page.locator(f".game[href='/watch/{theirs['table']}']")).to_contain_text("not here yet")
    await expect(page.locator(".game").first).to_have_attribute("href", f"/t/{mine['table']}")
    await standing(page, removed).get_by_role("button").click()
    await page.click(f"dialog {action('withdraw')}")
    await expect(page.locator("dialog")).to_contain_text("They forfeit their last game")
    await page.click(action("confirm-withdraw"))
    await expect(standing(page, removed)).to_contain_text("Removed")
    await expect(standing(page, removed).get_by_role("button")).to_be_focused()
    await expect(page.locator(".night-progress")).to_contain_text("1 of 2 games finished")
    await standing(page, lucky).get_by_role("button").click()
    await expect(page.locator("dialog .scorecard small")).to_have_text(
        "Won by forfeit (opponent out of the night)"
    )
    await expect(page.locator(f"dialog {action('withdraw')}")).to_have_count(0)
    await page.click(action("close"))
    assert await violations(page) == []

    state = await night.play_out()
    first = state["standings"][0]
    spread = night.pairings_of("Olga", state)[0]["spreads"][mine["entrants"].index(night.numbers["Olga"])]
    winner = next(name for name, number in night.numbers.items() if number == first["entrant"])
    await expect(page.locator(".night-podium li").first).to_contain_text(winner)
    await expect(page.locator(".night-podium")).not_to_contain_text(removed)
    await expect(page.locator(".my-scorecard tfoot td").last).to_have_text(
        f"{spread:+}".replace("-", "\u2212")
    )
    await expect(page.locator(".my-scorecard a")).to_have_attribute("href", f"/review/{mine['table']}")
    await expect(page.locator(".best-hands li").first).to_contain_text(str(state["best_hands"][0]["points"]))
    sheet = await site.http.get(await page.get_attribute("a[download]", "href"))
    assert len(list(csv.reader(sheet.text.splitlines()))) == 5
    assert await violations(page) == []
    assert await illegible(page) == []

    await page.evaluate("dispatchEvent(new Event('beforeprint'))")
    await page.emulate_media(media="print")
    await expect(page.locator(".scorecard:visible")).to_have_count(4)
    await expect(page.locator(".printout .ladder thead")).to_have_css("display", "table-header-group")
    await expect(page.locator(".printout .name").first).to_have_css("color", "rgb(0, 0, 0)")
    await page.emulate_media(media="screen")

    await page.click(action("open-next"))
    following = (await night.once(lambda state: state["next"]))["next"]
    await page.wait_for_url(f"**/tournament/{following}")
    await follow_link(page, f"/tournament/{night.id}")
    await expect(page.locator(".afterwards .primary")).to_have_attribute("href", f"/tournament/{following}")


async def test_a_latecomer_can_watch_and_a_big_screen_shows_everyone_in_turn(site, visit):
    names = [f"Member {number}" for number in range(30)]
    night = await open_night(site, names, start=True)
    page = await visit(f"/tournament/{night.id}")

    await expect(page.locator(".late")).to_contain_text("too late to enter")
    await expect(page.locator(".night-standings tbody tr")).to_have_count(24)
    await page.click(f"{action('fold')}[value=standings]")
    await expect(page.locator(".night-standings tbody tr")).to_have_count(30)

    await resize(page, PROJECTOR)
    await page.click(action("project"))
    shown = await page.evaluate(NAMES_IN_VIEW)
    await page.clock.fast_forward(12_000)
    assert sorted(shown + await page.evaluate(NAMES_IN_VIEW)) == sorted(names)
    await page.keyboard.press("Escape")
    await expect(page.locator(action("project"))).to_be_focused()
