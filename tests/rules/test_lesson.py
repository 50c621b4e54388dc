"""The guided first game teaches only what the rules do."""

from fifteentwo.rules.cards import RANKS, count_of
from fifteentwo.rules.scoring import playable, score_play, score_ranks
from tests.support.games import cards
from tests.support.lesson import DEALS, constants, constants_in_page, played


def test_the_page_holds_every_event_that_the_rules_make_of_the_script():
    assert constants_in_page() == constants()


def test_each_deal_could_come_from_one_pack_and_the_learner_wins():
    for deal in DEALS:
        assert len({*cards(" ".join(deal["hands"])), deal["starter"]}) == 13
    result = played().game.result
    assert (result.seat, result.reason) == (0, "reached_121")


def test_the_learner_scores_each_idea_of_the_play():
    pegs = [event for event in played().log if event["type"] == "pegs_moved" and event["source"] == "play"]
    kinds = [(event["seat"], item["kind"]) for event in pegs for item in event["items"]]
    assert kinds == [(0, "fifteen"), (0, "thirty_one"), (0, "pair"), (1, "go"), (0, "last_card"), (0, "run")]


def test_no_other_card_would_have_scored():
    """The lesson says so of any that the learner taps."""
    others = []

    def note_others(game, card):
        pile = game.deal.pile
        others.extend((*pile, other) for other in playable(game.deal.held[0], pile) if other != card)

    played(note_others)
    assert others
    assert [pile for pile in others if score_play(pile)] == []


def test_what_is_said_of_the_throws_and_the_lead_is_true():
    to_mine, to_theirs = (cards(deal["hands"][0])[4:] for deal in DEALS)
    assert [item.kind for item in score_ranks(to_mine)] == ["pair"]
    assert not score_ranks(to_theirs)
    lead = cards(DEALS[1]["play"])[0]
    assert all(count_of((lead, f"{rank}S")) < 15 for rank in RANKS)
