import pytest

from fifteentwo.coach.advice import advise, holding
from fifteentwo.coach.deals import deals_in
from fifteentwo.coach.options import Reply, Score
from fifteentwo.computer.arena import contestant, play_game
from fifteentwo.rules.cards import DECK, without
from fifteentwo.rules.scoring import playable, score_play, score_show, total
from tests.coach.positions import dealt, reviewed
from tests.support.games import cards


def kinds(option):
    return [fact.kind for fact in option.facts or ()]


def advice_after(sitting, laid, next_card):
    sitting.lay(f"{laid} {next_card}")
    [deal] = deals_in(sitting.events)
    *_, (_, knows) = deal.decisions()
    return {option.cards[0]: option for option in advise(knows)}


def check_against_the_rules(fact, knows):
    def hands(thrown):
        kept = without(knows.hand, thrown)
        return {cut: total(score_show(kept, cut, crib=False)) for cut in without(DECK, knows.hand)}

    def points(*laid):
        pile = (*knows.pile, *laid)
        assert playable(pile[-1:], pile[:-1])
        return total(score_play(pile))

    claimed = sum(score.points * score.times for score in fact.scores)
    match fact.kind:
        case "keeps":
            assert claimed == fact.points <= min(hands(fact.cards).values())
        case "breaks":
            assert fact.points < fact.other <= fact.points + claimed
        case "reaches":
            assert sum(each >= fact.points for each in hands(fact.cards).values()) == fact.number > fact.other
        case "starters":
            ours, theirs = hands(fact.cards), hands(fact.rival)
            assert min(ours[cut] - theirs[cut] for cut in ours if cut[0] in fact.ranks) == fact.points
        case "scores" | "wins":
            assert points(*fact.cards) == claimed
        case "replies":
            for ranks, scores in fact.replies:
                assert {points(*fact.cards, rank + "S") for rank in ranks} == {
                    sum(it.points for it in scores)
                }
        case "answer":
            assert {points(*fact.cards, rank + "S", *fact.next) for rank in fact.ranks} == {claimed}
        case "follows":
            assert points(*fact.cards, *fact.next) == claimed > 0
        case "go":
            assert fact.number < fact.other


def test_every_move_that_would_be_marked_has_a_fact_and_the_rules_bear_it_out():
    marked = 0
    for number in range(3):
        log = play_game((contestant("easy"), contestant("classic")), f"facts/{number}")
        for _, knows in (choice for deal in deals_in(log) for choice in deal.choices()):
            best, *others = advise(knows)
            errors = [
                it for it in others if best.chance - it.chance >= 0.0095 or best.worth - it.worth >= 0.45
            ]
            assert all({*kinds(option)} - {"standing"} for option in errors), knows
            marked += len(errors)
            for option in (best, *others[:3]):
                for fact in option.facts or ():
                    check_against_the_rules(fact, knows)
    assert marked > 500


def test_a_throw_is_explained_by_what_it_keeps_and_what_it_breaks():
    best, *others = advise(holding(cards("5H 5S 6C 7D JH KD"), is_dealer=True, scores=(0, 0)))
    assert best.cards == cards("JH KD")
    assert kinds(best) == ["keeps", "feeds"]
    assert best.facts[0].scores == (Score("run", 3, 2), Score("pair", 2))
    breaks = next(option for option in others if option.cards == cards("5H 5S")).facts[0]
    assert (breaks.kind, breaks.points, breaks.other) == ("breaks", 0, 8)


def test_a_throw_that_gives_an_average_crib_is_not_said_to_do_little_for_it():
    best, *_ = advise(holding(cards("3D 7D 7S 8H 8S JH"), is_dealer=False, scores=(0, 0)))
    assert (best.cards, kinds(best)) == (cards("3D JH"), ["keeps", "improves"])


def test_a_broken_hand_is_told_before_a_few_starters_that_would_finish_the_game():
    options = advise(holding(cards("AS 2D 2S 3C QS KH"), is_dealer=False, scores=(45, 36), target=61))
    assert kinds(next(each for each in options if each.cards == cards("3C QS"))) == ["breaks", "reaches"]


@pytest.mark.parametrize("is_dealer", [False, True])
@pytest.mark.parametrize("target", [61, 121])
def test_with_one_point_to_go_nothing_is_said_of_the_hand_or_the_crib(is_dealer, target):
    knows = holding(cards("5H 5S 6C 7D JH KD"), is_dealer=is_dealer, scores=(target - 1,) * 2, target=target)
    options = advise(knows)
    assert kinds(options[0])[:2] == ["standing", "for_the_play"]
    told = {kind for option in options for kind in kinds(option)}
    assert not told & {"keeps", "improves", "reaches", "breaks", "starters", "feeds", "gives", "starves"}


def test_leading_a_five_names_the_replies_and_counts_only_unseen_cards():
    options = advice_after(dealt("5C 4D KS 9H 2D KH", "7D 6S AC QH 8H 8S", "JC"), "", "5C")
    [replies] = [fact for fact in options["5C"].facts if fact.kind == "replies"]
    assert set(replies.replies) == {Reply("TJQK", (Score("fifteen", 2),)), Reply("5", (Score("pair", 2),))}
    assert replies.number == 16 - 3 + 3


def test_a_go_shows_that_no_reply_can_come():
    sitting = dealt("KC 3D 2S 4H 9D 9H", "QD JS TC QH 8H 8S", "7C")
    options = advice_after(sitting, "KC QD 2S", "3D")
    assert "replies" not in {kind for option in options.values() for kind in kinds(option)}


async def test_a_review_lists_every_option_and_explains_them_all_where_there_was_an_error():
    whole = await reviewed(play_game((contestant("easy"), contestant("classic")), "facts/0"))
    throws = [each for each in whole["decisions"] if len(each["chosen"]) == 2]
    assert {len(each["options"]) for each in throws} == {15}
    assert {"facts" in each["options"][-1] for each in throws if each["loss"] >= 0.01} == {True}
    assert {"facts" in each["options"][-1] for each in throws if not each["loss"] + each["points_lost"]} == {
        False
    }
