"""The search and its state machine, checked against the rules themselves."""

from random import Random

import numpy as np
import pytest

from fifteentwo.computer.expert import tables
from fifteentwo.computer.expert.belief import position_of
from fifteentwo.computer.expert.hands import HANDS, VALUES, hand_of, rank
from fifteentwo.computer.expert.opponent import Opponent
from fifteentwo.computer.expert.search import Belief, Position, Tree
from fifteentwo.rules.cards import DECK
from tests.computer.positions import in_play
from tests.support.games import at_the_play, cards


class AnyCard:
    """An opponent who may lay anything, so that the tree holds every legal line."""

    def likely_moves(self, piles, moves):
        legal = moves <= 13
        return legal / legal.sum(axis=0)


def tree_against(mine, theirs, opponent, needs=(121, 121)):
    hands = np.array([hand_of(cards(hand)) for hand in theirs])
    belief = Belief(hands, hands, np.full(len(hands), 1 / len(hands)))
    return Tree(Position(tables.EMPTY_PILE, hand_of(cards(mine)), belief, True, needs), opponent)


@pytest.mark.parametrize("seed", range(100))
def test_whatever_the_rules_peg_the_search_foresaw(seed):
    random = Random(seed)
    drawn = random.sample(DECK[: random.choice([24, 52])], 13)  # Small cards make the long runs.
    pone, dealer, crib, starter = (" ".join(drawn[start : start + 4]) for start in (0, 4, 8, 12))
    needs = random.choice([(121, 121), (random.randint(1, 4), random.randint(1, 4))])
    sitting = at_the_play(pone, dealer, starter, crib, scores=(121 - needs[0], 121 - needs[1]))
    while not sitting.game.is_over and sitting.game.turn.action == "play":
        sitting.lay(random.choice(sitting.game.turn.playable))
    pegs = [event for event in sitting.log if event.get("source") == "play"]
    pegged = [sum(event["points"] for event in pegs if event["seat"] == seat) for seat in (0, 1)]

    outcomes = tree_against(pone, [dealer], AnyCard(), needs).outcomes
    foreseen = np.minimum(np.column_stack([outcomes.my_points, outcomes.their_points]), needs)
    assert np.minimum(pegged, needs).tolist() in foreseen.tolist()
    assert not (foreseen == needs).all(axis=1).any()


def test_it_cannot_choose_by_a_card_that_it_has_not_seen():
    def best(theirs):
        tree = tree_against("3C 7D 8H QS", theirs, Opponent())
        net = 30.0 + tree.outcomes.my_points - tree.outcomes.their_points
        by_lead = tree.solve(net)
        assert [chance.sum() for chance in by_lead.values()] == pytest.approx([1] * 4)
        return by_lead[rank("3C")] @ net

    theirs = ["KC 7H 7S 9D", "KC 8C 8D 6D", "KC QC QD AD", "KC TC TD 2D"]
    assert best(theirs) < np.mean([best([hand]) for hand in theirs]) - 0.01


def test_a_go_rules_out_every_hand_that_could_have_played():
    knows = in_play("KH 5C AD 2H", "QS 9C 9D TS", "KH QS 5C")
    belief = position_of(knows, Opponent()).belief
    assert knows.seat == 0
    assert belief.chance.sum() == pytest.approx(1)
    assert min(VALUES[HANDS[held][0]] for held in belief.held) == 7
    assert hand_of(cards("9C 9D TS")) in belief.held


def test_passing_up_fifteen_makes_a_five_unlikely():
    def chance_of_a_five(lead):
        belief = position_of(in_play("KH 9S AD 2H", "QS 9C 9D TS", f"{lead} QS"), Opponent()).belief
        return belief.chance @ [rank("5S") in HANDS[held] for held in belief.held]

    assert chance_of_a_five("KH") < chance_of_a_five("2H") / 3
