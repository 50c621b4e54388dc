"""A table whose turns take days."""

import asyncio
import re

from playwright.async_api import expect

from tests.support.accessibility import violations
from tests.support.browsing import CLICKS, NEXT_STEP, action, take_step
from tests.support.pages import KEY, SET_HIDDEN, my_cards, run_clock_until, scores, with_my_key

DAY = 86_400
OTHER_KEY = KEY[::-1]
# Painting the cards at each of some thirty visits would take most of the time, and the test reads only text.
HIDE_CANVASES = 'document.adoptedStyleSheets[0].insertRule("canvas { display: none }")'
# Opens the table, plays until the page says that it may be closed, and leaves. Returns the shows seen.
ONE_VISIT = f"""async ([table, clicks]) => {{
  const {{ navigate }} = await import("/static/app/navigation.js");
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const until = (condition) => new Promise((done) => {{
    const changes = new MutationObserver(look);
    function look() {{
      if (condition()) done(changes.disconnect());
    }}
    changes.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
    look();
  }});
  const shows = [];
  navigate(`/t/${{table}}`);
  await until(() => {{
    const step = ({NEXT_STEP})();
    if (step === "continue" || step === "result")
      shows.push(all(".shown:not([data-waiting])").map((row) => ({{
        points: Number(row.querySelector("h2 strong").textContent),
        items: all(".chip:not([data-uncalled])", row).map((chip) => chip.dataset.cards).sort(),
      }})));
    for (const selector of clicks[step] ?? []) all(selector)[0].click();
    return step === "result" || /can close/.test(all(".prompt")[0]?.textContent) || all(".absence").length;
  }});
  const isOver = all("[data-result]").length > 0;
  if (isOver) await until(() => all("[data-fairness]").length);
  const verdict = all("[data-fairness]")[0]?.dataset.fairness;
  navigate("/elsewhere");
  await until(() => !all(".table").length);
  return {{ shows, verdict }};
}}"""


def shows_in(events):
    shows = []
    for event in events:
        if event["type"] == "dealt":
            shows.append([])
        elif event["type"] == "hand_shown":
            items = sorted(" ".join(item["cards"]) for item in event["items"])
            shows[-1].append({"points": event["points"], "items": items})
    return shows


async def test_two_people_who_are_never_there_together_each_see_every_show(site, visit):
    table = (await site.open(("human", "human"), player=KEY, rules={"clock": DAY, "target": 61}))["table"]
    await site.join(table, name="Ada", player=OTHER_KEY)
    pages = [await visit("/key", stored={"player": key}) for key in (KEY, OTHER_KEY)]
    for page in pages:
        await page.evaluate(HIDE_CANVASES)
    seen, verdicts, seat = [[], []], [None, None], 0
    while not all(verdicts):
        visited = await asyncio.wait_for(pages[seat].evaluate(ONE_VISIT, [table, CLICKS]), timeout=60)
        seen[seat] += visited["shows"]
        verdicts[seat], seat = visited.get("verdict"), 1 - seat

    shows = shows_in((await site.record(table))["events"])
    assert len(shows) > 2
    assert seen == [shows, shows]
    assert verdicts == ["fair", "fair"]


async def play_elsewhere(site, until):
    """Programs play both seats, up to an event with those fields. Returns Ada's."""
    ticket = await site.open(("human", "human"), player=KEY, rules={"clock": DAY})
    mine, ada = await site.sit(ticket), await site.sit(await site.join(ticket["table"], name="Ada"))
    while True:
        for client in (mine, ada):
            await client.settle()
            if any(until.items() <= event.items() for event in client.events):
                await ada.settle()
                await site.close_sockets()
                return ada
            if turn := client.open_turn():
                await client.send(**client.move_for(turn))
                await client.settle()


async def test_what_was_missed_waits_for_a_look_and_can_be_skipped_and_seen_again(site, visit):
    ada = await play_elsewhere(site, until={"type": "dealt", "deal": 2})

    async def hide(page):
        await page.add_init_script(f"({SET_HIDDEN})(true)")

    page = await with_my_key(visit, f"/t/{ada.table}", speed="normal", prepare=hide)
    await expect(page).to_have_title(re.compile("Your turn"))
    await page.evaluate(SET_HIDDEN, False)
    prompt, heard = page.locator(".prompt"), page.locator("[role=log]")
    await expect(prompt).to_contain_text("Since you last looked")
    await expect(page.locator(action("skip"))).to_be_focused()
    await run_clock_until(page, "[role=log] :text('laid for you')")
    await expect(heard).to_contain_text("Since you last looked")
    assert await violations(page) == []

    await page.keyboard.press("Escape")
    await run_clock_until(page, "[role=log] :text('Skipped to the present')")
    dealt = (await my_cards(page), await scores(page))
    await page.click(action("last-show"))
    points = [str(event["points"]) for event in ada.events if event["type"] == "hand_shown"]
    await expect(page.locator(".shown h2 strong")).to_have_text(points)
    await page.keyboard.press("Enter")
    assert (await my_cards(page), await scores(page)) == dealt

    await take_step(page, "discard", quickly=True)
    await expect(prompt).to_contain_text("You can close this page")
    await expect(page.locator(".plates")).not_to_contain_text("away")


async def test_the_card_that_i_missed_is_named_until_i_answer_it(site, visit):
    ada = await play_elsewhere(site, until={"type": "card_played", "seat": 1})
    page = await with_my_key(visit, f"/t/{ada.table}")
    await expect(page.locator(".prompt")).to_contain_text("Your turnAda lays the")
    await take_step(page, "play", quickly=True)
    await expect(page.locator(".prompt")).not_to_contain_text("Ada lays")
