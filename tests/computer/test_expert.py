from copy import copy
from random import Random
from statistics import fmean

import pytest

from fifteentwo.computer import expert
from fifteentwo.computer.chances import dealers_chance
from fifteentwo.computer.expert.discards import value_discards
from fifteentwo.computer.expert.plays import value_cards
from fifteentwo.rules.cards import DECK, without
from fifteentwo.rules.scoring import playable, score_show, total
from tests.computer.positions import at_each_turn, in_play, to_discard
from tests.support.games import cards, random_game


def thrown(hand, **position):
    return set(expert.discard(to_discard(hand, **position), Random(0)))


def laid(*position, **more):
    return expert.play(in_play(*position, **more), Random(0))


def test_fives_go_to_its_own_crib_and_not_to_the_other():
    hand = "5C 5D 2H 3S 4C KD"
    assert thrown(hand, dealer=True) == {"5C", "5D"}
    assert thrown(hand, dealer=False) == {"2H", "KD"}


def test_a_player_who_must_peg_out_keeps_small_cards():
    hand = "AC 3D 4H KS KC QD"
    assert not thrown(hand, dealer=True, scores=(118, 119)) & {"AC", "3D", "4H"}


@pytest.mark.parametrize("hand", ["2H 4H 8H QH KS 9C", "JH JS 5C 5D JC JD"])
def test_a_discard_is_explained_in_points(hand):
    values = value_discards(to_discard(hand, dealer=True))
    assert len({value.thrown for value in values}) == 15
    for value in values:
        kept, starters = without(cards(hand), value.thrown), without(DECK, cards(hand))
        mean = fmean(total(score_show(kept, starter, crib=False)) for starter in starters)
        assert value.hand == pytest.approx(mean, abs=1e-5)
        assert 2 < value.crib < 10
        assert 0 < value.play < 3  # The dealer pegs more than pone.


def test_it_does_not_lead_a_five():
    assert laid("5H 4C 9D KS", "6C 7C 8C 9C") != "5H"


def test_it_takes_three_of_a_kind():
    assert laid("7H 7C KD 2H", "7S 9C 9D QS", "7H 7S") == "7C"


def test_it_pegs_out_when_it_can():
    values = value_cards(in_play("8H 9C KD 2H", "7S 3H 4D QS", "8H", scores=(120, 119)))
    assert (values[0].card, values[0].chance, values[0].points) == ("7S", 1, 2)
    assert values[1].chance < 1


def test_it_declines_a_pair_that_could_cost_the_game():
    position = ("4H 9C KD 2H", "4S 5H 5D KS", "4H")
    assert laid(*position, starter="5S", scores=(100, 90)) == "4S"
    assert laid(*position, starter="5S", scores=(115, 100)) != "4S"


def test_pone_counts_first():
    knows = in_play("5H 5C JD KS", "6C 7C 8C 9C", "KS 6C 5H 7C", scores=(112, 100))
    assert value_cards(knows)[0].chance > 0.999


def test_it_reckons_in_points_still_needed():
    short, long = {"scores": (40, 50), "target": 61}, {"scores": (100, 110)}
    hand, play = "5C KD 7H 8S 9C 2D", ("4H 9C KD 2H", "4S 5H 5D KS", "4H")
    discards = [value_discards(to_discard(hand, dealer=True, **game)) for game in (short, long)]
    assert discards[0] == discards[1] != value_discards(to_discard(hand, dealer=True, scores=(40, 50)))
    assert value_cards(in_play(*play, **short)) == value_cards(in_play(*play, **long))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_legal_move_has_a_value_and_its_own_loses_nothing(seed):
    """Random players make the moves that its model of the opponent least expects."""
    for knows in at_each_turn(random_game(seed).events):
        if knows.turn.action == "discard":
            chances = {value.thrown: value.chance for value in value_discards(knows)}
            chosen = expert.discard(copy(knows), Random())
        else:
            chances = {value.card: value.chance for value in value_cards(knows)}
            chosen = expert.play(copy(knows), Random())
            assert set(chances) == set(playable(knows.hand, knows.pile))
        assert all(0 <= chance <= 1 for chance in chances.values())
        assert chances[chosen] == max(chances.values())


def test_the_chances_between_deals():
    assert dealers_chance(121, 121) == pytest.approx(0.56, abs=0.01)
    assert dealers_chance(1, 1) > 0.6  # Pone's lead cannot score, and the dealer's reply can.
    assert dealers_chance(10, 5) < 0.3  # Pone counts first.
    assert (dealers_chance(0, 5), dealers_chance(5, 0)) == (1, 0)
    by_need = [dealers_chance(need, 60) for need in range(1, 122)]
    assert by_need == sorted(by_need, reverse=True)
