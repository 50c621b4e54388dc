"""Clocks: the cases one by one, and then properties of whole games under every mix of house rules."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import settings as tries
from hypothesis import strategies as st

from fifteentwo.rules import judge, moves
from fifteentwo.rules.house import LONGEST_CLOCK, check_rules
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.record import WrongRecord, check_record, make_record
from tests.support.games import (
    at_the_play,
    every_mix_of_rules,
    opened,
    play_on,
    random_game,
    seen_by,
    types_of,
)

DAY_S = 24 * 60 * 60
MOVES = ("discarded", "card_played", "counted")
WITHOUT_A_CLOCK = [rules for rules in every_mix_of_rules() if "clock" not in rules]


def at_turn(action, seed=0, clock=30, **rules):
    return random_game(seed, until=lambda game: game.turn.action == action, clock=clock, **rules)


def record_of(sitting):
    return json.loads(json.dumps(make_record(sitting.events)))


def first(record, kind):
    return next(event for event in record["events"] if event["type"] == kind)


@pytest.mark.parametrize("clock", [0, -1, LONGEST_CLOCK + 1, True, 30.0, 0.5, "30", None, [30]])
def test_a_clock_is_a_whole_number_of_seconds_up_to_a_week(clock):
    with pytest.raises(ValueError, match="a whole number from 1 to 604800"):
        check_rules({"clock": clock})


def test_a_game_with_no_clock_has_no_due():
    assert not any("due" in event for event in random_game(0).log)


def test_a_missed_shuffle_closes_the_table_with_no_result():
    sitting = opened(clock=30, best_of=3)
    sitting.move(0, moves.Shuffle(sitting.game.turn.seq, "a"))
    assert judge.pass_deadline(sitting.game, sitting.game.due - 1).events == []
    [closed] = sitting.time_out()
    assert (closed["type"], closed["reason"]) == ("table_closed", "aborted")
    assert (sitting.game.awaits_next_game, judge.deadline(sitting.game)) == (False, None)
    assert check_record(record_of(sitting)).result is None


def test_a_free_seat_still_has_a_week():
    waiting = opened(names=("Ada", None), clock=30)
    assert judge.deadline(waiting.game) == waiting.game.at + judge.EXPIRES_AFTER_MS


def test_a_missed_next_deal_is_no_fault():
    sitting = at_turn("continue")
    assert types_of(sitting.time_out()) == ["continued", "continued", "dealt", "turn"]
    assert sitting.game.time_outs == (0, 0)


def test_two_who_are_silent_for_the_third_time_give_one_loser_from_the_dealers_left():
    sitting = opened(clock=30)
    for number in (1, 2, 3):
        play_on(sitting, Random(0), until=lambda game, number=number: game.deal.number == number)
        pone, dealer = sitting.game.deal.pone, sitting.game.deal.dealer
        acts = [(event["type"], event["seat"]) for event in sitting.time_out() if "seat" in event]
        if number < 3:
            assert acts[:4] == [
                (kind, seat) for seat in (pone, dealer) for kind in ("timed_out", "discarded")
            ]
    assert acts == [("timed_out", pone), ("game_won", dealer)]
    assert (sitting.log[-1]["reason"], sitting.log[-1]["skunk"]) == ("timed_out", 0)


def test_a_move_made_for_a_seat_can_win_the_game():
    sitting = at_the_play("5H 2H 3H 4H", "TD 9D 8D 7D", scores=(0, 119), clock=30)
    sitting.lay("5H")
    events = sitting.time_out()
    assert types_of(events) == ["timed_out", "card_played", "pegs_moved", "game_won"]
    assert (events[-1]["seat"], events[-1]["reason"]) == (1, "reached_121")


def test_a_computer_is_never_timed_out():
    sitting = at_turn("discard", players=("human", "classic"))
    assert [(event["type"], event["seat"]) for event in sitting.time_out()] == [
        ("timed_out", 0),
        ("discarded", 0),
    ]
    assert sitting.time_out() == []


def test_there_is_no_claim():
    game = at_turn("play").game
    with pytest.raises(Refusal, match="has a clock") as refusal:
        judge.claim(game, 1 - game.awaited[0], now=game.due + 10**9, claim_after_ms=0)
    assert refusal.value.code == "illegal_move"


def test_a_slow_table_lays_last_cards_and_deals_again_with_no_turn():
    sitting = at_the_play("AH 2H 3H KH", "AD 2D 4D QD", clock=DAY_S)
    events = sitting.lay("AH 2D 2H 4D 3H AD")
    assert [event["card"] for event in events if event["type"] == "card_played"] == ["AD", "KH", "QD"]
    assert types_of(events).count("hand_shown") == 3
    assert [event["action"] for event in events if event["type"] == "turn"] == ["discard"]


@pytest.fixture(scope="module")
def lost_on_time():
    return random_game(3, lateness=0.2, clock=30, counting="manual")


def test_verify_takes_any_legal_card_for_a_time_out():
    sitting = at_turn("play")
    game = sitting.game
    move = moves.Play(game.turn.seq, game.turn.playable[-1])
    sitting.take(judge.time_out(game, game.awaited[0], move, now=game.due))
    sitting.move(0, moves.Resign())
    assert check_record(record_of(sitting)).time_outs[game.awaited[0]] == 1


def test_verify_refuses_a_count_made_for_a_seat_that_is_not_true():
    sitting = at_turn("count", counting="manual")
    game = sitting.game
    sitting.take(judge.time_out(game, game.awaited[0], moves.Count(game.turn.seq, 19), now=game.due))
    sitting.move(0, moves.Resign())
    with pytest.raises(WrongRecord, match=r"\(counted\): points is 19"):
        check_record(record_of(sitting))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda record: (turn := first(record, "turn")).update(due=turn["at"] + 29_999), "should be from"),
        (lambda record: (turn := first(record, "turn")).update(due=turn["at"] + 50_001), "should be from"),
        (lambda record: first(record, "turn").pop("due"), "due is null"),
        (lambda record: (late := first(record, "timed_out")).update(at=late["at"] - 1), "before the turn"),
        (lambda record: (late := first(record, "timed_out")).update(seat=1 - late["seat"]), "seat is"),
        (lambda record: record["events"][0].update(rules={"counting": "manual"}), "nothing calls for it"),
        (lambda record: first(record, "shuffled").update(type="timed_out"), "nobody times out"),
        (lambda record: record["events"][-1].update(reason="resigned"), "reason is"),
    ],
)
def test_verify_finds_a_wrong_time(lost_on_time, spoil, complaint):
    record = record_of(lost_on_time)
    assert check_record(record).result.reason == "timed_out"
    spoil(record)
    with pytest.raises(WrongRecord, match=complaint):
        check_record(record)


def test_verify_refuses_a_table_aborted_early():
    sitting = opened(clock=30)
    sitting.time_out()
    (record := record_of(sitting))["events"][-1]["at"] -= 1
    with pytest.raises(WrongRecord, match="before the turn was due"):
        check_record(record)


@pytest.mark.parametrize("rules", WITHOUT_A_CLOCK, ids=str)
@tries(max_examples=4)
@given(
    seed=st.integers(0, 10**6),
    clock=st.sampled_from([1, 19, 30, 3599, 3600, LONGEST_CLOCK]),
    lateness=st.sampled_from([0.01, 0.05, 0.3, 1]),
)
def test_properties_of_a_game_on_the_clock(rules, seed, clock, lateness):
    sitting = random_game(seed, lateness=lateness, clock=clock, **rules)
    record = record_of(sitting)
    assert (record["version"], check_record(record).result.seat) == (2, sitting.game.result.seat)
    assert judge.deadline(sitting.game) is None
    check_dues(sitting.log, clock)
    check_time_outs(sitting.log)
    check_turns(sitting.log, sitting.game.variant, is_slow=clock >= 3600)


def check_dues(log, clock):
    turns = [event for event in log if event["type"] == "turn"]
    for turn in turns:
        assert 0 <= turn["due"] - turn["at"] - 1000 * clock <= 1000 * min(clock, 20)
    for seat in (0, 1, None):
        assert [seen["due"] for seen in seen_by(seat, turns)] == [turn["due"] for turn in turns]


def check_time_outs(log):
    missed, turn = [0 for _ in log[0]["players"]], None
    for index, (event, after) in enumerate(pairwise(log)):
        if event["type"] == "turn":
            turn = event
        elif event["type"] == "timed_out":
            seat = event["seat"]
            missed[seat] += 1
            assert event["at"] >= turn["due"]
            assert seat in turn["seats"]
            if missed[seat] == 3 and (len(missed) == 2 or min(missed) == 3):
                assert after is log[-1]
                assert (after["seat"] != seat, after["reason"]) == (True, "timed_out")
            elif missed[seat] == 3:
                assert (after["type"], after["seat"], after["reason"]) == ("replaced", seat, "timed_out")
            else:
                assert (after["type"] in MOVES, after["seat"]) == (True, seat)
            if after["type"] == "counted":
                assert after["points"] == log[index + 2]["points"]
    assert (log[-1]["reason"] == "timed_out") == (missed.count(3) == (1 if len(missed) == 2 else len(missed)))


def check_turns(log, variant, is_slow):
    """Every card has its turn, but for a seat's last at a slow table."""
    held, is_asked = [], False
    for event in log:
        match event:
            case {"type": "dealt"}:
                held = [variant.dealt - variant.thrown] * variant.seats
            case {"type": "turn", "action": action}:
                assert not (is_slow and action == "continue")
                is_asked = action == "play"
            case {"type": "card_played", "seat": seat}:
                assert is_asked == (not is_slow or held[seat] > 1)
                held[seat], is_asked = held[seat] - 1, False
