"""Chooses the cards and the scores at a test server's tables, for a case that chance would seldom bring."""

from fifteentwo.rules import flow
from fifteentwo.rules.scoring import Item
from fifteentwo.rules.shuffle import DealtCards
from tests.support.browsing import action, next_step
from tests.support.games import cards
from tests.support.pages import KEY, with_my_key

# A page that `play_until` drives throws its two lowest, and keeps three fifteens and a pair.
MINE, THEIRS, STARTER = "AC AD 2S 3H KC KD", "4C 6D 7H 8S 9S TD", "QC"


async def rigged_muggins(site, visit, monkeypatch, *, dealer, at_show=(0, 0), **options):
    """A page in seat 0 of a game to 61 against Easy. Each seat pegs up to `at_show` as the play ends."""
    show = flow._show

    def peg_and_show(step):
        for seat, score in enumerate(at_show):
            if (behind := score - step.game.scores[seat]) > 0:
                step.peg(seat, "play", (Item("run", behind, ()),))
        show(step)

    monkeypatch.setattr(flow, "_show", peg_and_show)
    monkeypatch.setattr(flow, "deciding_cuts", lambda *_: cards("KS AS" if dealer else "AS KS"))
    monkeypatch.setattr(flow, "cards_from", lambda *_: DealtCards((cards(MINE), cards(THEIRS)), (), STARTER))
    rules = {"target": 61, "counting": "muggins", "best_of": 3}
    ticket = await site.open(("human", "easy"), player=KEY, rules=rules, understands=["counting"])
    page = await with_my_key(visit, f"/t/{ticket['table']}", **options)
    await next_step(page)
    return page


async def count(page, points):
    await page.fill("[name=points]", str(points))
    await page.click(action("count"))


async def name_the_pair(page):
    await page.click("[data-card=KC]")
    await page.click("[data-card=KD]")
    await page.click("[data-action=name][value=pair]")
