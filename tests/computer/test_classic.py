from itertools import combinations
from random import Random

import pytest

from fifteentwo.computer import classic
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, without
from fifteentwo.rules.scoring import score_show, total
from tests.computer.positions import to_discard
from tests.support.games import cards


def best_throws(hand):
    points = {
        thrown: sum(total(score_show(without(hand, thrown), cut, crib=False)) for cut in without(DECK, hand))
        for thrown in combinations(hand, 2)
    }
    return {thrown for thrown in points if points[thrown] == max(points.values())}


@pytest.mark.parametrize(
    "hand",
    [
        "2H 4H 8H QH KS 9C",
        "JH JS 5C 5D TC 4S",
        *(" ".join(Random(seed).sample(DECK, 6)) for seed in range(8)),
    ],
)
def test_it_keeps_the_best_mean_hand_whoever_has_the_crib(hand):
    chosen = {classic.discard(to_discard(hand, dealer=dealer), Random(0)) for dealer in (True, False)}
    assert len(chosen) == 1
    assert chosen <= best_throws(cards(hand))


def test_equal_discards_are_chosen_at_random():
    knows = to_discard("KC KD KH QC QD QH", dealer=True)
    chosen = {classic.discard(knows, Random(seed)) for seed in range(80)}
    assert len(chosen) > 1
    assert chosen == best_throws(knows.hand)


@pytest.mark.parametrize(
    ("pile", "hand", "expected"),
    [
        pytest.param("8H", "7H 2C TS 4H", "7H", id="takes fifteen"),
        pytest.param("7C 8D", "8H 6S KD", "6S", id="a run before a pair, though it makes 21"),
        pytest.param("", "5H 4C 2D", "4C", id="avoids 5"),
        pytest.param("9C 2D", "KS 7H", "7H", id="avoids 21"),
        pytest.param("", "TH JC KD QS", "KD", id="then the highest rank"),
        pytest.param("KC QD 8H", "9S 2D AC", "2D", id="only what fits"),
    ],
)
def test_its_card(pile, hand, expected):
    assert classic.play(Knowledge(0, hand=cards(hand), pile=cards(pile)), Random(0)) == expected
