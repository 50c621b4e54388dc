"""Values each card that may be laid."""

from typing import NamedTuple

import numpy as np

from fifteentwo.computer.expert import forecast, payoffs, tables
from fifteentwo.computer.expert.belief import opponent_of, position_of
from fifteentwo.computer.expert.hands import hand_of, rank
from fifteentwo.computer.expert.opponent import Opponent
from fifteentwo.computer.expert.search import Tree
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Card
from fifteentwo.rules.scoring import playable, score_play, total

# The first lead has by far the largest tree, so it is searched only once a player needs this few.
_SEARCH_LEAD_WITHIN = 20


class CardValue(NamedTuple):
    card: Card
    chance: float  # of winning the game
    play: float  # mean points pegged from here on, this card's included, less the other player's
    points: int  # what the card scores at once, go and last card aside
    worth: float  # `play`, without points past the game hole
    pegs_out: float  # the chance of winning before the show
    is_pegged_out: float  # the other player's


def value_cards(knows: Knowledge) -> list[CardValue]:
    """Every card that this seat may lay now, best first."""
    by_rank = _value_moves(knows)
    values = []
    for card in sorted(playable(knows.hand, knows.pile), key=DECK.index):
        chance, play, worth, *race = by_rank[rank(card)]
        points = total(score_play((*knows.pile, card)))
        values.append(CardValue(card, round(chance, 6), round(play, 6), points, round(worth, 6), *race))
    # Points settle it where the game is as good as won or lost.
    return sorted(values, key=lambda it: (it.chance, it.play), reverse=True)


def _value_moves(knows: Knowledge) -> dict[int, tuple[float, ...]]:
    """For each rank that this seat may lay: the figures of a CardValue, but for its `points`."""
    if knows.starter is None or knows.to_lay != knows.seat:
        raise ValueError("No card is awaited from this seat")
    if not knows.laid and not knows.is_dealer and min(knows.needs) > _SEARCH_LEAD_WITHIN:
        return _look_up_leads(knows, knows.starter)

    # Against an erratic player few lines are negligible, and a whole play's tree would take too much memory.
    opponent = opponent_of(knows) if knows.laid else Opponent()
    tree = Tree(position_of(knows, opponent), opponent)
    wins = payoffs.chances_after(knows, knows.starter, tree.outcomes)
    _, _, mine, theirs = tree.outcomes
    i_need, they_need = knows.needs
    worth = np.minimum(mine, i_need) - np.minimum(theirs, they_need)
    figures = [
        each.astype(float) for each in (wins, mine - theirs, worth, mine >= i_need, theirs >= they_need)
    ]
    return {move: tuple(float(chance @ it) for it in figures) for move, chance in tree.solve(wins).items()}


def _look_up_leads(knows: Knowledge, starter: Card) -> dict[int, tuple[float, ...]]:
    leads = sorted({rank(card) for card in knows.hand})
    pegging = tables.habits().leads[hand_of(knows.hand), leads].astype(float)
    counts = forecast.forecast_counts(knows.hand + knows.thrown, [knows.thrown], (starter,), is_dealer=False)
    chances = forecast.chance_of_winning(knows.needs, False, pegging, counts).tolist()
    figures = zip(leads, chances, forecast.net_points(pegging).tolist(), strict=True)
    return {lead: (chance, play, play, 0, 0) for lead, chance, play in figures}
