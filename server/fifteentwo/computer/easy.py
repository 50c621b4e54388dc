"""The `easy` level: a beginner, who sees the plain points and overlooks the rest."""

from itertools import combinations
from random import Random

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Card, Cards, without
from fifteentwo.rules.scoring import Items, playable, score_play, score_ranks

# How often it notices each kind of score.
_IN_THE_HAND = {"pair": 0.85, "run": 0.6, "fifteen": 0.5}
_IN_THE_PLAY = {"pair": 0.7, "run": 0.3, "fifteen": 0.7, "thirty_one": 0.7}


def discard(knows: Knowledge, random: Random) -> Cards:
    """Keeps the most points that it has noticed, with no thought for the starter, a flush or the crib."""
    throws = list(combinations(knows.hand, knows.variant.thrown))
    random.shuffle(throws)
    return max(
        throws, key=lambda thrown: _noticed(score_ranks(without(knows.hand, thrown)), _IN_THE_HAND, random)
    )


def play(knows: Knowledge, random: Random) -> Card:
    """Takes the most points that it has noticed, or else lays any card, with no thought for the reply."""
    cards = list(playable(knows.hand, knows.pile))
    random.shuffle(cards)
    return max(cards, key=lambda card: _noticed(score_play((*knows.pile, card)), _IN_THE_PLAY, random))


def _noticed(items: Items, alertness: dict[str, float], random: Random) -> int:
    return sum(item.points for item in items if random.random() < alertness[item.kind])
