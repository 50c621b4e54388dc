import json
from random import Random

import pytest
from msgspec.structs import replace

from fifteentwo.rules import judge, moves
from fifteentwo.rules.record import WrongRecord, check_record, make_record
from tests.support.games import Sitting, at_the_play, play_on, random_game, secret_for, seen_by, types_of


def at_pones_count(counting, scores=(0, 0), players=("human", "human")):
    """Pone's hand is worth 14: three fives and a king."""
    sitting = at_the_play(pone="5S 5H 5C KS", dealer="QH QC 9D 6D", starter="4S", counting=counting)
    sitting.game = replace(sitting.game, players=players)
    events = sitting.lay("KS QH 5S 6D 5H QC 5C 9D")
    sitting.game = replace(sitting.game, scores=scores)
    return sitting, events


def count(sitting, points):
    events = sitting.move(sitting.game.awaited[0], moves.Count(sitting.game.turn.seq, points))
    return events, [(e["seat"], e["source"], e["points"]) for e in events if e["type"] == "pegs_moved"]


def test_a_hand_is_laid_with_nothing_to_give_its_worth_away():
    _, events = at_pones_count("manual")
    laid, turn = seen_by(0, events[-2:])
    assert "hand_shown" not in types_of(events)
    assert (laid["type"], set(laid) - {"seq", "at", "type"}) == ("hand_laid", {"seat", "crib", "cards"})
    assert (turn["action"], set(turn) - {"seq", "at", "type"}) == ("count", {"action", "seats"})


@pytest.mark.parametrize(
    ("counting", "claimed", "pegged"),
    [
        ("manual", 14, [(0, "hand", 14)]),
        ("manual", 20, [(0, "hand", 14)]),
        ("manual", 8, [(0, "hand", 8)]),
        ("manual", 0, []),
        ("muggins", 20, [(0, "hand", 14)]),
        ("muggins", 8, [(0, "hand", 8), (1, "muggins", 6)]),
        ("muggins", 0, [(1, "muggins", 14)]),
    ],
)
def test_a_seat_pegs_the_lesser_of_its_count_and_the_truth(counting, claimed, pegged):
    events, found = count(at_pones_count(counting)[0], claimed)
    assert types_of(events)[:2] == ["counted", "hand_shown"]
    assert found == pegged


def test_a_short_count_is_one_item():
    events, _ = count(at_pones_count("muggins")[0], 8)
    assert [[item["kind"] for item in event["items"]] for event in events[2:4]] == [["claimed"], ["muggins"]]


@pytest.mark.parametrize(("scores", "winner"), [((100, 118), 1), ((115, 118), 0)])
def test_muggins_can_win_unless_the_short_count_has_won_first(scores, winner):
    events, _ = count(at_pones_count("muggins", scores)[0], 8)
    assert (events[-1]["type"], events[-1]["seat"]) == ("game_won", winner)


def test_a_computer_is_not_asked_to_count():
    sitting, _ = at_pones_count("muggins", players=("human", "classic"))
    events, _ = count(sitting, 14)
    assert (types_of(events).count("hand_shown"), events[-1]["action"]) == (3, "continue")


@pytest.mark.parametrize(("loser", "skunk"), [(31, 0), (30, 1), (0, 1)])
def test_a_game_to_61_has_one_skunk_line(loser, skunk):
    sitting = at_the_play(pone="KS 9D 8C 7C", dealer="QH 9S 8S 7S", scores=(60, loser), target=61)
    won = sitting.lay("KS QH 9D")[-1]
    assert (won["reason"], won["skunk"], won["scores"]) == ("reached_61", skunk, (61, loser))


def games_of_a_match(winners):
    sitting = random_game(0, until=lambda game: game.deal.number, best_of=3, target=61)
    for number, winner in enumerate(winners, start=1):
        sitting.move(1 - winner, moves.Resign())
        game, match = sitting.game, judge.next_match(sitting.game)
        step = judge.open_table(secret_for(number), game.players, game.names, 1, game.rules, "earlier", match)
        sitting = play_on(Sitting(step.game, step.events), Random(0), until=lambda game: game.deal.number)
        yield sitting


def test_in_a_match_the_loser_deals_and_a_new_match_follows_the_decider():
    seen = []
    for sitting in games_of_a_match(winners=[1, 0, 0]):
        opened, started = sitting.log[0], next(e for e in sitting.log if e["type"] == "game_started")
        assert opened["rules"] == {"best_of": 3, "target": 61}
        seen.append((opened["wins"], "cut" if started["cuts"] else started["dealer"]))
    assert seen == [((0, 1), 0), ((1, 1), 1), ((0, 0), "cut")]


@pytest.mark.parametrize(
    "forgery", [{"wins": [0, 2]}, {"wins": [1]}, {"first_dealer": 1}, {"rules": {}}, {"rules": {"target": 5}}]
)
def test_a_match_game_verifies_unless_its_opening_is_forged(forgery):
    sitting = play_on(next(games_of_a_match(winners=[1])), Random(0))
    record = json.loads(json.dumps(make_record(sitting.events)))
    assert check_record(record).match.wins == (0, 1)
    record["events"][0] |= forgery
    with pytest.raises(WrongRecord, match="event 1 "):
        check_record(record)
