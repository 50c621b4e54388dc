from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from fifteentwo.rules.cards import DECK, RANKS, SUITS, without
from fifteentwo.rules.scoring import Item, score_ranks, score_show, score_suits, total
from tests.support.games import cards


@pytest.mark.parametrize(
    ("five", "crib", "points"),
    [
        pytest.param("5H 5S 5C JD 5D", False, 29, id="the best hand"),
        pytest.param("KS 9D 4C 5H 3H", False, 5, id="a run beside unrelated cards"),
        pytest.param("2C 4D 6S 8H JH", False, 0, id="a jack as starter is not nobs"),
        pytest.param("2H 4H 6H 8S KH", False, 0, id="three and the starter are no flush"),
        pytest.param("2H 4H 6H 8H KS", False, 4, id="a flush of four in a hand"),
        pytest.param("2H 4H 6H 8H KS", True, 0, id="no flush of four in the crib"),
        pytest.param("2H 4H 6H 8H KH", True, 5, id="a flush of five in the crib"),
        pytest.param("QH KS AD 2C 7S", False, 0, id="runs do not wrap"),
        pytest.param("4H 4S 5D 6C 6H", False, 24, id="a double double run"),
    ],
)
def test_a_hand_scores(five, crib, points):
    *hand, starter = cards(five)
    assert total(score_show(tuple(hand), starter, crib=crib)) == points


def test_each_combination_is_an_item_with_its_cards():
    assert score_show(cards("JH QS KD KC"), "5H", crib=False) == (
        Item("fifteen", 2, cards("JH 5H")),
        Item("fifteen", 2, cards("QS 5H")),
        Item("fifteen", 2, cards("KD 5H")),
        Item("fifteen", 2, cards("KC 5H")),
        Item("pair", 2, cards("KD KC")),
        Item("run", 3, cards("JH QS KD")),
        Item("run", 3, cards("JH QS KC")),
        Item("nobs", 1, cards("JH")),
    )


def suit_pattern(hand):
    """The same for hands that differ only by renaming suits, which must score alike."""
    by_suit = dict.fromkeys(SUITS, "")
    for rank, suit in hand:
        by_suit[suit] += rank
    return tuple(sorted(by_suit.values()))


@pytest.mark.slow
def test_the_counts_over_all_hands_are_the_known_ones():
    """A starter's rank and its suit score apart, so each is worked out once for a hand."""
    alike = {}
    for hand in combinations(DECK, 4):
        alike.setdefault(suit_pattern(hand), []).append(hand)
    for_five = cache(lambda ranks: total(score_ranks(tuple(rank + "S" for rank in ranks))))
    with_each_starter = cache(lambda four: {rank: for_five("".join(sorted(four + rank))) for rank in RANKS})
    hands_scoring = Counter()
    for hands in alike.values():
        hand, starters = hands[0], without(DECK, hands[0])
        by_rank = with_each_starter("".join(card[0] for card in hand))
        by_suit = {suit: total(score_suits(hand, "A" + suit, crib=False)) for suit in SUITS}
        for points, times in Counter([by_rank[rank] + by_suit[suit] for rank, suit in starters]).items():
            hands_scoring[points] += times * len(hands)

    assert hands_scoring.total() == 12_994_800
    assert (hands_scoring[0], hands_scoring[28], hands_scoring[29]) == (1_009_008, 76, 4)
    assert set(range(30)) - set(hands_scoring) == {19, 25, 26, 27}
    assert round(sum(points * times for points, times in hands_scoring.items()) / 12_994_800, 4) == 4.7692
