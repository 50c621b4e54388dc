"""Three-handed, partners and five-card, rule by rule."""

import json

import pytest

from fifteentwo.rules import judge, moves
from fifteentwo.rules.cards import DECK
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.record import WrongRecord, check_record, make_record
from fifteentwo.rules.scoring import score_show
from fifteentwo.rules.shuffle import cards_from, deciding_cuts
from fifteentwo.rules.variant import VARIANTS
from tests.support.games import cards, dealt_to, opened, random_game, three_at_the_show, types_of

THREE, PARTNERS, FIVE = ({"variant": name} for name in VARIANTS)


def told(events):
    """Each event in a few words."""
    lines = []
    for event in events:
        match event:
            case {"type": "turn", "action": action, "seats": seats}:
                lines.append(f"{action} {' '.join(map(str, seats))}")
            case {"type": "pegs_moved", "seat": seat, "items": items, "source": "play"}:
                lines.append(f"{seat} pegs {' '.join(item['kind'] for item in items)}")
            case {"type": "go", "seat": seat}:
                lines.append(f"{seat} says go")
            case {"type": "count_reset" | "hand_shown"}:
                lines.append(event["type"])
    return lines


def test_a_go_does_not_stop_a_later_seat_and_is_said_once():
    sitting = dealt_to("KC 4C AC 9C", "QC 9D", "2H AH 8H", dealer=2, **THREE)
    sitting.lay("KC QC 2H")
    assert told(sitting.lay("4C")) == ["1 says go", "play 2"]
    assert told(sitting.lay("AH")) == ["play 0"]
    goes_and_point = ["0 pegs pair", "2 says go", "0 pegs go", "count_reset", "play 1"]
    assert told(sitting.lay("AC")) == goes_and_point


def test_only_the_partner_can_follow_and_takes_the_point_for_the_side():
    sitting = dealt_to("KC 5C 9C", "7D 9D", "2H AH 8H", "3S 9S", dealer=3, scores=(7, 0, 7, 0), **PARTNERS)
    sitting.lay("KC 7D 2H 3S")
    assert told(sitting.lay("5C")) == ["1 says go", "play 2"]
    events = sitting.lay("AH")
    assert told(events) == ["3 says go", "0 says go", "2 pegs go", "count_reset", "play 3"]
    assert [(event["from"], event["to"]) for event in events if "to" in event] == [(7, 8)]
    assert sitting.game.scores == (8, 0, 8, 0)


def test_the_turn_may_come_back_to_the_seat_that_laid():
    sitting = dealt_to("KC 5C AC", "QC 9D", "4H 8H", dealer=2, **THREE)
    assert told(sitting.lay("KC QC 4H 5C")) == ["1 says go", "2 says go", "play 0"]


@pytest.mark.parametrize(("last", "point"), [("9H", "go"), ("TH", "thirty_one")])
def test_the_next_seat_that_has_cards_leads(last, point):
    sitting = dealt_to("KC", "AD 9D", f"8S {last}", "QS 7S", dealer=2, **PARTNERS)
    sitting.lay("QS KC AD")
    assert told(sitting.lay(last))[-3:] == [f"2 pegs {point}", "count_reset", "play 3"]

    sitting = dealt_to("KC", "AD 9D", f"8S {last}", "QS", dealer=2, **PARTNERS)
    assert told(sitting.lay(f"QS KC AD {last}"))[-3:] == [f"2 pegs {point}", "count_reset", "play 1"]


@pytest.mark.parametrize(("losers", "skunk"), [((95, 80), 0), ((60, 90), 1), ((60, 12), 2)])
def test_the_skunk_goes_by_the_best_losing_score(losers, skunk):
    sitting = dealt_to("5C", "KD", "9H", dealer=2, scores=(losers[0], 119, losers[1]), **THREE)
    won = sitting.lay("5C KD")[-1]
    assert (won["type"], won["seat"], won["skunk"]) == ("game_won", 1, skunk)


def test_a_partner_is_not_a_loser_when_the_skunk_is_judged():
    sitting = dealt_to("5C", "KD", "9H", "8S", dealer=3, scores=(90, 119, 90, 119), best_of=3, **PARTNERS)
    won = sitting.lay("5C KD")[-1]
    assert (won["seat"], won["scores"], won["skunk"]) == (1, (90, 121, 90, 121), 1)
    match = judge.next_match(sitting.game)
    assert (match.wins, match.first_dealer) == ((0, 1, 0, 1), 2)


def test_muggins_goes_to_the_next_seat():
    sitting = three_at_the_show("muggins")
    taken = sitting.move(2, moves.Count(sitting.game.turn.seq, 0))[2]
    assert (taken["source"], taken["seat"], taken["points"]) == ("muggins", 0, 2)


