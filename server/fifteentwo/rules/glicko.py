"""Glicko-2, in the steps of Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from typing import NamedTuple

MIDDLE = 1500.0
# Rating points to one unit of the scale that the steps work in, which is that of log odds.
SCALE = 400 / math.log(10)
# The paper's tau: how freely the volatility changes.
_TAU = 0.5
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    rating: float
    deviation: float
    volatility: float


NEWCOMER = Rating(MIDDLE, 90.0, 0.02)  # the best that benchmarks/ratings.py finds
# Above this, a rating owes more to where everyone starts than to the player's own games.
_PROVISIONAL_ABOVE = NEWCOMER.deviation / math.sqrt(2)


def is_provisional(deviation: float) -> bool:
    return deviation > _PROVISIONAL_ABOVE


def updated(rating: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period. A result is an opponent as they were before it, and 1 for a win or 0."""
    variance = (rating.deviation / SCALE) ** 2
    information = surprise = 0.0
    for opponent, score in results:
        weight = _weight(opponent.deviation)
        expected = _chance(weight * (rating.rating - opponent.rating))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = (
        _volatility(rating.volatility, variance, information, surprise) if results else rating.volatility
    )
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(rating.rating + SCALE * variance * surprise, SCALE * math.sqrt(variance), volatility)


def chance_to_win(rating: Rating, opponent: Rating) -> float:
    weight = _weight(math.hypot(rating.deviation, opponent.deviation))
    return _chance(weight * (rating.rating - opponent.rating))


def _weight(deviation: float) -> float:
    """The paper's g: a rating that is in doubt counts for less."""
    return 1 / math.sqrt(1 + 3 * (deviation / SCALE / math.pi) ** 2)


def _chance(lead: float) -> float:
    return 1 / (1 + math.exp(-lead / SCALE))


def _volatility(volatility: float, variance: float, information: float, surprise: float) -> float:
    """Step 5: the root of the paper's f, by the Illinois algorithm."""
    start = math.log(volatility**2)
    doubt = variance + 1 / information
    excess = (surprise / information) ** 2 - doubt

    def f(x: float) -> float:
        growth = math.exp(x)
        return growth * (excess - growth) / (2 * (doubt + growth) ** 2) - (x - start) / _TAU**2

    a = start
    if excess > 0:
        b = math.log(excess)
    else:
        b = start - _TAU
        while f(b) < 0:
            b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
