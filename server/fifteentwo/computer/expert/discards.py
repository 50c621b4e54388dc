"""Values each of the fifteen ways to split six cards."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from fifteentwo.computer.expert import forecast, show, tables
from fifteentwo.computer.expert.hands import hand_of
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Card, is_jack, without

HEELS = 2


class DiscardValue(NamedTuple):
    thrown: tuple[Card, Card]
    chance: float  # of winning the game
    hand: float  # mean points
    crib: float  # mean points, whoever's crib it is
    play: float  # mean points pegged, less the other player's


def value_discards(knows: Knowledge) -> list[DiscardValue]:
    """Every split of the six cards dealt, best first."""
    dealt = tuple(sorted(knows.hand + knows.thrown, key=DECK.index))
    throws = list(combinations(dealt, 2))
    starters = without(DECK, dealt)
    counts = forecast.forecast_counts(dealt, [*throws], starters, knows.is_dealer)
    keeps = [hand_of(without(dealt, thrown)) for thrown in throws]
    pegging = tables.habits().pegging[int(knows.is_dealer), keeps].astype(float)

    i_need, they_need = knows.needs
    after_heels = (i_need - HEELS, they_need) if knows.is_dealer else (i_need, they_need - HEELS)
    is_heels = np.array([is_jack(starter) for starter in starters])
    chance = np.zeros(len(throws))
    for cut, needs in ((~is_heels, knows.needs), (is_heels, after_heels)):
        if cut.any():
            cut_counts = counts.with_starters(cut)
            chance += cut.mean() * forecast.chance_of_winning(needs, knows.is_dealer, pegging, cut_counts)

    hand, crib = counts.my_hand.mean(axis=1), counts.crib.mean(axis=1) @ np.arange(show.HAND_POINTS)
    figures = np.column_stack([chance, hand, crib, forecast.net_points(pegging)]).round(6).tolist()
    values = [DiscardValue(thrown, *row) for thrown, row in zip(throws, figures, strict=True)]
    # Points settle it where the game is as good as won or lost.
    crib_sign = 1 if knows.is_dealer else -1
    return sorted(values, key=lambda it: (it.chance, it.hand + crib_sign * it.crib + it.play), reverse=True)
