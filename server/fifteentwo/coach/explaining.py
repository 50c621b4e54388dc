"""Chooses the one or two facts that explain each move, from what the expert says that it loses by."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from msgspec.structs import replace

from fifteentwo.coach import throw_facts
from fifteentwo.coach.card_facts import Outlook, compare_cards, kept_for_later, safety, scored_at_once
from fifteentwo.coach.hidden_hand import HiddenHand
from fifteentwo.coach.options import POINTS_IN_A_WIN, Fact, Option
from fifteentwo.coach.throw_facts import Split
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Cards

_MOST_FACTS = 2  # besides the standing
_LAST_DEAL = 15  # Once a player needs this few, it is said who needs how many.
_LIKELY = 0.5  # that a hand or crib is counted, for its points to be a merit
_POSSIBLE = 0.05  # the same, for them to be a reason at all
_TRIFLE = 0.01  # points
_WORTH_A_SEARCH = 0.2
_MINOR = 0.3  # A part that gains less than this share of what the largest does is not told.


class Race(NamedTuple):
    """The chance that the game ends in the play."""

    pegs_out: float
    is_pegged_out: float


class Parts(NamedTuple):
    hand: float
    crib: float
    play: float


class Throw(NamedTuple):
    split: Split
    loses: Parts  # to the best throw, in points or else in chance
    race: Race


def explain_cards(knows: Knowledge, options: Sequence[Option], races: Mapping[Cards, Race]) -> list[Option]:
    """`options` are best first."""
    best, *others = options
    if all(option.cards[0][0] == best.cards[0][0] for option in others):
        return list(options)
    hidden, need = HiddenHand(knows), knows.needs[0]
    outlooks = {option.cards: Outlook(knows, option.cards[0], hidden.chance_of) for option in options}
    ours = outlooks[best.cards]

    def against(option: Option) -> list[Fact]:
        if _is_as_good(option, best):
            return []
        theirs = outlooks[option.cards]
        facts = compare_cards(ours, theirs, need) or list(kept_for_later(ours, theirs))[:1]
        if not facts and not ours.their_cards and round(best.play) > round(option.play):
            facts = [Fact("alone", best.cards, option.cards, round(best.play), other=round(option.play))]
        if not facts and not _is_as_good(option, best, _WORTH_A_SEARCH):
            facts = list(filter(None, [hidden.telling_card(ours.card, theirs.card)]))
        return facts[:1] + _race(best, option, races) + facts[1:]

    drawbacks = [against(option) for option in others]
    at_once = scored_at_once(ours, need)
    if at_once and at_once.kind == "wins":
        return _with_facts(knows, options, [[at_once], *drawbacks])
    merits = _distinct([*filter(None, [at_once]), *next(filter(None, drawbacks), [])])
    return _with_facts(knows, options, [merits or list(filter(None, [safety(ours)])), *drawbacks])


def explain_throws(
    knows: Knowledge, options: Sequence[Option], throws: Mapping[Cards, Throw], counted: Parts
) -> list[Option]:
    """`counted` is the chance that each part of the deal is reached before the game ends."""
    best, *others = options
    ours, need = throws[best.cards].split, knows.needs[0]
    races = {cards: throw.race for cards, throw in throws.items()}

    def against(option: Option) -> list[Fact]:
        if _is_as_good(option, best):
            return []
        theirs, gain, _ = throws[option.cards]
        in_play = islice(throw_facts.about_the_play(ours, theirs, knows.is_dealer), 1)
        parts: list[Iterable[Fact]] = [
            throw_facts.about_the_hand(ours, theirs, need),
            throw_facts.about_the_crib(ours, theirs, knows.is_dealer),
            chain(in_play, _race(best, option, races)),
        ]
        # The play always comes, though the game may not outlast it.
        may_come = (counted.hand >= _POSSIBLE, counted.crib >= _POSSIBLE, True)
        by_gain = sorted(zip(gain, parts, may_come, strict=True), key=lambda part: -part[0])
        least = max(0, _MINOR * max(gain))
        told = [said for gained, facts, _ in by_gain if gained > least and (said := list(islice(facts, 2)))]
        # A lead may come only from the parts together, and then any in which the best throw is ahead will do.
        told = told or [said for _, facts, comes in by_gain if comes and (said := list(islice(facts, 1)))][:1]
        # Each part has its say before any has a second.
        return _distinct([facts[0] for facts in told] + [fact for facts in told for fact in facts[1:2]])

    drawbacks = [against(option) for option in others]
    if counted.hand < _LIKELY:
        merits = [Fact("for_the_play", best.cards, next=ours.kept), *next(filter(None, drawbacks), [])]
    else:
        hand = list(throw_facts.hand_merits(ours, need))
        crib = throw_facts.crib_merit(ours, knows.is_dealer) if counted.crib >= _LIKELY else None
        # Near the end, if a hand with more points was passed over, that is what needs explaining.
        richest = max(others, key=lambda option: option.hand or 0)
        is_passed_over = min(knows.needs) <= _LAST_DEAL and (richest.hand or 0) > (best.hand or 0)
        telling = drawbacks[others.index(richest)] if is_passed_over else []
        merits = _distinct([*hand[:1], *telling, *filter(None, [crib]), *hand[1:]])
    return _with_facts(knows, options, [merits, *drawbacks])


def _is_as_good(option: Option, best: Option, within: float = _TRIFLE) -> bool:
    """`within` is in points."""
    return best.chance - option.chance < within / POINTS_IN_A_WIN and best.worth - option.worth < within


def _race(best: Option, option: Option, races: Mapping[Cards, Race]) -> list[Fact]:
    """If the race to peg out is the reason, and whole numbers show it."""
    if option.reason not in ("pegs_out", "holds_off"):
        return []
    is_mine = option.reason == "pegs_out"
    number, other = (round(100 * races[each.cards][not is_mine]) for each in (best, option))
    fact = Fact("pegs_out" if is_mine else "holds_off", best.cards, option.cards, number=number, other=other)
    return [fact] if number != other else []


def _distinct(facts: Iterable[Fact]) -> list[Fact]:
    """The first of each kind."""
    by_kind: dict[str, Fact] = {}
    for fact in facts:
        by_kind.setdefault(fact.kind, fact)
    return list(by_kind.values())


def _with_facts(knows: Knowledge, options: Sequence[Option], facts: Sequence[list[Fact]]) -> list[Option]:
    i_need, they_need = knows.needs
    standing = [Fact("standing", points=i_need, other=they_need)] * (min(knows.needs) <= _LAST_DEAL)
    return [
        replace(option, facts=(*standing, *told[:_MOST_FACTS])) if told else option
        for option, told in zip(options, facts, strict=True)
    ]
