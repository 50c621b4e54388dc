"""Works out from a seat's knowledge where the play stands, and what the other player may hold."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.hands import (
    COPIES,
    KEEPS,
    PASS,
    VALUES,
    WITHOUT,
    Floats,
    Ints,
    hand_of,
    left_after,
    rank,
    ways_to_draw,
)
from fifteentwo.computer.expert.opponent import Choice, Opponent
from fifteentwo.computer.expert.search import Belief, Position
from fifteentwo.computer.knowledge import Knowledge, Laid
from fifteentwo.rules.cards import Cards, count_of
from fifteentwo.rules.game import other

_UNLIKELY = 0.02  # While there are many hands, the least likely are dropped, up to this much chance in all.
_MANY_HANDS = 200


def own_cards(knows: Knowledge) -> Cards:
    """The six cards dealt to this seat, and the starter once it is cut."""
    return (*knows.hand, *knows.thrown, *knows.laid_by(knows.seat), *filter(None, [knows.starter]))


def position_of(knows: Knowledge, opponent: Opponent) -> Position:
    """Weighs each hand by the ways to draw it, how often it is kept, and how well it explains the play."""
    keep = KEEPS
    shown = [rank(card) for card in knows.laid_by(other(knows.seat))]
    for each in set(shown):
        keep = keep[COPIES[each, keep] >= shown.count(each)]
    chance = ways_to_draw(keep, left_after(own_cards(knows)))
    chance *= tables.habits().keeps[int(not knows.is_dealer), keep]

    # The passes since the last card show only once another follows, so an ace stands in for the next.
    awaited = Laid(knows.seat, "AS", count_of(knows.pile) + 1)
    *moves, (_, pile_now, _) = _replay((*knows.laid, awaited), pone=other(knows.dealer))
    held = keep
    for seat, pile, move in moves:
        if seat != knows.seat:
            chance *= opponent.chance_of(move, pile, held)
            held = WITHOUT[held, move]
    belief = likely_hands(keep, held, chance)
    return Position(pile_now, hand_of(knows.hand), belief, my_turn=True, needs=knows.needs)


def likely_hands(keep: Ints, held: Ints, weight: Floats) -> Belief:
    likely = np.flatnonzero(weight)
    if len(likely) > _MANY_HANDS:
        rarest_first = np.argsort(weight, kind="stable")
        likely = np.sort(rarest_first[weight[rarest_first].cumsum() > _UNLIKELY * weight.sum()])
    return Belief(keep[likely], held[likely], weight[likely] / weight[likely].sum())


def opponent_of(knows: Knowledge) -> Opponent:
    """The other player, as its cards in earlier deals show it to be."""
    seat = other(knows.seat)
    return Opponent([choice for play in knows.earlier_plays for choice in _choices(play, seat)])


@lru_cache(maxsize=1024)
def _choices(play: tuple[Laid, ...], seat: int) -> list[Choice]:
    """Once a play is over, what the seat held at each turn is known."""
    held = hand_of(laid.card for laid in play if laid.seat == seat)
    choices = []
    for mover, pile, move in _replay(play, pone=play[0].seat):
        if mover == seat and move != PASS:
            choices.append(Choice(pile, held, move))
            held = WITHOUT[held, move]
    return choices


def _replay(cards: Iterable[Laid], pone: int) -> Iterator[tuple[int, int, int]]:
    """Each move's seat, pile and rank, with the passes that a go or a fresh count implies."""
    piles = tables.piles()
    mover, pile = pone, tables.EMPTY_PILE
    for seat, card, makes in cards:
        count = makes - VALUES[rank(card)]
        if count not in (0, piles.count[pile]):
            raise ValueError(f"{card} cannot make {makes} here")
        while (mover, piles.count[pile]) != (seat, count):
            yield mover, pile, PASS
            mover, pile = other(mover), piles.after[pile, PASS]
        yield mover, pile, rank(card)
        mover, pile = other(mover), piles.after[pile, rank(card)]
