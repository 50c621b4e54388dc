"""A finished game, judged. It does no slow work itself, but hands each piece to its caller."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import UNSET, to_builtins
from msgspec.structs import replace

from fifteentwo.coach import accounts
from fifteentwo.coach.advice import NOTICEABLE, advise
from fifteentwo.coach.deals import PlayedDeal, value_between_deals, value_in_show
from fifteentwo.coach.luck import DealLuck, Run, luck_in
from fifteentwo.coach.options import POINTS_IN_A_WIN, Option
from fifteentwo.rules import events as ev
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import SEATS, apply

REVIEW_VERSION = 4  # Raising it makes stored reviews be worked out again, as a better expert should.
_WORTH_ANOTHER_TRY = 0.008  # in chance: a little under the least that the page marks as an error


async def judge_deals(
    deals: Sequence[PlayedDeal], run: Run, on_progress: Callable[[], None] = lambda: None
) -> tuple[list[JsonObject], list[DealLuck]]:
    """One short job at a time, so that a live move waits for a decision and not for a game."""
    judged, luck = [], []
    for deal in deals:
        for event, knows in deal.decisions():
            judged.append(judge_decision(event, await run(partial(advise, knows))))
            on_progress()
        luck.append(await luck_in(deal, run))
    return judged, luck


def judge_decision(event: ev.Discarded | ev.CardPlayed, options: Sequence[Option]) -> JsonObject:
    cards = event.cards if isinstance(event, ev.Discarded) else (event.card,)
    best, chosen = options[0], next(option for option in options if set(option.cards) == set(cards))
    if chosen.chance >= best.chance and best.worth - chosen.worth < NOTICEABLE:
        # It ties with the first, and its facts were those that tell the two apart.
        best = chosen = chosen if chosen is best else replace(chosen, facts=UNSET)
    loss, points_lost = max(0.0, best.chance - chosen.chance), max(0.0, best.worth - chosen.worth)
    may_be_tried_again = loss >= _WORTH_ANOTHER_TRY or points_lost >= POINTS_IN_A_WIN * _WORTH_ANOTHER_TRY
    listed = [_in_brief(option, is_explained=may_be_tried_again) for option in options]
    return {
        "seq": event.seq,
        "seat": event.seat,
        "chosen": list(cards),
        "best": list(best.cards),
        "loss": round(loss, 6),
        "points_lost": round(points_lost, 2),
        "values": to_builtins({"chosen": chosen, "best": best}),
        "options": to_builtins(listed),
    }


def _in_brief(option: Option, *, is_explained: bool) -> Option:
    """Reviews are kept for good, so figures lose their last digits, and facts are kept only where needed."""
    hand, crib = (UNSET if mean is UNSET else round(mean, 3) for mean in (option.hand, option.crib))
    play, worth = round(option.play, 3), round(option.worth, 3)
    facts = option.facts if is_explained else UNSET
    return replace(option, hand=hand, crib=crib, play=play, worth=worth, reason=UNSET, facts=facts)


def make_review(
    won: ev.GameWon | None, deals: Sequence[PlayedDeal], decisions: list[JsonObject], luck: Sequence[DealLuck]
) -> JsonObject:
    """`won` is None for a table that was closed, which has nothing to account for."""
    miscounts = [miscount for deal in deals for miscount in _miscounts_in(deal)]
    by_deal = [accounts.of_deals(seat, won, deals, luck, decisions + miscounts) for seat in SEATS if won]
    whole = accounts.in_both_units([accounts.of_game(won, each) for each in by_deal if won])
    return {
        "decisions": decisions,
        "miscounts": miscounts,
        "deals": [
            {
                "seq": start.seq,
                "chance": value_between_deals(start.scores, start.deal.dealer, start.rules.target).chance,
                "accounts": accounts.in_both_units([each[number] for each in by_deal]),
            }
            for number, (start, _, _) in enumerate(deals)
        ],
        "line": _line(luck, miscounts),
        "accounts": whole,
        "split": [_released_split(account) for account in whole["chance"]],
    }


def given_up(review: JsonObject) -> tuple[list[float], list[float]]:
    """By seat, what its errors cost in chance, and in points."""
    chance, points = (
        [abs(it["own_errors"]) for it in review["accounts"][unit]] for unit in ("chance", "points")
    )
    return chance, points


def _miscounts_in(deal: PlayedDeal) -> Iterator[JsonObject]:
    """Each is priced with the real hands that were still to be counted."""
    game, counted = deal.start, None
    for event in deal.events:
        if isinstance(event, ev.HandShown) and counted is not None and counted < event.points:
            right, wrong = value_in_show(game), value_in_show(game, missed=event.points - counted)
            cost = wrong - right if event.seat else right - wrong
            yield {
                "seq": event.seq,
                "seat": event.seat,
                "missed": event.points - counted,
                "counted": counted,
                "chance": round(1 - right.chance if event.seat else right.chance, 6),  # with the right count
                "loss": round(max(0.0, cost.chance), 6),
                "points_lost": max(0, cost.points),
            }
        counted = event.points if isinstance(event, ev.Counted) else None
        game = apply(game, event)


def _line(luck: Sequence[DealLuck], miscounts: Sequence[JsonObject]) -> list[JsonObject]:
    """Seat 0's chance after each event that changed it, with every card dealt so far face up."""
    # Until both have thrown, a value is a sum of estimates, and may fall just outside 0 to 1.
    chances = {seq: min(max(value.chance, 0), 1) for deal in luck for seq, value in deal.line}
    for each in miscounts:
        for seq, own in ((each["seq"] - 1, each["chance"]), (each["seq"], each["chance"] - each["loss"])):
            chances[seq] = 1 - own if each["seat"] else own
    return [{"seq": seq, "chance": round(chance, 4)} for seq, chance in sorted(chances.items())]


def _released_split(account: JsonObject) -> JsonObject:
    """For programs written for version 0.1.0: five parts that add up, so its `luck` is all that is left."""
    parts = {name: account[name] for name in ("own_errors", "their_errors", "forfeit")}
    parts["start"] = accounts.EVEN.chance
    return parts | {"luck": round(account["result"] - sum(parts.values()), 6), "result": account["result"]}