def test_five_cards_first_pone_pegs_three_once_before_the_first_deal():
    log = random_game(0, **FIVE).log
    [head_start] = [event for event in log if event.get("source") == "three_for_last"]
    started, _, dealt = log[head_start["seq"] - 2 :][:3]
    assert (started["type"], dealt["type"]) == ("game_started", "dealt")
    assert (head_start["seat"], head_start["to"]) == (1 - started["dealer"], 3)
    assert head_start["items"] == ({"kind": "three_for_last", "points": 3, "cards": ()},)
    assert "count_reset" not in types_of(log)
    assert (log[-1]["reason"], max(log[-1]["scores"])) == ("reached_61", 61)


@pytest.mark.parametrize(
    ("pone", "dealer", "laid", "ending"),
    [
        ("KC 9C 8C", "QD 7D 6D", "KC QD 9C", ["1 says go", "0 pegs go"]),
        ("KC 9C 8C", "QD 2D 6D", "KC QD 9C 2D", ["1 pegs thirty_one"]),
        ("AC 4C 8C", "2D 7D 6D", "AC 2D 4C 7D 8C 6D", ["1 pegs run", "1 pegs last_card"]),
    ],
)
def test_five_card_has_one_count_and_shows_whole_hands(pone, dealer, laid, ending):
    events = dealt_to(pone, dealer, dealer=1, **FIVE).lay(laid)
    assert told(events) == [*ending, *["hand_shown"] * 3, "continue 0 1"]
    assert [len(event["cards"]) for event in events if event["type"] == "hand_shown"] == [3, 3, 4]


@pytest.mark.parametrize(("starter", "points"), [("KS", 3), ("KH", 4)])
def test_three_of_a_suit_are_a_flush(starter, points):
    [flush] = score_show(cards("2H 4H 8H"), starter, crib=False)
    assert (flush.kind, flush.points, len(flush.cards)) == ("flush", points, points)


@pytest.mark.parametrize(("losers_score", "skunk"), [(31, 0), (30, 1), (0, 1)])
def test_five_cards_skunk_line_is_30(losers_score, skunk):
    won = dealt_to("5C", "KD", dealer=1, scores=(losers_score, 59), **FIVE).lay("5C KD")[-1]
    assert won["skunk"] == skunk


def test_the_cut_is_repeated_only_while_the_lowest_rank_is_shared():
    assert deciding_cuts(cards("2H 9S 2C KD KS 3H 4C 5C 6C"), 3) == cards("KD KS 3H")


def test_the_deck_gives_the_hands_and_then_the_crib_and_the_starter():
    assert cards_from(DECK, VARIANTS["three_handed"]) == (
        (DECK[:5], DECK[5:10], DECK[10:15]),
        DECK[15:16],
        DECK[16],
    )
    assert cards_from(DECK, VARIANTS["partners"])[1:] == ((), DECK[20])
    assert cards_from(DECK, VARIANTS["five_card"]) == ((DECK[:5], DECK[5:10]), (), DECK[10])


def test_only_the_host_of_a_variant_gives_the_computer_a_seat_and_only_a_free_one():
    sitting = opened(names=("Ada", None, "Cy", None), **PARTNERS)
    for seat, given in ((2, 1), (0, 2), (0, 4), (0, -1)):
        with pytest.raises(Refusal):
            sitting.move(seat, moves.SeatComputer(given, "easy"))
    with pytest.raises(Refusal):
        opened(names=("Ada", None)).move(0, moves.SeatComputer(1, "easy"))
    assert types_of(sitting.move(0, moves.SeatComputer(3, "easy"))) == ["seated"]
    assert told(sitting.move(0, moves.SeatComputer(1, "classic"))) == ["shuffle 0 2"]
    assert sitting.game.players == ("human", "classic", "human", "easy")


def first(log, kind):
    return next(event for event in log if event["type"] == kind)


@pytest.mark.parametrize(
    ("rules", "forge", "problem"),
    [
        (
            THREE,
            lambda log: first(log, "dealt").update(to_crib=[first(log, "starter_cut")["card"]]),
            "to_crib",
        ),
        (THREE, lambda log: first(log, "dealt").pop("to_crib"), "to_crib"),
        (THREE, lambda log: log[0]["players"].append("human"), "3 entries"),
        (THREE, lambda log: log[0]["rules"].update(best_of=3), "cannot be used"),
        (PARTNERS, lambda log: first(log, "discarded")["cards"].append("KS"), "length of 1|twice"),
        (PARTNERS | {"best_of": 3}, lambda log: log[0].update(wins=[1, 0, 0, 0], first_dealer=1), "no match"),
        (PARTNERS | {"best_of": 3}, lambda log: log[0].update(wins=[1, 0, 1, 0], first_dealer=2), "no match"),
        (FIVE, lambda log: first(log, "pegs_moved").update(to=4), "to is 4"),
    ],
)
def test_verify_finds_a_forged_variant(rules, forge, problem):
    record = json.loads(json.dumps(make_record(random_game(1, **rules).events)))
    assert record["version"] == 2
    forge(record["events"])
    with pytest.raises(WrongRecord, match=problem):
        check_record(record)
