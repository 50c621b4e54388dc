"""How the other player is expected to lay cards: sensibly at first, and then as it has been seen to.

Every card has four traits, and a player's *style* is a weight for each. The chance of a card is in
proportion to exp(traits · style).
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.hands import NO_MOVE, PASS, VALUES, Floats, Ints, legal_moves

# The traits: the points that a card scores, the points that it invites, and its value, which counts
# apart for a lead. A good player takes points, gives few away, and likes to keep small cards.
USUAL_STYLE = np.array([2.5, -2.0, 0.1, 0.0])
_STYLE_SPREAD = np.array([1.0, 1.0, 0.4, 0.4])  # how far players differ, as a standard deviation

_SURPRISE = 0.05  # The share of cards that are laid for no reason that this model knows.
_NEGLIGIBLE = 0.12  # The search ignores a card that is less likely than this, beside the likeliest.
_HOLDS_A_RANK = 0.22  # Roughly the chance that a hand in mid-play holds any one rank.
_FITTING_STEPS = 4


class Choice(NamedTuple):
    pile: int
    hand: int
    move: int


class Opponent:
    def __init__(self, seen: Sequence[Choice] = ()) -> None:
        self.style = (_likeliest_style(seen) if seen else USUAL_STYLE).astype(np.float32)

    def likely_moves(self, piles: Ints, moves: Ints) -> NDArray[np.float32]:
        """The chance of each of the `legal_moves`, once the negligible are left out."""
        appeal = self._appeal(piles, moves)
        appeal *= appeal >= _NEGLIGIBLE * appeal.max(axis=0)
        appeal /= appeal.sum(axis=0)
        return appeal

    def chance_of(self, move: int, pile: int, hands: Ints) -> Floats:
        """The chance that each hand makes this move. It is 0 only where the move is not legal."""
        moves = legal_moves(hands, tables.piles().room[pile])
        appeal = self._appeal(pile, np.arange(NO_MOVE + 1))
        on_merit = appeal[move] / appeal.take(moves).sum(axis=0)
        at_random = 1 / (moves != NO_MOVE).sum(axis=0)
        chance: Floats = (moves == move).any(axis=0) * ((1 - _SURPRISE) * on_merit + _SURPRISE * at_random)
        return chance

    def _appeal(self, piles: Ints | int, moves: Ints) -> NDArray[np.float32]:
        appeal: NDArray[np.float32] = np.exp(_traits(piles, moves) @ self.style) * (moves != NO_MOVE)
        return appeal


def _likeliest_style(seen: Sequence[Choice]) -> Floats:
    """Logistic regression by Newton's method, drawn towards the usual style while the evidence is thin."""
    piles, hands, made = np.array(seen).T
    moves = legal_moves(hands, tables.piles().room[piles])
    traits = _traits(piles, moves).astype(float)  # [option, choice, trait]
    style, firmness = USUAL_STYLE, np.diag(_STYLE_SPREAD**-2)
    for _ in range(_FITTING_STEPS):
        appeal = np.exp(traits @ style) * (moves != NO_MOVE)
        chance = (appeal / appeal.sum(axis=0))[..., None]
        unusual = traits - (chance * traits).sum(axis=0)
        slope = unusual[moves == made].sum(axis=0) - firmness @ (style - USUAL_STYLE)
        curvature = np.einsum("oci,ocj->ij", chance * unusual, unusual) + firmness
        # A full step can overshoot wildly after a card that the model thought absurd.
        step = np.linalg.solve(curvature, slope)
        style = style + step / max(1, np.abs(step / _STYLE_SPREAD).max())
    return style


def _traits(piles: Ints | int, moves: Ints) -> NDArray[np.float32]:
    return _all_traits().take(piles * (NO_MOVE + 1) + moves, axis=0)


@cache
def _all_traits() -> NDArray[np.float32]:
    """A row for each pile and move."""
    piles = tables.piles()
    points = piles.points[:, :PASS]
    is_best_held = _HOLDS_A_RANK * (1 - _HOLDS_A_RANK) ** np.arange(PASS)
    likely_best_reply = np.sort(points)[:, ::-1] @ is_best_held

    traits = np.zeros((len(points), NO_MOVE + 1, len(USUAL_STYLE)), dtype=np.float32)
    traits[:, :PASS, 0] = points
    traits[:, :PASS, 1] = likely_best_reply[piles.after[:, :PASS]]
    traits[piles.count > 0, :PASS, 2] = VALUES
    traits[piles.count == 0, :PASS, 3] = VALUES
    return traits.reshape(-1, len(USUAL_STYLE))
