"""What a practice hand holds, and why each thing that a player named in it does not score."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fifteentwo.practice.counting import Hand, Kind, NearMiss, kind_of, near_misses
from fifteentwo.rules.cards import RANKS, Cards, count_of, is_jack, suit_of, value_of
from fifteentwo.rules.scoring import Items

_SHORTEST_RUN = 3


class Named(Struct, frozen=True):
    """A combination that the player says is in the hand."""

    kind: Literal["fifteen", "pair", "run", "flush", "nobs"]
    cards: Annotated[Cards, Meta(min_length=1, max_length=5)]


class Score(Struct, frozen=True):
    """An item of the show, with what to practise if it was missed."""

    kind: str
    points: int
    cards: Cards
    practise: Kind


class Fault(Struct, frozen=True):
    reason: str
    practise: Kind
    values: tuple[int, ...] = ()  # of cards that do not make fifteen
    total: int = 0  # of those values


class Marks(Struct, frozen=True):
    items: list[Score]
    near_misses: list[NearMiss]
    faults: list[Fault | None]  # one for each that was named: None if it is an item


def mark(hand: Hand, named: Sequence[Named]) -> Marks:
    items = hand.items()
    return Marks(
        [Score(item.kind, item.points, item.cards, kind_of(item, items)) for item in items],
        near_misses(hand, items),
        [_fault(each, hand, items) for each in named],
    )


def _fault(named: Named, hand: Hand, items: Items) -> Fault | None:
    cards = named.cards
    holders = [item for item in items if item.kind == named.kind and set(cards) <= set(item.cards)]
    if any(len(item.cards) == len(cards) for item in holders):
        return None
    match named.kind:
        case "fifteen":
            kind: Kind = "long_fifteen" if len(cards) > 2 else "fifteen"
            return Fault("not_fifteen", kind, tuple(map(value_of, cards)), count_of(cards))
        case "pair":
            return Fault("ranks_differ", "pair")
        case "run":
            return _run_fault(cards)
        case "flush":
            return Fault("in_longer_flush", "flush") if holders else _flush_fault(cards, hand)
    return _nobs_fault(cards, hand)


def _run_fault(cards: Cards) -> Fault:
    ranks = "".join(sorted({card[0] for card in cards}, key=RANKS.index))
    if len(ranks) < _SHORTEST_RUN:
        return Fault("too_few_ranks", "run")
    if ranks in RANKS:
        return Fault("rank_twice", "double_run") if len(ranks) < len(cards) else Fault("in_longer_run", "run")
    turns_corner = any(ranks[cut:] + ranks[:cut] in RANKS * 2 for cut in range(len(ranks)))
    return Fault("ace_is_low", "false_run") if turns_corner else Fault("gap", "run")


def _flush_fault(cards: Cards, hand: Hand) -> Fault:
    if len(set(map(suit_of, cards))) > 1:
        return Fault("suits_differ", "flush")
    return Fault("crib_flush" if hand.is_crib else "starter_flush", "false_flush")


def _nobs_fault(cards: Cards, hand: Hand) -> Fault:
    if not all(map(is_jack, cards)):
        return Fault("not_a_jack", "nobs")
    return Fault("jack_is_starter" if hand.starter in cards else "other_suit", "nobs")
