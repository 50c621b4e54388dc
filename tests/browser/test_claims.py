from playwright.async_api import expect

from fifteentwo.tables.table import now_ms
from fifteentwo.web import conversation
from tests.support.browsing import action, take_step
from tests.support.pages import SET_HIDDEN, table_of, with_friend
from tests.support.servers import serving


async def test_a_countdown_leads_to_a_claim_when_the_other_has_gone(visit, tmp_path):
    async with serving(f"sqlite:///{tmp_path / 'impatient.db'}", claim_after=4) as impatient:
        host, friend = await with_friend(visit, origin=impatient.url)
        await friend.close()
        await expect(host.locator(".plate").last).to_contain_text("away")
        await take_step(host, "discard")
        await expect(host.locator(".prompt")).to_contain_text("You can claim the win in 0:0")
        await host.click(action("claim"))
        await expect(host.locator("[data-result]")).to_contain_text("Player 2 ran out of time.")
        await host.close()


async def test_the_claim_appears_though_time_runs_out_while_the_countdown_is_drawn(visit):
    host, friend = await with_friend(visit)
    await friend.close()
    await expect(host.locator(".plate").last).to_contain_text("away")
    await host.evaluate("""() => {
      const now = Date.now;
      let isLate = false;
      Date.now = () => now() + ((isLate ||= document.body.textContent.includes("You can claim")) ? 1e6 : 0);
    }""")
    await take_step(host, "discard")
    await expect(host.locator(action("claim"))).to_be_visible()


async def test_a_slow_player_is_warned_before_the_other_can_claim(visit):
    host, friend = await with_friend(visit, name="Ada", prepare=lambda page: page.clock.install())
    await take_step(host, "discard")
    await expect(friend.locator(".plate").first).not_to_have_attribute("data-awaited", "")
    await friend.clock.fast_forward("01:00")
    await expect(friend.get_by_role("alert")).to_be_empty()
    await friend.click(action("help"))
    await friend.wait_for_selector("dialog")
    await friend.clock.fast_forward("01:00")
    await expect(friend.locator("dialog")).to_have_count(0)
    await friend.clock.fast_forward("00:20")
    warning = "Time is short: Ada can soon claim the win."
    await expect(friend.get_by_role("alert")).to_have_text(warning)
    await friend.evaluate(SET_HIDDEN, True)
    await expect(friend).to_have_title(f"● {warning} · Fifteen Two")
    await take_step(friend, "discard", quickly=True)
    await expect(friend.get_by_role("alert")).to_be_empty()


async def test_after_an_outage_the_other_player_has_time_to_come_back(site, visit, monkeypatch):
    host, friend = await with_friend(visit, prepare=lambda page: page.clock.install())
    await friend.close()
    await take_step(host, "discard")
    await expect(host.locator(".prompt")).to_contain_text("You can claim the win in")

    monkeypatch.setattr(conversation, "now_ms", lambda: now_ms() + 10 * 60 * 1000)
    site.services.tables.find(table_of(host)).retire()
    await expect(host.locator(".prompt")).to_contain_text("You can claim the win in 0:")
    await host.reload()
    await expect(host.locator(".prompt")).to_contain_text("You can claim the win in 0:")
    await host.clock.fast_forward("00:31")
    await expect(host.locator(action("claim"))).to_be_visible()
