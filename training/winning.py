"""The chance of winning from each score, worked backwards from a large sample of well-played deals."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

import numpy as np
from tqdm import tqdm

from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.forecast import net_points
from fifteentwo.computer.expert.hands import (
    SIZE,
    WITHOUT,
    Floats,
    hand_of,
    left_after,
    legal_moves,
    place_of_throw,
    rank,
)
from fifteentwo.computer.expert.opponent import Opponent
from fifteentwo.computer.expert.show import crib_worth
from fifteentwo.computer.expert.tables import DEALER, EMPTY_PILE, PONE
from fifteentwo.rules.cards import DECK, Card, Cards, is_jack, suit_of, without
from fifteentwo.rules.scoring import score_suits, total
from fifteentwo.rules.variant import GAME_HOLE

Scoring = tuple[int, int]  # a role, and its points
_NEVER = 255


class Dealing:
    """Deals in which both players discard for the most points, and lay cards as the opponent model does."""

    def __init__(self, seed: int) -> None:
        habits = tables.habits()
        self._piles, self._hand_points = tables.piles(), habits.hand_points
        self._opponent = Opponent()
        self._play_worth = net_points(habits.pegging.astype(float))
        self._crib_worth = [crib_worth(role, habits.throws, habits.hand_points) for role in (PONE, DEALER)]
        self._random = Random(seed)

    def deal(self) -> Iterator[Scoring]:
        """The points of one deal, in the order that they are scored."""
        *cards, starter = self._random.sample(DECK, 13)
        pones, dealers = self._keep(tuple(cards[:6]), PONE), self._keep(tuple(cards[6:]), DEALER)
        yield DEALER, 2 * is_jack(starter)
        yield from self._play([hand_of(pones), hand_of(dealers)])
        yield PONE, self._count(pones, starter, crib=False)
        yield DEALER, self._count(dealers, starter, crib=False)
        yield DEALER, self._count(without(cards, pones + dealers), starter, crib=True)

    def _keep(self, dealt: Cards, role: int) -> Cards:
        choices = list(combinations(dealt, 4))
        keeps = [hand_of(kept) for kept in choices]
        throws = [place_of_throw(without(dealt, kept)) for kept in choices]
        flushes = np.array([len(set(map(suit_of, kept))) == 1 for kept in choices])
        hand = self._hand_points[keeps] @ left_after(dealt) / 46 + 4.2 * flushes
        return choices[np.argmax(hand + self._play_worth[role, keeps] + self._crib_worth[role][throws])]

    def _play(self, hands: list[int]) -> Iterator[Scoring]:
        role, pile = PONE, EMPTY_PILE
        while SIZE[hands].any() or pile != EMPTY_PILE:
            moves = legal_moves(np.array([hands[role]]), self._piles.room[pile])
            odds = self._opponent.likely_moves(np.array([pile]), moves)
            [move] = self._random.choices(moves.ravel().tolist(), odds.ravel().tolist())
            yield role, self._piles.points[pile, move]
            hands[role], pile = WITHOUT[hands[role], move], self._piles.after[pile, move]
            role = 1 - role

    def _count(self, hand: Cards, starter: Card, *, crib: bool) -> int:
        by_rank = int(self._hand_points[hand_of(hand), rank(starter)])
        return by_rank + total(score_suits(hand, starter, crib=crib))


def winning_chances(dealing: Dealing, deals: int) -> Floats:
    """[dealer's need - 1, pone's need - 1]: the dealer's chance of winning."""
    gains = np.zeros((2, deals), dtype=np.intp)
    # [role, points, deal]: at which scoring of the deal the role had so many points.
    reached = np.full((2, GAME_HOLE + 1, deals), _NEVER, dtype=np.uint8)
    for deal in tqdm(range(deals), unit="deal", disable=None):
        for moment, (role, points) in enumerate(dealing.deal()):
            reached[role, gains[role, deal] + 1 : gains[role, deal] + points + 1, deal] = moment
            gains[role, deal] += points

    # Every deal scores something, so each entry rests only on entries with less needed in all.
    chances = np.zeros((GAME_HOLE + 1, GAME_HOLE + 1))
    needs = sorted(np.ndindex(GAME_HOLE, GAME_HOLE), key=sum)
    for dealer_needs, pone_needs in tqdm(np.add(needs, 1).tolist(), unit="score", disable=None):
        dealer_out, pone_out = reached[DEALER, dealer_needs], reached[PONE, pone_needs]
        goes_on = (dealer_out == _NEVER) & (pone_out == _NEVER)
        next_deal = chances[pone_needs - gains[PONE][goes_on], dealer_needs - gains[DEALER][goes_on]]
        wins = np.count_nonzero(dealer_out < pone_out) + (1 - next_deal).sum()
        chances[dealer_needs, pone_needs] = wins / deals
    return chances[1:, 1:]
