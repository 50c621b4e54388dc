"""Properties of whole games, played with seeded random moves."""

import json
import re
from collections import Counter
from itertools import chain
from random import Random

import pytest

from fifteentwo.rules import judge, moves
from fifteentwo.rules.cards import DECK
from fifteentwo.rules.game import Game, fold
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.record import check_record, make_record
from tests.support.games import every_mix_of_rules, random_game, seen_by, typed


@pytest.fixture(scope="module")
def sittings():
    """Standard games, and one under each combination of variant and house rules."""
    return [
        random_game(seed, lateness=0.02 if "clock" in rules else 0, **rules)
        for seed, rules in enumerate([{}] * 10 + every_mix_of_rules())
    ]


def test_every_allowed_mix_is_played(sittings):
    played = Counter(sitting.game.rules.variant for sitting in sittings[10:])
    assert played == {None: 72, "partners": 72, "five_card": 36, "three_handed": 18}
    assert any(sitting.game.departures for sitting in sittings)


def test_points_add_up(sittings):
    for sitting in sittings:
        players, rules = sitting.log[0]["players"], sitting.log[0]["rules"]
        target = 61 if rules.get("variant") == "five_card" else rules.get("target", 121)
        scores = [0] * (3 if len(players) == 3 else 2)  # by side
        for event in sitting.log:
            if event["type"] == "pegs_moved":
                side = event["seat"] % len(scores)
                assert event["from"] == scores[side]
                assert event["points"] == sum(item["points"] for item in event["items"]) > 0
                scores[side] = min(target, event["from"] + event["points"])
                assert event["to"] == scores[side]
        assert tuple(scores * (len(players) // len(scores))) == sitting.log[-1]["scores"]
        assert min(scores) < max(scores) == target or sitting.log[-1]["reason"] == "timed_out"


def test_every_card_of_a_deal_is_shown_once_and_in_order(sittings):
    for sitting in sittings:
        seats, dealt, shown = len(sitting.game.players), None, []
        for event in sitting.log:
            if event["type"] == "hand_shown":
                shown.append(event)
            elif event["type"] == "dealt":
                if dealt:
                    order = [(dealt["dealer"] + step) % seats for step in (*range(1, seats + 1), 0)]
                    assert [hand["seat"] for hand in shown] == order
                    assert (len(shown[-1]["cards"]), shown[-1]["crib"]) == (4, True)
                    given = chain(*dealt["hands"], dealt.get("to_crib", ()))
                    assert sorted(chain(*(hand["cards"] for hand in shown))) == sorted(given)
                    assert event["dealer"] == order[0]
                dealt, shown = event, []


def test_folding_the_stored_log_gives_the_same_game(sittings):
    for sitting in sittings:
        stored = json.loads(json.dumps(sitting.log))
        assert [event["seq"] for event in stored] == list(range(1, len(stored) + 1))
        assert fold(Game(sitting.game.secret), typed(stored)) == sitting.game


def test_every_record_passes_its_check(sittings):
    for sitting in sittings:
        assert check_record(json.loads(json.dumps(make_record(sitting.events)))).scores == sitting.game.scores


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_no_view_holds_a_hidden_card_or_the_secret(sittings, seat):
    """A seat may see its own hand and what is face up: not a partner's, nor the card dealt to the crib."""
    for sitting in sittings:
        if seat not in (*sitting.game.seats, None):
            continue
        may_see = set()
        for event, seen in zip(sitting.log[:-1], seen_by(seat, sitting.log), strict=False):
            match event:
                case {"type": "dealt", "hands": hands}:
                    may_see = set() if seat is None else set(hands[seat])
                case {"type": "starter_cut" | "card_played", "card": card}:
                    may_see.add(card)
                case {"type": "game_started", "cuts": shown} | {
                    "type": "hand_laid" | "hand_shown",
                    "cards": shown,
                }:
                    may_see.update(shown)
            text = json.dumps(seen)
            assert set(re.findall(r'"([A2-9TJQK][CDHS])"', text)) <= may_see, event
            assert sitting.game.secret not in text


def test_a_card_is_accepted_just_when_the_turn_offers_it():
    for seed in range(40):
        stop = Random(seed).randrange(20, 200)
        game = random_game(
            seed, until=lambda game, stop=stop: game.seq > stop and len(game.deal.pile) > 1
        ).game
        for seat in (0, 1):
            accepted = {card for card in DECK if is_legal(game, seat, moves.Play(game.turn.seq, card))}
            offered = game.turn.playable if game.turn.action == "play" and seat in game.awaited else ()
            assert accepted == set(offered)


def is_legal(game, seat, move):
    try:
        judge.make_move(game, seat, move, now=0)
    except Refusal:
        return False
    return True
