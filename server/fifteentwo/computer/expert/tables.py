"""What the expert has worked out in advance. The program in training/ builds the files."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fifteentwo.computer.expert.hands import Floats, Ints

PILES_FILE = Path(__file__).with_name("piles.npz")
HABITS_FILE = Path(__file__).with_name("habits.npz")

PONE, DEALER = 0, 1  # A role, which is also int(is_dealer).
EMPTY_PILE = 0
PLAY_POINTS = 16  # A forecast of the play tells apart scores below this.


@dataclass(frozen=True)
class Piles:
    """The rules of the play as a state machine, in which the players strictly alternate.

    A pile is a count, the last few ranks that may yet score, and whether the last move was a pass.
    A second pass in a row scores the go, or the last card, and empties the pile.
    """

    count: Ints  # [pile]
    room: Ints  # [pile]: the highest card value that fits
    after: Ints  # [pile, move]: the next pile
    points: Ints  # [pile, move]: what the move scores
    # [3, pile, mover's card, other's card], with PASS for no card. Once neither holds two cards the rest
    # is forced: the other pegs, then the mover, then the other again.
    endings: NDArray[np.int8]


@dataclass(frozen=True)
class Habits:
    """How a good player discards, and what comes of it."""

    hand_points: Ints  # [keep, starter's rank]: fifteens, pairs and runs
    keeps: Floats  # [role, keep]: how often it is kept, for each way to draw it
    throws: Floats  # [role, place in THROWS]: the same for a throw
    pegging: NDArray[np.float16]  # [role, keep, own points, other's points]: the chances in the play
    leads: NDArray[np.float16]  # [keep, lead's rank, own points, other's points]: the same for each lead


@cache
def piles() -> Piles:
    with np.load(PILES_FILE) as arrays:
        return Piles(**arrays)


@cache
def habits() -> Habits:
    with np.load(HABITS_FILE) as arrays:
        return Habits(**arrays)
