"""Hands to practise counting on, each with a chosen kind of score or near miss."""

from random import Random
from typing import Literal

from msgspec import Struct

from fifteentwo.rules.cards import DECK, RANKS, SUITS, Card, Cards, suit_of
from fifteentwo.rules.scoring import Item, Items, score_show

Kind = Literal[
    "fifteen",  # of two cards
    "pair",
    "run",
    "long_fifteen",
    "nobs",
    "triple",  # three or four of a kind
    "double_run",
    "flush",
    "false_flush",
    "false_run",
    "nineteen",
]

# How much there is to find in a hand of each level, by the sum of `_EFFORT`.
_LEVELS = {1: (1, 1), 2: (2, 3), 3: (3, 6), 4: (6, 11), 5: (6, 14), 6: (14, 40)}
_EFFORT: dict[Kind, int] = {
    "fifteen": 1,
    "pair": 1,
    "run": 2,
    "long_fifteen": 3,
    "nobs": 3,
    "triple": 2,
    "double_run": 3,
    "flush": 4,
    "false_flush": 3,
    "false_run": 3,
}
TOP_LEVEL = max(_LEVELS)
_FIRST_WITH_CRIBS = 5
_TRIES = 300  # The rarest kind turns up about once in 12.


class Hand(Struct, frozen=True):
    cards: Cards
    starter: Card
    is_crib: bool

    def __post_init__(self) -> None:
        if len(self.cards) != 4 or len(set(self.five)) != 5:
            raise ValueError("A hand is four different cards, and a fifth for the starter")

    @property
    def five(self) -> Cards:
        return (*self.cards, self.starter)

    def items(self) -> Items:
        return score_show(self.cards, self.starter, crib=self.is_crib)


class NearMiss(Struct, frozen=True):
    """Cards that look as if they should score, and do not."""

    reason: str
    practise: Kind
    cards: Cards


def deal(level: int, kind: Kind, dice: Random) -> Hand:
    """A hand of that kind, and as near to that level as a short search finds."""
    least, most = _LEVELS[level]
    found = []
    for _ in range(_TRIES):
        hand = _draw(level, kind, dice)
        kinds = kinds_in(hand)
        effort = sum(_EFFORT.get(each, 0) for each in kinds)
        distance = 0 if kind == "nineteen" else max(least - effort, effort - most, 0)
        if kind in kinds and not distance:
            return hand
        found.append(((kind not in kinds, distance), hand))
    return min(found, key=lambda each: each[0])[1]


def kinds_in(hand: Hand) -> list[Kind]:
    """One for each thing that there is to notice."""
    items = hand.items()
    scores: list[Kind] = [kind_of(item, items) for item in items] or ["nineteen"]
    return scores + [miss.practise for miss in near_misses(hand, items)]


def kind_of(item: Item, items: Items) -> Kind:
    """What it takes to notice one of a hand's items."""
    alike = [other for other in items if other.kind == item.kind and set(other.cards) & set(item.cards)]
    match item.kind:
        case "fifteen":
            return "fifteen" if len(item.cards) == 2 else "long_fifteen"
        case "pair":
            return "pair" if len(alike) == 1 else "triple"
        case "run":
            return "run" if len(alike) == 1 else "double_run"
    return "flush" if item.kind == "flush" else "nobs"


def near_misses(hand: Hand, items: Items) -> list[NearMiss]:
    scored, misses = {item.kind for item in items}, []
    for suit in SUITS:
        suited = tuple(card for card in hand.five if suit_of(card) == suit)
        if len(suited) == 4 and "flush" not in scored:
            misses.append(NearMiss("crib_flush" if hand.is_crib else "starter_flush", "false_flush", suited))
    by_rank = {card[0]: card for card in hand.five}
    if by_rank.keys() >= set("QKA") and "run" not in scored:
        misses.append(NearMiss("ace_is_low", "false_run", tuple(by_rank[rank] for rank in "QKA")))
    return misses


def _draw(level: int, kind: Kind, dice: Random) -> Hand:
    """Five cards at random, but for those that make the kind likely."""
    is_crib = dice.random() < (0.6 if kind == "false_flush" else 0.4 if level >= _FIRST_WITH_CRIBS else 0)
    five: list[Card] = []
    for mark in _marks(kind, is_crib, dice):
        five.append(dice.choice([card for card in DECK if mark in card and card not in five]))
    if kind not in ("nobs", "flush", "false_flush"):  # Only for those does it matter which is the starter.
        dice.shuffle(five)
    return Hand(tuple(five[:4]), five[4], is_crib)


def _marks(kind: Kind, is_crib: bool, dice: Random) -> list[str]:
    """What each card must have, with the starter last: a rank, a suit, both or neither."""
    suit = dice.choice(SUITS)
    match kind:
        case "nobs":
            return [f"J{suit}", "", "", "", suit]
        case "flush":
            return [suit] * 4 + [suit if is_crib else ""]
        case "false_flush":
            return [suit] * 4 + [""] if is_crib else [""] + [suit] * 4
    rank, start = dice.choice(RANKS), dice.randrange(len(RANKS) - 2)
    run = RANKS[start : start + 3]
    ranks = {
        "pair": rank * 2,
        "triple": rank * 3,
        "run": run,
        "double_run": run + dice.choice(run),
        "false_run": "QKA",
    }.get(kind, "")
    return [*ranks] + [""] * (5 - len(ranks))
