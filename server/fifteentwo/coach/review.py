"""A finished game, judged in chance of winning. It is pure: the caller gets each decision valued."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from msgspec import to_builtins

from fifteentwo.coach.advice import Option
from fifteentwo.computer.chances import dealers_chance
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules import events as ev
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import SEATS, Game, apply, other
from fifteentwo.rules.view import view

REVIEW_VERSION = 1  # Raising it makes stored reviews be worked out again, as a better expert should.
EVEN = 0.5


class Decision(NamedTuple):
    event: ev.Discarded | ev.CardPlayed
    knows: Knowledge  # just before it


def decisions_in(log: Sequence[ev.Event]) -> Iterator[Decision]:
    """Each is judged on its own seat's view, so that hindsight plays no part."""
    knowledge = [Knowledge(seat) for seat in SEATS]
    for event in log:
        if isinstance(event, ev.Discarded | ev.CardPlayed):
            yield Decision(event, copy(knowledge[event.seat]))
        for knows in knowledge:
            knows.learn(view(event, knows.seat))


def judge_decision(event: ev.Discarded | ev.CardPlayed, options: Sequence[Option]) -> JsonObject:
    cards = event.cards if isinstance(event, ev.Discarded) else (event.card,)
    best, chosen = options[0], next(option for option in options if set(option.cards) == set(cards))
    if chosen.chance == best.chance:
        best = chosen
    return {
        "seq": event.seq,
        "seat": event.seat,
        "chosen": list(cards),
        "best": list(best.cards),
        "loss": round(best.chance - chosen.chance, 6),
        "values": to_builtins({"chosen": chosen, "best": best}),
    }


def chance_between_deals(scores: Sequence[int], dealer: int, target: int) -> float:
    """Seat 0's, from the scores and the dealer alone."""
    chance = dealers_chance(target - scores[dealer], target - scores[other(dealer)])
    return chance if dealer == 0 else 1 - chance


def make_review(log: Sequence[ev.Event], decisions: list[JsonObject]) -> JsonObject:
    deals: list[JsonObject] = []  # seat 0's chance at the start of each
    miscounts: list[JsonObject] = []
    game, counted = Game(secret=""), None
    for event in log:
        game = apply(game, event)
        if isinstance(event, ev.Dealt):
            chance = chance_between_deals(game.scores, event.dealer, game.rules.target)
            deals.append({"seq": event.seq, "chance": chance})
        elif isinstance(event, ev.HandShown) and counted is not None and counted < event.points:
            loss = _cost_of_miscount(game, event.seat, counted, worth=event.points)
            missed = event.points - counted
            miscounts.append({"seq": event.seq, "seat": event.seat, "missed": missed, "loss": loss})
        counted = event.points if isinstance(event, ev.Counted) else None
    errors = [sum(each["loss"] for each in decisions + miscounts if each["seat"] == seat) for seat in SEATS]
    return {
        "decisions": decisions,
        "miscounts": miscounts,
        "deals": deals,
        "split": [_split(seat, game.result, errors, deals) for seat in SEATS] if game.result else [],
    }


def _cost_of_miscount(game: Game, seat: int, counted: int, worth: int) -> float:
    """Reckoned as if the deal ended with this hand, which is near enough and needs no search."""

    def chance_after(pegged: int) -> float:
        after, rules = list(game.scores), game.rules
        after[seat] += pegged
        if after[seat] >= rules.target:
            return 1.0
        if rules.counting == "muggins":
            after[other(seat)] += worth - pegged
        return _for_seat(seat, chance_between_deals(after, game.deal.pone, rules.target))

    return round(max(0.0, chance_after(worth) - chance_after(counted)), 6)


def _split(seat: int, won: ev.GameWon, errors: Sequence[float], deals: Sequence[JsonObject]) -> JsonObject:
    """The parts add up to `result`. Luck is what the players' errors do not explain."""
    result = float(won.seat == seat)
    was_played_out = won.reason.startswith("reached")
    reached = result if was_played_out else _for_seat(seat, deals[-1]["chance"] if deals else EVEN)
    parts = {"start": EVEN, "own_errors": -errors[seat], "their_errors": errors[other(seat)]}
    parts |= {"luck": reached - sum(parts.values()), "forfeit": result - reached, "result": result}
    return {name: round(part, 6) for name, part in parts.items()}


def _for_seat(seat: int, first_seats_chance: float) -> float:
    return 1 - first_seats_chance if seat else first_seats_chance
