"""Numbers every hand of up to four ranks, so that facts about hands can be kept in arrays.

The play ignores suits, so there are only 2,380 such hands. Here ranks run from 0, the ace, to 12.
"""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from fifteentwo.rules.cards import Card, rank_of

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

RANKS = range(13)
JACK = 10
VALUES = [min(rank + 1, 10) for rank in RANKS]

# A move in the play is a rank, or a pass by a player who can lay nothing.
PASS = 13
MOVES = 14
NO_MOVE = 14  # pads a list of moves

HANDS = [hand for size in (4, 3, 2, 1, 0) for hand in combinations_with_replacement(RANKS, size)]
_NUMBERS = {hand: number for number, hand in enumerate(HANDS)}


def rank(card: Card) -> int:
    return rank_of(card) - 1


def number_of(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


def hand_of(cards: Iterable[Card]) -> int:
    return number_of(map(rank, cards))


def left_after(seen: Iterable[Card]) -> Ints:
    """How many cards of each rank are not among those seen."""
    return 4 - np.bincount([rank(card) for card in seen], minlength=len(RANKS))


def ways_to_draw(hands: Ints, left: Ints) -> Floats:
    """In how many ways each hand can be drawn, with so many cards `left` of each rank."""
    ways: Floats = _CHOOSE.take(5 * left[:, None] + COPIES.take(hands, axis=1)).prod(axis=0)
    return ways


def _without(hand: tuple[int, ...], move: int) -> int:
    if move not in hand:
        return _NUMBERS[hand]
    place = hand.index(move)
    return _NUMBERS[hand[:place] + hand[place + 1 :]]


def _options(hand: tuple[int, ...], room: int) -> list[int]:
    moves = sorted({rank for rank in hand if VALUES[rank] <= room}) or [PASS]
    return moves + [NO_MOVE] * (4 - len(moves))


_CHOOSE = np.array([[comb(cards, drawn) for drawn in range(5)] for cards in range(5)], dtype=float)

SIZE = np.array([len(hand) for hand in HANDS])
KEEPS = np.flatnonzero(SIZE == 4)  # These come first, so a keep's number is also its place here.
THROWS = np.flatnonzero(SIZE == 2)
# [rank, hand]: how many cards of that rank the hand holds.
COPIES = np.array([[hand.count(rank) for hand in HANDS] for rank in RANKS])
# [hand, move]: what is left of the hand.
WITHOUT = np.array([[_without(hand, move) for move in range(MOVES)] for hand in HANDS])
# [place in THROWS, place in THROWS]: the crib that two throws make.
CRIBS = np.array([[number_of(HANDS[mine] + HANDS[theirs]) for theirs in THROWS] for mine in THROWS])
# [hand]: its lowest rank, or PASS if it is empty.
FIRST_CARD = np.array([hand[0] if hand else PASS for hand in HANDS])

MAX_ROOM = 10  # Any card fits in this much.
_OPTIONS = np.array([_options(hand, room) for hand in HANDS for room in range(MAX_ROOM + 1)]).T.copy()


def legal_moves(hands: Ints, room: Ints) -> Ints:
    """A column of four for each hand: its different moves, given the room left under 31, then NO_MOVE."""
    return _OPTIONS.take(hands * (MAX_ROOM + 1) + room, axis=1)


def place_of_throw(cards: Iterable[Card]) -> int:
    return hand_of(cards) - int(THROWS[0])
