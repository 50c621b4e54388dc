import pickle
from copy import copy
from random import Random

import pytest

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.levels import LEVELS
from fifteentwo.computer.player import choose_move
from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import DECK
from fifteentwo.rules.game import Game, apply
from fifteentwo.rules.view import view
from tests.computer.positions import at_each_turn, knowledge_of
from tests.support.games import random_game, typed


@pytest.mark.parametrize("seat", [0, 1])
def test_it_agrees_with_the_game_at_every_turn(seat):
    log, game, knows = random_game(3).events, Game(""), Knowledge(seat)
    for event in log:
        game = apply(game, event)
        knows.learn(view(event, seat))
        if isinstance(event, ev.Turn):
            deal = game.deal
            assert (knows.scores, knows.dealer) == (game.scores, deal.dealer)
            assert (knows.hand, knows.pile, knows.starter or "") == (deal.held[seat], deal.pile, deal.starter)
            assert {*knows.hand, *knows.laid_by(seat)} == set(deal.hands[seat])
            assert set(knows.thrown) <= set(deal.crib)
    assert knows.game_over


@pytest.mark.parametrize("level", LEVELS)
def test_events_and_turns_that_are_not_its_business_are_ignored(level):
    knows = knowledge_of(random_game(0, until=lambda game: game.deal.pile).events, 0)
    before = copy(knows)
    knows.learn(ev.Counted(0, 4, seq=90))
    assert knows == before
    knows.learn(ev.Turn("count", (0,), seq=91))
    assert choose_move(LEVELS[level], knows, Random(0)) is None


def test_it_survives_the_trip_to_the_worker():
    knows = knowledge_of(random_game(0, until=lambda game: len(game.deal.pile) == 3).events, 1)
    assert pickle.loads(pickle.dumps(knows)) == knows


def with_other_unseen_cards(log, seat, random):
    """The log of one deal, with the cards that `seat` has not seen swapped among themselves."""
    shown = str([view(event, seat) for event in log])
    unseen = [card for card in DECK if repr(card) not in shown]
    swaps = dict(zip(unseen, random.sample(unseen, len(unseen)), strict=True))

    def swapped(value):
        if isinstance(value, dict):
            return {name: swapped(each) for name, each in value.items()}
        return tuple(map(swapped, value)) if isinstance(value, tuple | list) else swaps.get(value, value)

    return typed([swapped(event) for event in ev.as_json(log)])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(3))
def test_no_level_peeks(level, seed):
    deal = random_game(seed, until=lambda game: game.turn.action == "continue").events
    for knows in at_each_turn(deal):
        log = deal[: knows.turn.seq]
        changed = with_other_unseen_cards(log, knows.seat, Random(seed))
        assert changed != log
        move = choose_move(LEVELS[level], knows, Random(0))
        assert move
        assert choose_move(LEVELS[level], knowledge_of(changed, knows.seat), Random(0)) == move
