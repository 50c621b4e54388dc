"""The home page leads back to a club night."""

from playwright.async_api import expect

from tests.support.nights import open_night


async def test_a_new_device_with_my_key_is_led_to_my_table_once_and_told_when_i_am_out(site, visit):
    night = await open_night(site, ["Ada", "Bo"], start=True, games=3)
    table = (await night.pairing("Ada", 1))["table"]
    key = night.keys["Ada"]
    later = await open_night(site, organiser=key, name="Next week")
    friendly = (await site.open(("human", "human"), player=key))["table"]

    page = await visit(stored={"player": key})
    first = page.locator(".awaiting > :first-child")
    await expect(first).to_contain_text("Round 1 of 3")
    await expect(page.locator(f".nights a[href='/tournament/{later.id}']")).to_contain_text("Not started yet")
    await expect(page.locator(f"main a[href='/t/{friendly}']")).to_be_visible()
    await expect(page.locator(f"a[href='/t/{table}']")).to_have_text(["Go to the table"])
    await expect(page.locator(".call-bar")).to_contain_text("Bo")

    # The page's clock stands still, so only the night's socket can bring this news.
    await night.post("withdraw", night.organiser, entrant=night.numbers["Ada"])
    await expect(page.locator(".call-bar")).to_contain_text("The organiser removed you.")
    await expect(page.locator(f"a[href='/t/{table}']")).to_have_count(0)
    await page.click(".call-bar a")
    await expect(page.locator(".next-game")).to_contain_text("You are out of this club night")
    await expect(page.locator(".call-bar")).to_be_empty()
