"""The `expert` level, which docs/computer.md explains.

Its modules need numpy. They are imported at the first move, so that a server, which only names
this level and leaves the thinking to its worker, never loads them.
"""

from random import Random

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Card
from fifteentwo.rules.scoring import playable


def discard(knows: Knowledge, random: Random) -> tuple[Card, Card]:
    from fifteentwo.computer.expert.discards import value_discards

    return value_discards(knows)[0].thrown


def play(knows: Knowledge, random: Random) -> Card:
    from fifteentwo.computer.expert.plays import value_cards

    choices = playable(knows.hand, knows.pile)
    return choices[0] if len(choices) == 1 else value_cards(knows)[0].card
