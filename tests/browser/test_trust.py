"""The check of the deals, with the browser's real storage. tests/client has each way to cheat."""

from playwright.async_api import expect

from tests.support.browsing import action, next_step
from tests.support.pages import Network, against_computer, resign, table_of


async def test_a_commitment_changed_after_the_page_first_saw_it_is_caught(site, visit):
    lies = [{"commitment": "0" * 64}]
    network = Network(lambda event: event | lies.pop() if lies else event)
    page = await against_computer(site, visit, prepare=network.attach)
    await page.reload()
    await next_step(page)
    await resign(page)
    await expect(page.locator("[data-fairness]")).to_contain_text("Do not trust")


async def test_two_tabs_of_one_seat_both_find_the_deals_fair(site, visit):
    first = await visit()
    await first.click(action("invite"))
    link = await first.input_value("#invitation")
    second = await first.context.new_page()
    await second.goto(link)
    await second.wait_for_selector(action("copy"))
    friend = await site.sit(await site.join(table_of(first)))
    await friend.play(until="discard")
    await friend.send(type="resign")
    for tab in (first, second):
        await expect(tab.locator("[data-fairness]")).to_have_attribute("data-fairness", "fair")
