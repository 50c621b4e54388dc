"""Who is to play whom. It is pure, so every process that reads the same seeks makes the same pairs."""

import heapq
import math
from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Sequence

from fifteentwo.store.queries.seeks import Seek

Pair = tuple[Seek, Seek]
Blocks = Collection[frozenset[str]]

_NEAR = 100  # Ratings this close are paired at once.
_WIDER_EACH_S = 50
ANYONE_AFTER_S = 6


def pair(seeks: Sequence[Seek], blocks: Blocks, now: int) -> list[Pair]:
    """The pairs to make now. In each, the one who has waited longer is first."""
    waiting = sorted((seek for seek in seeks if seek.paused_until <= now), key=_by_wait)
    near, rest = _choose(waiting, blocks, now)
    # The rest would be paired like this if nobody else came. That shows whom blocks would leave out.
    later, left_out = _choose(rest, blocks, now=math.inf)
    partners = {one: two for both in near + later for one, two in (both, both[::-1])}
    for seek in left_out:
        if seek not in partners:
            for one, two in _swaps_to_include(seek, waiting, partners, blocks):
                partners[one], partners[two] = two, one
    pairs = [(seek, partners[seek]) for seek in waiting if seek in partners]
    can_wait = set(later)
    return [both for both in pairs if _by_wait(both[0]) < _by_wait(both[1]) and both not in can_wait]


def count_opponents(players: Iterable[str], seeks: Sequence[Seek], blocks: Blocks, now: int) -> Counter[str]:
    """For each key's hash, the others it could be paired with: those neither paused nor across a block."""
    ready = {seek.player_hash for seek in seeks if seek.paused_until <= now}
    counts = Counter({player: len(ready) - 1 if player in ready else len(ready) for player in players})
    for one, other in blocks:
        if other in ready:
            counts[one] -= 1
        if one in ready:
            counts[other] -= 1
    return counts


def _window(waited_s: float) -> float:
    """How far from their own rating someone who has waited this long is offered an opponent."""
    return math.inf if waited_s >= ANYONE_AFTER_S else _NEAR + _WIDER_EACH_S * max(waited_s, 0)


def _choose(waiting: list[Seek], blocks: Blocks, now: float) -> tuple[list[Pair], list[Seek]]:
    """In order of waiting, each takes the nearest rating in their window. Also returns who is left."""
    free = sorted(waiting, key=_by_rating)  # those who have neither chosen nor been chosen
    pairs, chosen, left = [], set(), []
    for seek in waiting:
        if seek in chosen:
            continue
        del free[bisect_left(free, _by_rating(seek), key=_by_rating)]
        if opponent := _opponent_for(seek, free, blocks, _window((now - _waiting_since(seek)) / 1000)):
            del free[bisect_left(free, _by_rating(opponent), key=_by_rating)]
            chosen.add(opponent)
            pairs.append((seek, opponent))
        else:
            left.append(seek)
    return pairs, left


def _opponent_for(seek: Seek, free: list[Seek], blocks: Blocks, within: float) -> Seek | None:
    """Their last opponent only if there is no other, since they could have had a rematch."""
    last_opponent = None
    for other in _nearest_first(seek, free):
        if abs(other.rating - seek.rating) > within:
            break
        if _may_meet(seek, other, blocks):
            if not seek.last_table or other.last_table != seek.last_table:
                return other
            last_opponent = other
    return last_opponent


def _nearest_first(seek: Seek, by_rating: list[Seek]) -> Iterator[Seek]:
    middle = bisect_left(by_rating, seek.rating, key=lambda other: other.rating)
    below = (by_rating[index] for index in reversed(range(middle)))
    above = (by_rating[index] for index in range(middle, len(by_rating)))
    return heapq.merge(below, above, key=lambda other: abs(other.rating - seek.rating))


def _swaps_to_include(
    seek: Seek, waiting: list[Seek], partners: dict[Seek, Seek], blocks: Blocks
) -> list[Pair]:
    """New pairs in which `seek` takes someone's partner, who takes another's, until one takes nobody's.

    It is a breadth-first search for an augmenting path. The list is empty if it finds none.
    """
    if len(waiting) - len(partners) < 2:
        return []
    untried = sorted(waiting, key=lambda other: abs(other.rating - seek.rating))
    searches: deque[tuple[Seek, list[Pair]]] = deque([(seek, [])])
    while searches:
        alone, swaps = searches.popleft()
        moved = {alone, *(each for both in swaps for each in both)}
        takeable = {
            other: None for other in untried if other not in moved and _may_meet(alone, other, blocks)
        }
        for other in takeable:
            if other not in partners:
                return [*swaps, (alone, other)]
            searches.append((partners[other], [*swaps, (alone, other)]))
        untried = [other for other in untried if other not in takeable]
    return []


def _may_meet(one: Seek, two: Seek, blocks: Blocks) -> bool:
    return frozenset((one.player_hash, two.player_hash)) not in blocks


def _waiting_since(seek: Seek) -> int:
    return max(seek.since, seek.paused_until)


def _by_wait(seek: Seek) -> tuple[int, str]:
    return _waiting_since(seek), seek.player_hash


def _by_rating(seek: Seek) -> tuple[float, tuple[int, str]]:
    return seek.rating, _by_wait(seek)
