"""The chance of winning at the end of each line of the search, with the show still to come."""

import numpy as np

from fifteentwo.computer.expert import show, tables
from fifteentwo.computer.expert.belief import own_cards
from fifteentwo.computer.expert.hands import (
    COPIES,
    JACK,
    KEEPS,
    Floats,
    hand_of,
    left_after,
    place_of_throw,
    rank,
)
from fifteentwo.computer.expert.search import Outcomes
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import Card, Cards, is_jack, suit_of, without
from fifteentwo.rules.game import other
from fifteentwo.rules.scoring import score_suits, total

_MOST_POINTS = 72  # More than the play and one hand can bring a player.


def chances_after(knows: Knowledge, starter: Card, outcomes: Outcomes) -> Floats:
    """Counts both hands at the end of each line, by when the other player's ranks are known."""
    hand_points = tables.habits().hand_points[:, rank(starter)]
    kept = knows.hand + knows.laid_by(knows.seat)
    my_hand = hand_points[hand_of(kept)] + total(score_suits(kept, starter, crib=False))
    their_total = outcomes.their_points + hand_points.take(outcomes.keep)
    totals = (outcomes.my_points + my_hand) * _MOST_POINTS + their_total

    before_crib = _chances_before_crib(knows, starter).ravel()
    wins: Floats = before_crib.take(totals)
    for points, chance in _their_suit_points(knows, starter):
        if chance.any():
            wins += chance.take(outcomes.keep) * (before_crib[points:].take(totals) - wins)

    i_need, they_need = knows.needs
    wins[outcomes.my_points >= i_need] = 1
    wins[outcomes.their_points >= they_need] = 0
    return wins.clip(0, 1)


def _chances_before_crib(knows: Knowledge, starter: Card) -> Floats:
    """[my points, their points]: the chance of winning, if the play and the hands bring so many."""
    left = left_after(without(own_cards(knows), (starter,)) + knows.laid_by(other(knows.seat)))
    throw = np.array([place_of_throw(knows.thrown)])
    crib = show.crib_spreads(throw, np.array([rank(starter)]), left, knows.is_dealer)[0, 0]
    nobs = int("J" + suit_of(starter) in knows.thrown)

    length = _MOST_POINTS + show.HAND_POINTS
    with_crib = show.shifted(crib, np.arange(_MOST_POINTS) + nobs, length)
    after_deal = show.chances_after_deal(knows.needs, knows.is_dealer, length)
    if knows.is_dealer:
        return with_crib @ after_deal[:, :_MOST_POINTS]
    return after_deal[:_MOST_POINTS] @ with_crib.T


def _their_suit_points(knows: Knowledge, starter: Card) -> list[tuple[int, Floats]]:
    """The points for nobs and for a flush, each with the chance that each keep has them."""
    shown = knows.laid_by(other(knows.seat))
    seen = own_cards(knows) + shown
    nobs = "J" + suit_of(starter)
    if nobs in seen:
        has_nobs = np.full(len(KEEPS), float(nobs in shown))
    else:
        hidden_jacks = COPIES[JACK, KEEPS] - sum(map(is_jack, shown))
        has_nobs = hidden_jacks / left_after(seen)[JACK]
    flush_points = show.FLUSH_POINTS + any(suit_of(card) == suit_of(starter) for card in shown)
    return [(1, has_nobs), (flush_points, show.CAN_BE_FLUSH * _chance_of_flush(shown))]


def _chance_of_flush(shown: Cards) -> float:
    """For four different ranks. Each card that follows suit makes a flush likelier."""
    if len({suit_of(card) for card in shown}) > 1:
        return 0
    by_luck = (1, 1, 1 / 4, 1 / 21, 0)[len(shown)]  # that a hand with no flush begins like this
    return show.FLUSH_SHARE / (show.FLUSH_SHARE + (1 - show.FLUSH_SHARE) * by_luck)
