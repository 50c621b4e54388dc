from collections import Counter, defaultdict
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fifteentwo.tournaments.schedule import schedule


def opponents_in(pairings):
    """For each entrant, the round and the opponent of each of their games."""
    opponents = defaultdict(list)
    for pairing in pairings:
        first, second = pairing.entrants
        opponents[first].append((pairing.round, second))
        opponents[second].append((pairing.round, first))
    return opponents


@settings(max_examples=150)
@given(size=st.integers(2, 128), games=st.integers(1, 15), seed=st.integers())
@example(size=2, games=15, seed=0)
@example(size=127, games=15, seed=0)
@example(size=128, games=15, seed=0)
def test_everyone_plays_every_round_and_meets_all_before_anyone_twice(size, games, seed):
    drawn = Random(seed).sample(range(1, 500), size)
    field = {*drawn, None} if size % 2 else set(drawn)
    pairings = schedule(drawn, games)
    assert [each.round for each in pairings] == sorted(each.round for each in pairings)
    assert all(each.entrants[0] is not None for each in pairings)
    opponents = opponents_in(pairings)
    assert set(opponents) == field
    for entrant, met in opponents.items():
        assert [number for number, _ in met] == list(range(1, games + 1))
        for start in range(0, games, len(field) - 1):
            cycle = [opponent for _, opponent in met[start : start + len(field) - 1]]
            assert len(set(cycle) - {entrant}) == len(cycle)


@pytest.mark.parametrize(("size", "games", "meetings"), [(7, 9, [1, 1, 1, 1, 1, 2, 2]), (2, 3, [3])])
def test_repeats_are_spread_evenly(size, games, meetings):
    for met in opponents_in(schedule(range(1, size + 1), games)).values():
        assert sorted(Counter(opponent for _, opponent in met).values()) == meetings
