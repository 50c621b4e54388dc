"""The chance of winning between deals, for two good players. It needs no numpy, so a server may ask."""

from functools import cache
from pathlib import Path

# A row for each of the dealer's needs from 1 to 121, and a column for each of pone's.
FILE = Path(__file__).with_name("chances.csv")


def dealers_chance(dealer_needs: int, pone_needs: int) -> float:
    """The chance that the player about to deal wins the game, when each still needs so many points."""
    if dealer_needs <= 0 or pone_needs <= 0:
        return float(dealer_needs <= 0)
    return table()[dealer_needs - 1][pone_needs - 1]


@cache
def table() -> list[list[float]]:
    return [[float(chance) for chance in row.split(",")] for row in FILE.read_text().splitlines()]
