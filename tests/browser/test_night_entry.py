"""A club night, from its form to its start."""

from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action
from tests.support.legibility import illegible
from tests.support.nights import Night, open_night
from tests.support.pages import HOME_NETWORK_NAME, KEY, Network, with_my_key

SUBMIT_TWICE = "(form) => { form.requestSubmit(); form.requestSubmit(); }"


async def test_an_organiser_sets_up_one_night_tidies_its_list_and_is_warned_before_the_start(site, visit):
    page = await with_my_key(visit, "/club", origin=site.url.replace("127.0.0.1", HOME_NETWORK_NAME))
    posted = []
    page.on("request", lambda request: request.url.endswith("/api/tournaments") and posted.append(request))
    await page.click(action("create-night"))
    name = page.get_by_label("Name of the night")
    await expect(name).to_have_accessible_description("Give the night a name, such as your club’s.")
    await name.fill("<b>Peggers</b>")
    await page.get_by_label("One game fewer").click()
    for choice in ("2 minutes", "To 61", "Muggins"):
        await page.get_by_label(choice).check()
    assert await violations(page) == []
    await page.locator("form").evaluate(SUBMIT_TWICE)

    await expect(page.get_by_role("heading", level=1)).to_have_text("<b>Peggers</b>")
    assert len(posted) == 1
    await expect(page.locator(".settings")).to_have_text("8 games · 2 minutes a turn · To 61 · Muggins")
    await expect(page.get_by_label("The night’s link")).to_have_value(page.url)
    await expect(page.get_by_label("QR code of the link")).to_be_visible()
    await expect(page.locator(action("entry-start"))).to_be_disabled()

    night = Night(site, page.url.split("/")[-1], KEY)
    for entrant in ("Ada", "Bo", "Cy", "Di", "Ed"):
        await night.enter(entrant)
    await night.follow(night.keys["Ada"])
    await page.get_by_label("Remove Ed").click()
    await night.withdraw("Ed")
    await expect(page.get_by_role("heading", level=1)).to_be_focused()
    await page.get_by_label("Remove Bo").click()
    await page.click(action("confirm-remove"))
    await expect(page.locator(".entrants li")).to_have_text(["Ada Here", "Cy Not here", "Di Not here"])
    assert await illegible(page) == []
    await page.click(action("entry-start"))
    dialog = page.get_by_role("dialog", name="Start with 3 players?")
    await expect(dialog).to_contain_text("Cy and Di. Whoever has not come within 10 minutes")
    await expect(dialog).to_contain_text("plays the computer")
    await page.click(action("confirm-start"))
    await expect(page.locator("main[data-status=playing]")).to_be_visible()
    await expect(page.get_by_role("heading", level=1)).to_be_focused()


async def test_a_newcomer_enters_and_is_told_of_a_removal_an_outage_and_a_cancellation(site, visit):
    night, network = await open_night(site, ["Ada"]), Network()
    page = await visit(f"/tournament/{night.id}", stored={"name": "ADA"}, prepare=network.attach)
    mine, field = page.locator(".my-entry"), page.get_by_label("Your name")
    await page.click(action("entry-join"))
    await expect(mine).to_contain_text("That name is on the list already.")
    await page.keyboard.press("End")
    await page.keyboard.type(" L")
    await night.enter("Bo")
    await expect(page.locator(".entrants li")).to_have_count(2)
    await page.keyboard.type(".\n")
    await expect(page.get_by_role("heading", name="You are in, ADA L.")).to_be_focused()
    assert await violations(page) == []

    me = (await night.state())["entrants"][-1]["entrant"]
    await night.post("withdraw", night.organiser, entrant=me)
    await expect(mine).to_contain_text("the organiser has removed you")
    await page.click(action("entry-join"))
    await page.click(action("entry-leave"))
    await page.click(action("confirm-leave"))
    await expect(field).to_have_value("ADA L.")
    await expect(mine).not_to_contain_text("removed")

    await network.hang_up()
    await expect(page.locator(".night-notice")).to_contain_text("No connection.")
    await network.reconnect()
    await expect(page.locator(".night-notice")).to_be_empty()
    await night.post("cancel", night.organiser)
    await network.hang_up(4404)
    await expect(page.get_by_role("heading", level=1)).to_have_text("This club night is not here")
