"""The `classic` level. It is the yardstick for other levels, so docs/computer.md defines it exactly."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Card, Cards, count_of, rank_of, suit_of, without
from fifteentwo.rules.scoring import playable, score_play, score_ranks, score_suits, total

# A third of the deck is worth ten, and would make 15 or 31 from these.
_RISKY_COUNTS = (5, 21)


def discard(knows: Knowledge, random: Random) -> Cards:
    """Keeps the cards with the best mean score over the unseen starters, and ignores the crib."""
    starters = without(DECK, knows.hand)
    ranks = Counter(card[0] for card in starters)
    suits = Counter(suit_of(card) for card in starters)
    worth = {
        thrown: _points_over_starters(without(knows.hand, thrown), ranks, suits)
        for thrown in combinations(knows.hand, knows.variant.thrown)
    }
    best = max(worth.values())
    return random.choice([thrown for thrown, points in worth.items() if points == best])


def play(knows: Knowledge, random: Random) -> Card:
    """Lays the card that scores most; then one that avoids a risky count; then the highest."""

    def merit(card: Card) -> tuple[int, bool, int]:
        pile = (*knows.pile, card)
        return total(score_play(pile)), count_of(pile) not in _RISKY_COUNTS, rank_of(card)

    return max(playable(knows.hand, knows.pile), key=merit)


def _points_over_starters(kept: Cards, ranks: Counter[str], suits: Counter[str]) -> int:
    """A starter's rank and suit score apart, so 13 ranks and 4 suits stand for all the starters."""
    kept_ranks = [card[0] for card in kept]
    by_rank = sum(times * _rank_points("".join(sorted([*kept_ranks, rank]))) for rank, times in ranks.items())
    by_suit = sum(times * total(score_suits(kept, "A" + suit, crib=False)) for suit, times in suits.items())
    return by_rank + by_suit


@cache  # There are only 7,995 sets of four or five ranks.
def _rank_points(ranks: str) -> int:
    return total(score_ranks(tuple(rank + "S" for rank in ranks)))
