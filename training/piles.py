"""Turns the rules of the play into the state machine that the search runs on."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteentwo.computer.expert.hands import MAX_ROOM, MOVES, PASS, RANKS, VALUES, Ints
from fifteentwo.computer.expert.tables import Piles
from fifteentwo.rules import cards
from fifteentwo.rules.scoring import MAX_COUNT, score_play

_LONGEST_ENDING = 8  # moves: two cards, and the passes before, between and after them
_RUNS = [set(range(low, high + 1)) for low in RANKS for high in RANKS[low + 2 : low + 7]]


class Pile(NamedTuple):
    total: int = 0
    tail: tuple[int, ...] = ()
    passed: bool = False


def build_piles() -> Piles:
    piles, numbers = [Pile()], {Pile(): 0}
    after, points = [], []
    for pile in piles:  # The list grows as new piles are reached.
        for move in range(MOVES):
            following, scored = _make(move, pile)
            if following not in numbers:
                numbers[following] = len(piles)
                piles.append(following)
            after.append(numbers[following])
            points.append(scored)
    count = np.array([pile.total for pile in piles])
    return _merge_alike(count, np.reshape(after, (-1, MOVES)), np.reshape(points, (-1, MOVES)))


def _merge_alike(count: Ints, after: Ints, points: Ints) -> Piles:
    """Keeps one of each group of piles that no sequence of moves can tell apart."""
    group, groups = count, 0
    while groups < group.max():
        groups = group.max()
        traits = np.column_stack([group, points, group[after]])
        _, kept, group = np.unique(traits, axis=0, return_index=True, return_inverse=True)
    count, after, points = count[kept], group[after[kept]], points[kept]
    room = np.minimum(MAX_COUNT - count, MAX_ROOM)
    return Piles(count, room, after, points, _endings(room, after, points))


def _make(move: int, pile: Pile) -> tuple[Pile, int]:
    """The next pile, and the points scored. A card that does not fit changes nothing."""
    if move == PASS:
        return (Pile(), 1) if pile.passed else (pile._replace(passed=pile.total > 0), 0)
    count, tail = pile.total + VALUES[move], (*pile.tail, move)
    if count > MAX_COUNT:
        return pile, 0
    points = _pairs_and_runs(tail) + (2 if count in (15, MAX_COUNT) else 0)
    while tail and not _may_yet_score(tail, MAX_COUNT - count):
        tail = tail[1:]
    return Pile(count, tail) if count < MAX_COUNT else Pile(), points


@cache
def _pairs_and_runs(tail: tuple[int, ...]) -> int:
    items = score_play(tuple(cards.RANKS[rank] + "S" for rank in tail))
    return sum(item.points for item in items if item.kind in ("pair", "run"))


@cache
def _may_yet_score(tail: tuple[int, ...], room: int) -> bool:
    """Whether cards that fit in the room could make a pair or a run with the whole tail."""
    ranks = set(tail)
    if len(ranks) == 1 and len(tail) < 4 and VALUES[tail[0]] <= room:
        return True
    return len(ranks) == len(tail) and any(
        ranks < run and sum(VALUES[rank] for rank in run - ranks) <= room for run in _RUNS
    )


def _endings(room: Ints, after: Ints, points: Ints) -> NDArray[np.int8]:
    """Plays out every pile with every last card, or none, in each hand."""
    pile, *held = np.indices((len(room), MOVES, MOVES))
    values = np.array([*VALUES, MAX_COUNT])
    endings = np.zeros((3, *pile.shape), dtype=np.int8)
    other_before, mover, other_after = endings
    for turn in range(_LONGEST_ENDING):
        card = held[turn % 2]
        move = np.where(values[card] <= room[pile], card, PASS)
        card[move != PASS] = PASS
        scored, pile = points[pile, move], after[pile, move]
        if turn % 2 == 0:
            mover += scored
        else:
            other_before += scored * (mover == 0)
            other_after += scored * (mover > 0)
    return endings
