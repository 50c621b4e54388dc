import pytest
from playwright.async_api import expect

from tests.support.browsing import action, from_menu, take_step
from tests.support.pages import with_friend

# As in Safari: once interrupted, it starts again only during a touch.
SAFARI_AUDIO = """Object.assign(window, { audioState: "running", sounds: 0 });
Object.defineProperty(AudioContext.prototype, "state", { get: () => audioState });
AudioContext.prototype.resume = async () => {
  if (window.event?.type !== "click") throw new DOMException("", "InvalidStateError");
  audioState = "running";
};
const { stop } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.stop = function (when) {
  sounds++;
  stop.call(this, when);
};"""


@pytest.mark.thorough
async def test_sound_is_dropped_while_it_is_interrupted_and_comes_back_at_a_touch(site, visit):
    page, friend = await with_friend(site, visit, prepare=lambda page: page.add_init_script(SAFARI_AUDIO))
    await from_menu(page, "settings")
    await page.get_by_label("Fast").check()
    await page.click(action("close"))

    await page.evaluate("audioState = 'interrupted'")
    await friend.send(**friend.move_for(friend.open_turn()))
    await expect(page.locator(".plate[data-awaited]")).to_have_count(1)
    assert await page.evaluate("sounds") == 0

    await page.clock.fast_forward(1000)
    await take_step(page, "discard")
    await page.wait_for_function("() => sounds > 0")
