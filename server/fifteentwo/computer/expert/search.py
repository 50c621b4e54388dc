"""Looks to the end of the play, against every hand that the other player may hold at once.

A *line* is one way for the play to go against one such hand. Lines that have shown the same cards share
a *spot*: the searcher cannot tell them apart, so it must choose one card for them all. To suit numpy,
the tree grows a whole level at a time.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.hands import (
    FIRST_CARD,
    MOVES,
    NO_MOVE,
    SIZE,
    WITHOUT,
    Floats,
    Ints,
    legal_moves,
)
from fifteentwo.computer.expert.opponent import Opponent


class Belief(NamedTuple):
    """The hands that the other player may have, with an entry in each array for each."""

    keep: Ints  # the four ranks kept
    held: Ints  # those not yet laid
    chance: Floats


class Position(NamedTuple):
    pile: int
    hand: int
    belief: Belief
    my_turn: bool
    needs: tuple[int, int]  # mine, and theirs


class Outcomes(NamedTuple):
    """How each line ends. Nothing is pegged after a player has reached the game hole."""

    keep: Ints
    chance: Floats  # if the searcher lays this line's cards
    my_points: Ints
    their_points: Ints


class _Lines(NamedTuple):
    spot: Ints
    pile: Ints
    my_hand: Ints
    their_hand: Ints
    keep: Ints
    chance: Floats
    my_points: Ints
    their_points: Ints

    def only(self, chosen: Ints) -> "_Lines":
        return _Lines._make(column.take(chosen) for column in self)


@dataclass
class _Level:
    """The spots that one more move leads to. Spots are numbered across the whole tree, from 0 at the root."""

    is_my_move: bool
    spots: slice
    parent: Ints
    move: Ints


class Tree:
    """Every line from a position. `outcomes` says how they end, and `solve` finds the best of them."""

    def __init__(self, position: Position, opponent: Opponent) -> None:
        self._piles, self._opponent, self._needs = tables.piles(), opponent, position.needs
        self._levels: list[_Level] = []
        self._spot_count = 1

        keep, held, chance = position.belief
        zero = np.zeros_like(keep)
        lines = _Lines(zero, zero + position.pile, zero + position.hand, held, keep, chance, zero, zero)
        my_turn, ended = position.my_turn, []
        while len(lines.spot):
            lines = self._move(lines, my_turn)
            my_turn = not my_turn
            is_forced = (SIZE.take(lines.my_hand) <= 1) & (SIZE.take(lines.their_hand) <= 1)
            if is_forced.any():
                ended.append(self._finish(lines.only(np.flatnonzero(is_forced)), my_turn))
                lines = lines.only(np.flatnonzero(~is_forced))
        self._last_spot, *outcomes = (np.concatenate(column) for column in zip(*ended, strict=True))
        self.outcomes = Outcomes(*outcomes)

    def solve(self, payoff: Floats) -> dict[int, Floats]:
        """For each first move, the chance of each outcome if the searcher then plays for the most payoff.

        There is a payoff for each outcome, and none is negative.
        """
        worth = np.bincount(self._last_spot, self.outcomes.chance * payoff, self._spot_count)
        for level in reversed(self._levels):
            combine = np.maximum if level.is_my_move else np.add
            combine.at(worth, level.parent, worth[level.spots].copy())

        first, *later = self._levels
        opening = np.full(self._spot_count, NO_MOVE)  # the first move, at spots that best play can reach
        opening[first.spots] = first.move
        for level in later:
            if level.is_my_move:
                best = np.flatnonzero(worth[level.spots] == worth[level.parent])
                best = best[np.diff(level.parent[best], prepend=-1) > 0]  # Of equals, take the first.
                opening[level.spots][best] = opening[level.parent[best]]
            else:
                opening[level.spots] = opening[level.parent]
        opened_by = opening.take(self._last_spot)
        return {int(move): self.outcomes.chance * (opened_by == move) for move in first.move}

    def _move(self, lines: _Lines, my_turn: bool) -> _Lines:
        """Branches each line, once for each move that the player may make."""
        moves = legal_moves(lines.my_hand if my_turn else lines.their_hand, self._piles.room.take(lines.pile))
        odds = moves != NO_MOVE if my_turn else self._opponent.likely_moves(lines.pile, moves)
        branches = np.flatnonzero(odds > 0)
        move = moves.take(branches)
        lines = lines.only(branches % len(lines.spot))

        pile_and_move = lines.pile * MOVES + move
        points = self._piles.points.take(pile_and_move)
        lines = lines._replace(
            spot=self._add_level(lines.spot, move, my_turn), pile=self._piles.after.take(pile_and_move)
        )
        if my_turn:
            lines = lines._replace(my_hand=WITHOUT.take(lines.my_hand * MOVES + move))
        else:
            hand = WITHOUT.take(lines.their_hand * MOVES + move)
            lines = lines._replace(their_hand=hand, chance=lines.chance * odds.take(branches))
        return self._peg(lines, points, my_turn)

    def _add_level(self, spot: Ints, move: Ints, my_turn: bool) -> Ints:
        """Numbers each different pair of spot and move as a new spot, and gives each line's."""
        first_parent = self._levels[-1].spots.start if self._levels else 0
        pair = (spot - first_parent) * MOVES + move
        occurs = np.zeros((self._spot_count - first_parent) * MOVES, dtype=bool)
        occurs[pair] = True
        pairs = np.flatnonzero(occurs)
        spots = slice(self._spot_count, self._spot_count + len(pairs))
        self._levels.append(_Level(my_turn, spots, first_parent + pairs // MOVES, pairs % MOVES))
        self._spot_count = spots.stop

        number = np.empty(len(occurs), dtype=np.intp)
        number[pairs] = np.arange(spots.start, spots.stop)
        new_spot: Ints = number.take(pair)
        return new_spot

    def _finish(self, lines: _Lines, my_turn: bool) -> tuple[Ints, Ints, Floats, Ints, Ints]:
        mine, theirs = FIRST_CARD.take(lines.my_hand), FIRST_CARD.take(lines.their_hand)
        movers, others = (mine, theirs) if my_turn else (theirs, mine)
        ending = (lines.pile * MOVES + movers) * MOVES + others
        for points, to_me in zip(self._piles.endings, (not my_turn, my_turn, not my_turn), strict=True):
            lines = self._peg(lines, points.take(ending), to_me)
        return lines.spot, lines.keep, lines.chance, lines.my_points, lines.their_points

    def _peg(self, lines: _Lines, points: Ints, to_me: bool) -> _Lines:
        i_need, they_need = self._needs
        if to_me:
            return lines._replace(my_points=lines.my_points + points * (lines.their_points < they_need))
        return lines._replace(their_points=lines.their_points + points * (lines.my_points < i_need))
