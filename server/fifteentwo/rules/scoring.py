"""What cards are worth, in the play and in the show."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct

from fifteentwo.rules.cards import Card, Cards, count_of, rank_of, suit_of, value_of

MAX_COUNT = 31
_PAIR_POINTS = {2: 2, 3: 6, 4: 12}


class Item(Struct, frozen=True):
    """One reason to score, with the cards that make it."""

    kind: str
    points: int
    cards: Cards


Items = tuple[Item, ...]


def total(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)


def playable(hand: Cards, pile: Cards) -> Cards:
    """The cards that would not take the count past 31."""
    room = MAX_COUNT - count_of(pile)
    return tuple([card for card in hand if value_of(card) <= room])


def score_play(pile: Cards) -> Items:
    """What the pile's last card scores, go and last card aside. The pile starts where the count did."""
    return _exact_count(pile) + (_closing_pair(pile) or _closing_run(pile))  # A pair breaks any run.


def score_show(hand: Cards, starter: Card, *, crib: bool) -> Items:
    """What a hand or crib scores with the starter, in the order that players call it."""
    return score_ranks((*hand, starter)) + score_suits(hand, starter, crib=crib)


def score_ranks(cards: Cards) -> Items:
    """The part of the show that ignores suits: fifteens, pairs and runs."""
    return _fifteens(cards) + _pairs(cards) + _runs(cards)


def score_suits(hand: Cards, starter: Card, *, crib: bool) -> Items:
    """The part of the show that ignores the starter's rank: a flush and nobs."""
    return _flush(hand, starter, crib) + _nobs(hand, starter)


def _exact_count(pile: Cards) -> Items:
    kind = {15: "fifteen", MAX_COUNT: "thirty_one"}.get(count_of(pile))
    return (Item(kind, 2, pile),) if kind else ()


def _closing_pair(pile: Cards) -> Items:
    size = 1
    while size < min(len(pile), 4) and rank_of(pile[-size - 1]) == rank_of(pile[-1]):
        size += 1
    return (Item("pair", _PAIR_POINTS[size], pile[-size:]),) if size > 1 else ()


def _closing_run(pile: Cards) -> Items:
    ranks = [rank_of(card) for card in pile]
    for size in range(len(pile), 2, -1):
        if _is_run(ranks[-size:]):
            return (Item("run", size, pile[-size:]),)
    return ()


def _fifteens(cards: Cards) -> Items:
    values = [value_of(card) for card in cards]
    return tuple(
        Item("fifteen", 2, chosen)
        for size in range(2, len(cards) + 1)
        for chosen, their_values in zip(combinations(cards, size), combinations(values, size), strict=True)
        if sum(their_values) == 15
    )


def _pairs(cards: Cards) -> Items:
    return tuple(Item("pair", 2, (one, two)) for one, two in combinations(cards, 2) if one[0] == two[0])


def _runs(cards: Cards) -> Items:
    ranks = [rank_of(card) for card in cards]
    if not any(rank + 1 in ranks and rank + 2 in ranks for rank in ranks):
        return ()  # True of most hands, and it saves trying each set.
    for size in range(len(set(ranks)), 2, -1):
        sets = zip(combinations(cards, size), combinations(ranks, size), strict=True)
        if runs := tuple(Item("run", size, chosen) for chosen, their_ranks in sets if _is_run(their_ranks)):
            return runs
    return ()


def _flush(hand: Cards, starter: Card, crib: bool) -> Items:
    if len({suit_of(card) for card in hand}) > 1:
        return ()
    if suit_of(starter) == suit_of(hand[0]):
        return (Item("flush", len(hand) + 1, (*hand, starter)),)
    return () if crib else (Item("flush", len(hand), hand),)


def _nobs(hand: Cards, starter: Card) -> Items:
    jack = "J" + suit_of(starter)
    return (Item("nobs", 1, (jack,)),) if jack in hand else ()


def _is_run(ranks: Sequence[int]) -> bool:
    return max(ranks) - min(ranks) + 1 == len(ranks) == len(set(ranks))
