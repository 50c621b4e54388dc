"""A club night as its entrants live it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import action, next_step, play_until
from tests.support.nights import Night
from tests.support.pages import SET_HIDDEN, follow_link, resign

NAMES = ("Ada", "Bo", "Cy")
GO = action("to-my-table")
COUNT_NOTES = """window.notes = 0;
Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};"""


async def set_up(visit):
    """The organiser's page, and the link that it gives out."""
    page = await visit("/club")
    await page.get_by_label("Name of the night").fill("Tuesday")
    for _ in range(9 - 2):
        await page.get_by_label("One game fewer").dispatch_event("click")
    await page.get_by_label("To 61").check()
    await page.click(action("create-night"))
    return page, await page.get_by_label("The night’s link").input_value()


async def enter(visit, link, name):
    page = await visit(link, prepare=lambda page: page.add_init_script(COUNT_NOTES))
    await page.get_by_label("Your name").fill(name)
    await page.click(action("entry-join"))
    await expect(page.get_by_role("heading", name=f"You are in, {name}")).to_be_visible()
    return page


def cast(state):
    """Who meets the computer first, whom they play next, and the third."""
    names = {each["entrant"]: each["name"] for each in state["entrants"]}

    def with_computer(round_number):
        pairs = [each["entrants"] for each in state["pairings"] if each["round"] == round_number]
        return next(names[each] for pair in pairs if None in pair for each in pair if each is not None)

    first, third = with_computer(1), with_computer(2)
    return first, next(name for name in NAMES if name not in (first, third)), third


@pytest.mark.thorough
async def test_an_organiser_and_three_entrants_go_from_the_link_to_the_podium(site, visit):
    organiser, link = await set_up(visit)
    night = Night(site, link.split("/")[-1])
    pages = {name: await enter(visit, link, name) for name in NAMES}
    await organiser.click(action("entry-start"))
    await organiser.click(action("confirm-start"))
    first, second, third = cast(await night.once(lambda state: state["pairings"]))
    quick, slow, last = pages[first], pages[second], pages[third]

    # One comes to the table before the other.
    await expect(slow.locator(".next-game")).to_contain_text(f"Round 1 of 2, against {third}")
    await expect(slow.locator(".deadline")).to_have_text("Sit down within 5:00, or you forfeit.")
    await slow.click(GO)
    await expect(slow.locator(".night-meeting")).to_contain_text(f"Waiting for {third} to come")
    await expect(slow.locator(".night-meeting [role=timer]")).to_have_text("5:00")
    await expect(slow.locator(action("cancel"))).to_have_count(0)
    await last.click(GO)
    await asyncio.gather(next_step(slow), next_step(last))

    # The odd one out plays the computer to the end, and is told whom the next game waits for.
    await quick.click(GO)
    await next_step(quick)
    await expect(quick.locator(".night-strip")).to_contain_text("Round 1 of 2")
    await expect(quick.locator(action("hint"))).to_have_count(0)
    await play_until(quick)
    result = quick.locator(".result")
    await expect(result).to_contain_text(f"Next, you play {second}")
    await expect(result).to_contain_text(f"{second} is still playing {third}.")
    played = next(each for each in (await night.state())["pairings"] if each["spreads"])
    seat = 1 - played["entrants"].index(None)
    points, spread = played["game_points"][seat], played["spreads"][seat]
    await expect(result).to_contain_text(f"You: {points} game points, spread {spread:+}.".replace("-", "−"))
    await expect(quick.locator(action("rematch"))).to_have_count(0)

    # They watch that game, wander off, reload and turn to another tab, and are still called.
    await quick.click(action("watch"))
    await expect(quick.locator(".night-strip")).to_contain_text("Tuesday Round 1 of 2")
    await follow_link(quick, "/about")
    await quick.reload()
    await quick.wait_for_selector(".call-bar", state="attached")
    await quick.keyboard.press("a")  # A browser allows no sound before a press.
    await quick.evaluate(SET_HIDDEN, True)
    await last.click(action("resign"))
    await expect(last.get_by_role("dialog")).to_contain_text("You get no game points")
    await last.click(action("confirm-resign"))
    await expect(quick.locator(".call-bar")).to_contain_text(f"Time to play {second}")
    await expect(quick.get_by_role("alert").filter(has_text="Your game is ready")).to_have_count(1)
    assert "● Your game is ready" in await quick.title()
    await quick.clock.run_for(500)
    assert await quick.evaluate("notes") > 0
    await quick.evaluate(SET_HIDDEN, False)
    await quick.click(GO)

    # The call stands under the last result, which stays until they go.
    await expect(slow.locator(".result")).to_contain_text("You: 2 game points, spread +10.")
    await expect(slow.locator(".result")).to_contain_text(f"Time to play {first}")
    assert await violations(slow) == []
    await slow.click(GO)
    await next_step(quick)
    await expect(quick.locator(".call-bar")).to_be_empty()
    await resign(quick)
    await expect(slow.locator(".result")).to_contain_text("You have no more games to play")

    await last.click(GO)
    await next_step(last)
    await resign(last)
    await expect(slow.locator(".result")).to_contain_text("You finished 1st of 3")
    await slow.get_by_role("link", name="See the podium").click()
    for page in (slow, organiser):
        await expect(page.locator(".night-podium li").first).to_contain_text(second)
