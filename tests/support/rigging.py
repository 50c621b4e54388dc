"""Chooses the cards and the scores at a test server's tables, for a case that chance would seldom bring."""

from fifteentwo.rules import flow
from fifteentwo.rules.scoring import Item
from fifteentwo.rules.shuffle import DealtCards
from tests.support.browsing import action, next_step
from tests.support.clients import NAMES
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


def win_in_second_deal(monkeypatch, seat):
    """That seat pegs out as the second deal's play ends. The cards are honest."""
    show = flow._show

    def show_or_win(step):
        if step.game.deal.number == 1:
            show(step)
        else:
            step.peg(seat, "play", (Item("run", step.game.rules.game_hole - step.game.scores[seat], ()),))

    monkeypatch.setattr(flow, "_show", show_or_win)


class RiggedVariant:
    """A page in seat 0 of a variant's table, and a person's socket in each other seat."""

    def __init__(self, site, visit, monkeypatch):
        self._site, self._visit, self._monkeypatch = site, visit, monkeypatch

    async def deal(self, variant, hands, *, dealer, rules=(), **options):
        """Every deal has these hands, and the 5 of spades for its starter."""
        self._hands = tuple(map(cards, hands))
        to_crib = cards("8C") if variant == "three_handed" else ()
        cuts = tuple(("A" if seat == dealer else "K") + "CDHS"[seat] for seat in range(len(hands)))
        self._monkeypatch.setattr(flow, "deciding_cuts", lambda *_: cuts)
        self._monkeypatch.setattr(flow, "cards_from", lambda *_: DealtCards(self._hands, to_crib, "5S"))
        known = {"understands": ["variant", "counting"]}
        rules = {"variant": variant, **dict(rules)}
        table = (await self._site.open(["human"] * len(hands), player=KEY, rules=rules, **known))["table"]
        tickets = [await self._site.join(table, name=name, **known) for name in NAMES[1 : len(hands)]]
        self.others = {ticket["seat"]: await self._site.sit(ticket) for ticket in tickets}
        self.page = await with_my_key(self._visit, f"/t/{table}", **options)
        for seat in self.others:
            await self.answer(seat, "shuffle", nonce="abc")
        return self.page

    async def answer(self, seat, action, **move):
        client = self.others[seat]
        while (turn := client.open_turn()) is None or turn["action"] != action:
            await client.frame("events")
        await client.send(type=action, turn=turn["seq"], **move)
        while client.open_turn() == turn:
            await client.frame("events")

    async def throw(self):
        """Each seat throws the last of the cards that it was dealt."""
        kept = 3 if len(self._hands) == 2 else 4
        for seat in self.others:
            await self.answer(seat, "discard", cards=self._hands[seat][kept:])
        for card in self._hands[0][kept:]:
            await self.page.click(f'[data-card="{card}"]')
        await self.page.click(action("discard"))

    async def lay(self, text):
        for card in cards(text):
            seat = next(seat for seat, hand in enumerate(self._hands) if card in hand)
            if seat:
                await self.answer(seat, "play", card=card)
            else:
                await self.page.click(f'[data-card="{card}"]')


async def count(page, points):
    await page.fill("[name=points]", str(points))
    await page.click(action("count"))


async def name_the_pair(page):
    await page.click("[data-card=KC]")
    await page.click("[data-card=KD]")
    await page.click("[data-action=name][value=pair]")
