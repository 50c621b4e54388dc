"""Leaving a table of three or four."""

import json
from random import Random

import pytest

from fifteentwo.rules import judge, moves
from fifteentwo.rules.clock import awaited_people
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.record import WrongRecord, check_record, make_record
from tests.support.games import (
    dealt_to,
    every_mix_of_rules,
    opened,
    play_on,
    random_game,
    three_at_the_show,
    types_of,
)

THREE, PARTNERS = {"variant": "three_handed"}, {"variant": "partners"}
OF_THREE_OR_FOUR = [mix for mix in every_mix_of_rules() if mix.get("variant") in ("three_handed", "partners")]


def at_turn(action, **rules):
    return random_game(0, until=lambda game: game.turn.action == action, **rules)


def claim(sitting, seat):
    return sitting.take(judge.claim(sitting.game, seat, sitting.game.at + 1, claim_after_ms=0))


def brief(events):
    return [(event["type"], event.get("seat")) for event in events]


def record_of(sitting):
    return json.loads(json.dumps(make_record(sitting.events)))


def test_whoever_resigns_is_replaced_and_the_turn_stays_open():
    sitting = at_turn("discard", best_of=3, **PARTNERS)
    [replaced] = sitting.move(2, moves.Resign())
    assert {
        "type": "replaced",
        "seat": 2,
        "player": "classic",
        "reason": "resigned",
    }.items() < replaced.items()
    assert (sitting.game.awaited, sitting.game.humans) == ((0, 1, 2, 3), (0, 1, 3))
    play_on(sitting, Random(0))
    assert not sitting.game.awaits_next_game
    with pytest.raises(Refusal, match="no rematch"):
        judge.offer_rematch(sitting.game, 0, "next", now=0)


def test_a_claim_is_against_each_awaited_person_from_the_dealers_left():
    sitting = at_turn("continue", **PARTNERS)
    dealer = sitting.game.deal.dealer
    pone, partner, third = ((dealer + step) % 4 for step in (1, 2, 3))
    sitting.move(third, moves.Continue(sitting.game.turn.seq))
    with pytest.raises(Refusal, match="only while waiting"):
        claim(sitting, pone)
    late = (pone, partner, dealer)
    assert brief(claim(sitting, third)) == [
        *(("replaced", seat) for seat in late),
        *(("continued", seat) for seat in late),
        ("dealt", None),
        ("turn", None),
    ]


def test_nobody_claims_against_the_computer_or_after_leaving():
    sitting = dealt_to("5C", "KD", "9H", dealer=2, **THREE)
    sitting.move(0, moves.Resign())
    with pytest.raises(Refusal, match="only while waiting"):
        claim(sitting, 1)
    sitting.lay("5C")
    with pytest.raises(Refusal) as refused:
        claim(sitting, 0)
    assert refused.value.code == "not_seated"


def test_the_computer_counts_truly_for_a_leaver_and_may_win_by_it():
    sitting = three_at_the_show("manual", scores=(0, 0, 119))
    events = claim(sitting, 0)
    assert types_of(events) == ["replaced", "counted", "hand_shown", "pegs_moved", "game_won"]
    assert (events[1]["points"], events[-1]["seat"], events[-1]["reason"]) == (2, 2, "reached_121")


@pytest.mark.parametrize(("scores", "winner"), [((9, 50, 8), 0), ((8, 50, 9), 2), ((9, 50, 9), 2)])
def test_the_last_person_loses_to_the_best_placed_opponent(scores, winner):
    sitting = dealt_to("5C", "KD", "9H", dealer=2, scores=scores, **THREE)
    sitting.move(0, moves.Resign())
    sitting.move(2, moves.Resign())
    [won] = sitting.move(1, moves.Resign())
    assert (won["type"], won["seat"], won["reason"], won["skunk"]) == ("game_won", winner, "resigned", 0)


def test_the_last_persons_partner_does_not_win():
    players = ("human", "easy", "easy", "easy")
    sitting = dealt_to("5C", "KD", "9H", "8S", dealer=3, scores=(50, 9, 50, 9), players=players, **PARTNERS)
    assert brief(sitting.move(0, moves.Resign())) == [("game_won", 1)]
    assert (
        types_of(sitting.take(judge.offer_rematch(sitting.game, 0, "next", now=0)))[-1] == "rematch_started"
    )


def test_leaving_before_the_deal_closes_the_table():
    resigning, claiming = opened(**THREE), opened(**THREE)
    claiming.move(0, moves.Shuffle(claiming.game.turn.seq, "a"))
    for sitting, events in ((resigning, resigning.move(1, moves.Resign())), (claiming, claim(claiming, 0))):
        assert [(event["type"], event["reason"]) for event in events] == [("table_closed", "cancelled")]
        assert check_record(record_of(sitting)).status == "closed"


def test_when_all_are_silent_for_the_third_time_the_last_of_them_ends_the_game():
    sitting = at_turn("discard", clock=30, **THREE)
    for _ in range(2):
        sitting.time_out()
        play_on(sitting, Random(0), until=lambda game: game.turn.action == "discard")
    pone, second, dealer = awaited_people(sitting.game)
    *events, won = sitting.time_out()
    assert brief(events) == [
        *((kind, seat) for seat in (pone, second) for kind in ("timed_out", "replaced")),
        ("timed_out", dealer),
    ]
    assert (won["reason"], won["seat"] in (pone, second)) == ("timed_out", True)
    assert check_record(record_of(sitting)).departures[1].seat == second


@pytest.mark.parametrize("seed", range(len(OF_THREE_OR_FOUR)))
def test_a_game_that_people_leave_at_any_moment_ends_and_verifies(seed):
    sitting, random = at_turn("discard", **OF_THREE_OR_FOUR[seed]), Random(seed)
    while not sitting.game.is_over:
        stop = sitting.game.seq + random.randrange(150)
        game = play_on(sitting, random, until=lambda game, stop=stop: game.is_over or game.seq >= stop).game
        seat = random.choice(game.humans)
        if awaited_people(game) and seat not in game.awaited and not game.rules.clock:
            claim(sitting, seat)
        elif not game.is_over:
            sitting.move(seat, moves.Resign())
    assert check_record(record_of(sitting)).departures
    gone = set()
    for event in sitting.log:
        if event["type"] == "replaced":
            gone.add(event["seat"])
        elif event["type"] == "turn" and event["action"] in ("count", "continue"):
            assert not gone & set(event["seats"])


@pytest.mark.parametrize("forged", [{"player": "easy"}, {"reason": "timed_out"}, {"seat": 7}])
def test_verify_finds_a_forged_departure(forged):
    sitting = at_turn("play", **THREE)
    [replaced] = sitting.move(1, moves.Resign())
    record = record_of(play_on(sitting, Random(0)))
    record["events"][replaced["seq"] - 1].update(forged)
    with pytest.raises(WrongRecord, match=f"event {replaced['seq']} "):
        check_record(record)
