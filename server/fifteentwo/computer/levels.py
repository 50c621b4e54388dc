"""The computer's levels, by the names that tables ask for."""

from random import Random
from typing import Protocol

from fifteentwo.computer import classic, easy, expert
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Card, Cards


class Strategy(Protocol):
    """A level is a module with these two functions."""

    def discard(self, knows: Knowledge, random: Random) -> Cards: ...

    def play(self, knows: Knowledge, random: Random) -> Card: ...


LEVELS: dict[str, Strategy] = {"easy": easy, "classic": classic, "expert": expert}
SLOW_LEVELS = ("expert",)  # A server leaves these to its worker.
