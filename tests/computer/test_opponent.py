import pytest

from fifteentwo.computer.arena import Contestant, contestant, play_game
from fifteentwo.computer.expert.belief import opponent_of
from fifteentwo.computer.expert.opponent import USUAL_STYLE
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.cards import rank_of
from fifteentwo.rules.scoring import playable
from tests.computer.positions import knowledge_of

EASY = contestant("easy")


def style_learnt_from(choose):
    def play(knows, random):
        return choose(playable(knows.hand, knows.pile), random)

    log = play_game((EASY, Contestant("easy", EASY.discard, play)), seed="1")
    return opponent_of(knowledge_of(log, 0)).style


def test_a_stranger_is_taken_for_a_good_player():
    assert opponent_of(Knowledge(0)).style == pytest.approx(USUAL_STYLE)


def test_it_learns_a_taste_for_high_or_low_cards():
    *_, high_follow, high_lead = style_learnt_from(lambda cards, _: max(cards, key=rank_of))
    *_, low_follow, low_lead = style_learnt_from(lambda cards, _: min(cards, key=rank_of))
    assert max(low_follow, low_lead) < -0.2
    assert min(high_follow, high_lead) > 0.2


def test_it_learns_that_a_player_overlooks_points():
    points, *_ = style_learnt_from(lambda cards, random: random.choice(cards))
    assert points < 0.7 * USUAL_STYLE[0]
