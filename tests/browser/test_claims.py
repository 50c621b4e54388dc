from playwright.async_api import expect

from tests.support.browsing import action, from_menu, take_step
from tests.support.pages import SET_HIDDEN, with_friend


async def test_a_countdown_leads_to_a_claim_and_starts_again_if_that_is_refused(site, visit):
    page, friend = await with_friend(site, visit)
    await friend.socket.close()
    await expect(page.locator(".plate").last).to_contain_text("away")
    await take_step(page, "discard")
    await expect(page.locator(".prompt")).to_contain_text("You can claim the win in")

    await page.clock.set_system_time(site.clock.now_ms() / 1000 + 600)  # The device's clock jumps.
    await page.clock.fast_forward("00:02")
    await expect(page.locator(".prompt")).to_contain_text("You can claim the win in 2:5")

    await page.clock.fast_forward("03:01")
    await page.click(action("claim"))  # The server's clock has not moved, so it refuses.
    for place in (page.locator(".prompt"), page.get_by_role("log")):
        await expect(place).to_contain_text("You can claim the win in 0:30")

    site.clock.advance(211)
    await page.clock.fast_forward("00:30")
    await page.click(action("claim"))
    await expect(page.locator("[data-result]")).to_contain_text("Ada ran out of time.")


async def test_a_slow_player_is_warned_before_the_other_can_claim(site, visit):
    page, friend = await with_friend(site, visit)
    await friend.send(**friend.move_for(friend.open_turn()))
    await expect(page.locator(".plate").last).not_to_have_attribute("data-awaited", "")
    await from_menu(page, "settings")
    alert = page.locator(".notice [role=alert]")
    await expect(alert).to_have_count(0)
    await page.clock.fast_forward("02:01")
    await expect(page.locator("dialog")).to_have_count(0)

    await friend.send(type="react", reaction="hello")  # Once this is seen, no ping is awaiting its answer.
    await page.wait_for_selector("[data-says]")
    await page.clock.fast_forward("00:20")
    warning = "Time is short: move, or Ada can claim the win."
    await expect(alert).to_have_text(warning)
    bar, notice, rest = [await page.locator(each).bounding_box() for each in (".bar", ".notice", "main")]
    assert bar["y"] + bar["height"] <= notice["y"] < notice["y"] + notice["height"] <= rest["y"]
    await page.evaluate(SET_HIDDEN, True)
    await expect(page).to_have_title(f"(1) ● {warning} · Fifteen Two")
    await take_step(page, "discard", quickly=True)
    await expect(alert).to_have_count(0)
