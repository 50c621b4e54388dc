"""The value of a game at each point where more of its cards are known, as a mean over simulated deals."""

from collections.abc import Sequence
from functools import cache
from zlib import crc32

import numpy as np
from numpy.random import Generator

from fifteentwo.coach import simulation, throwing
from fifteentwo.coach.deals import Value, value_between_deals
from fifteentwo.coach.simulation import Scorings, places_of, values_after
from fifteentwo.coach.throwing import Thrower
from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.belief import opponent_of, position_of
from fifteentwo.computer.expert.hands import NO_MOVE, Floats, Ints, hand_of, rank
from fifteentwo.computer.expert.tables import DEALER, PONE
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import DECK, Card, Cards, without
from fifteentwo.rules.game import Game, other
from fifteentwo.rules.scoring import score_show, total

# How many deals are imagined for one mean.
ANY_DEALS = 20_000  # with no card known; until the endgame, they are played once and kept
ENDGAME_DEALS = 3000
OTHER_HANDS = 2000  # with one hand known
PLAYS = 400  # with both known

ENDGAME = 20  # Once a player needs no more than this, the best throw is often not the one with most points.
ROLES = (PONE, DEALER)


def before_the_deal(game: Game) -> Value:
    if min(_needs(game)) <= ENDGAME:
        throwers = [_thrower(game, role) for role in ROLES]
        return _mean(game, _any_deals(throwers, ENDGAME_DEALS, _dice(game, "any")))
    # The table of chances is this same mean, over more deals.
    table = value_between_deals(game.scores, game.deal.dealer, game.rules.target)
    return Value(table.chance, _mean(game, _usual_deals()).points)


def with_hand(game: Game, seat: int, thrown: Cards) -> tuple[Value, Value]:
    """With one seat's six cards known and thrown as the model would; and what its real throw gains."""
    role, dice = _seats(game).index(seat), _dice(game, f"hand {seat}")
    drawn = simulation.draw(game.deal.hands[seat], 7, OTHER_HANDS, dice)
    theirs, means = _thrower(game, 1 - role).split(drawn[:, :6]), {}
    model, made = _split(game, role, ()), _split(game, role, thrown)
    for split in dict.fromkeys([model, made]):
        mine = places_of(split)[None]
        by_role = (mine, theirs) if role == PONE else (theirs, mine)
        means[split] = _mean(game, simulation.whole_deals(by_role, drawn[:, 6], OTHER_HANDS, dice))
    return means[model], means[made] - means[model]


def with_each_starter(game: Game, thrown: Sequence[Cards]) -> dict[Card, Value]:
    """With both hands known. `thrown` is by seat."""
    splits = [places_of(_split(game, role, thrown[seat]))[None] for role, seat in enumerate(_seats(game))]
    starters = without(DECK, sum(game.deal.hands, ()))
    scorings = simulation.whole_deals(splits, places_of(starters)[:, None], PLAYS, _dice(game, "starter"))
    values = values_after(_needs(game), scorings).mean(axis=-1)
    return {starter: _value(game, pones) for starter, pones in zip(starters, values.T, strict=True)}


def with_card(game: Game, card: Card, knows: Knowledge) -> tuple[Value, Value]:
    """Once the card is laid; and what it gains on the model's, over the hands that it was likely to meet."""
    deal, role, dice = game.deal, _seats(game).index(knows.seat), _dice(game, card)
    position = position_of(knows, opponent_of(knows))
    likely = _spread_evenly(position.belief.chance, dice.random())

    def three_ways(real: int, imagined: Ints) -> Ints:
        """For the card against the real hand, against likely ones, and for the model against those."""
        return np.concatenate([np.full(PLAYS, real), imagined[likely], imagined[likely]])

    held = [np.full(3 * PLAYS, position.hand)] * 2
    held[1 - role] = three_ways(hand_of(deal.held[other(knows.seat)]), position.belief.held)
    first = np.repeat([rank(card), rank(card), NO_MOVE], PLAYS)
    scorings = simulation.play(held, position.pile, role, dice, first)

    by_rank = tables.habits().hand_points[:, rank(deal.starter)]
    for owner, seat in enumerate(_seats(game)):
        points, keep = (
            total(score_show(deal.hands[seat], deal.starter, crib=False)),
            hand_of(deal.hands[seat]),
        )
        keeps = np.array(keep) if owner == role else three_ways(keep, position.belief.keep)
        scorings.append((owner, points + by_rank[keeps] - by_rank[keep]))
    scorings.append((DEALER, np.array(total(score_show(deal.crib, deal.starter, crib=True)))))

    values = values_after(_needs(game), scorings).reshape(2, 3, PLAYS).mean(axis=-1)
    real, imagined, by_model = (_value(game, pones) for pones in values.T)
    return real, imagined - by_model


def _seats(game: Game) -> tuple[int, int]:
    """By role."""
    return game.deal.pone, game.deal.dealer


def _needs(game: Game) -> list[int]:
    return [game.rules.target - game.scores[seat] for seat in _seats(game)]


def _dice(game: Game, purpose: str) -> Generator:
    """Seeded by the deal, so that a review is always the same and no two deals share their noise."""
    return np.random.default_rng(crc32(f"{game.deal.hands} {purpose}".encode()))


def _thrower(game: Game, role: int) -> Thrower:
    needs = _needs(game)
    if min(needs) > ENDGAME:
        return throwing.for_points(role)
    return throwing.for_the_game(role, (needs[role], needs[1 - role]))


def _split(game: Game, role: int, thrown: Cards) -> Cards:
    """The role's six cards with the throw last. If it has not thrown, the model does."""
    six = places_of(game.deal.hands[_seats(game)[role]])
    model = tuple(DECK[place] for place in _thrower(game, role).split(six[None])[0])
    kept = without(model, thrown or model[4:])
    return (*kept, *without(model, kept))


def _mean(game: Game, scorings: Scorings) -> Value:
    return _value(game, values_after(_needs(game), scorings).mean(axis=1))


def _value(game: Game, pones: Floats) -> Value:
    chance, lead = pones.tolist()
    return Value(1 - chance, -lead) if game.deal.pone else Value(chance, lead)


def _spread_evenly(chances: Floats, offset: float) -> Ints:
    """PLAYS places, each as often as its chance says. Even steps vary less than free draws would."""
    steps = (np.arange(PLAYS) + offset) / PLAYS
    return np.searchsorted(chances.cumsum()[:-1], steps)


@cache
def _usual_deals() -> Scorings:
    return _any_deals([throwing.for_points(role) for role in ROLES], ANY_DEALS, np.random.default_rng(0))


def _any_deals(throwers: Sequence[Thrower], deals: int, dice: Generator) -> Scorings:
    drawn = simulation.draw((), 13, deals, dice)
    # A part at a time, since splitting takes a few kilobytes for each deal.
    splits = [
        np.vstack([thrower.split(part) for part in np.array_split(sixes, 1 + deals // OTHER_HANDS)])
        for thrower, sixes in zip(throwers, (drawn[:, :6], drawn[:, 6:12]), strict=True)
    ]
    return simulation.whole_deals(splits, drawn[:, 12], deals, dice)
