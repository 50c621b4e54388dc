"""The hands of the counting practice, and their marks."""

from itertools import combinations
from random import Random
from statistics import mean
from typing import get_args

import pytest

from fifteentwo.practice.counting import TOP_LEVEL, Hand, Kind, deal, kinds_in
from fifteentwo.practice.marking import Named, mark
from fifteentwo.web.limits import PRACTICE
from tests.support.games import cards
from tests.support.servers import serving

LEVELS = range(1, TOP_LEVEL + 1)


def hand_of(text):
    """The starter is last, and a crib says so first."""
    *four, starter = cards(text.removeprefix("crib "))
    return Hand(tuple(four), starter, text.startswith("crib"))


def hands(level, kind, count=30):
    return [deal(level, kind, Random(seed)) for seed in range(count)]


@pytest.mark.parametrize("kind", get_args(Kind))
def test_any_kind_can_be_brought_back_at_any_level(kind):
    assert all(kind in kinds_in(hand) for level in LEVELS for hand in hands(level, kind, 3))


def test_the_same_dice_give_the_same_hand():
    assert hands(4, "double_run") == hands(4, "double_run")
    assert len(set(hands(4, "double_run"))) == 30


def test_hands_begin_with_one_score_and_grow():
    for kind in ("fifteen", "pair"):
        assert all(kinds_in(hand) == [kind] for hand in hands(1, kind))
    sizes = [mean(len(hand.items()) for hand in hands(level, "pair")) for level in (1, 2, 3, 4, 6)]
    assert sizes == sorted(sizes)
    assert sizes[-1] > 5


def test_cribs_come_late():
    assert [any(hand.is_crib for hand in hands(level, "run")) for level in (2, 4, 5)] == [False, False, True]


@pytest.mark.parametrize(
    ("hand", "kinds"),
    [
        ("7C 8H 8S 9D KH", "fifteen fifteen pair double_run double_run"),
        ("2C 2H 2S 9D 8H", "long_fifteen triple triple triple"),
        ("2C 2H 4S 4D KH", "pair pair"),
        ("2H 4H 8H JH KH", "flush nobs"),
        ("crib 2H 4H 8H QH KS", "nineteen false_flush"),
        ("2H 4H 8H QS KH", "nineteen false_flush"),
        ("AH 2C 3H QS KD", "long_fifteen long_fifteen run"),
        ("AH 3C 7H QS KD", "nineteen false_run"),
    ],
)
def test_what_there_is_to_notice(hand, kinds):
    assert kinds_in(hand_of(hand)) == kinds.split()


@pytest.mark.parametrize(
    ("hand", "named", "reason"),
    [
        ("7C 8H 8S 9D KH", "fifteen 7C 9D", "not_fifteen"),
        ("7C 8H TS 9D KH", "pair TS KH", "ranks_differ"),
        ("7C 8H 8S 9D KH", "run 7C 8H 8S 9D", "rank_twice"),
        ("TH KD KH KS 2D", "run TH KD KH", "too_few_ranks"),
        ("7C 8H 8S TD KH", "run 7C 8H 8S TD", "gap"),
        ("7C 8H TS 9D KH", "run 7C 8H 9D", "in_longer_run"),
        ("7C 8H TS 9D KH", "run 7C 8H TS", "gap"),
        ("AC 2H QS 9D KH", "run AC QS KH", "ace_is_low"),
        ("AC 2H QS 9D KH", "run AC 2H KH", "ace_is_low"),
        ("2H 4H 8H QD KH", "flush 2H 4H 8H QD", "suits_differ"),
        ("2H 4H 8H QD KH", "flush 2H 4H 8H KH", "starter_flush"),
        ("crib 2H 4H 8H QH KS", "flush 2H 4H 8H QH", "crib_flush"),
        ("2H 4H 8H QH KH", "flush 2H 4H 8H QH", "in_longer_flush"),
        ("2H 4H JC QH JH", "nobs QH", "not_a_jack"),
        ("2H 4H JC QH JH", "nobs JH", "jack_is_starter"),
        ("2H 4H JC QH JH", "nobs JC", "other_suit"),
    ],
)
def test_why_it_does_not_score(hand, named, reason):
    kind, *named_cards = named.split()
    (fault,) = mark(hand_of(hand), [Named(kind, tuple(named_cards))]).faults
    assert fault.reason == reason


def test_all_but_the_items_have_a_fault():
    for hand in hands(TOP_LEVEL, "double_run", 5) + hands(5, "flush", 5) + hands(3, "nobs", 5):
        sets = [chosen for size in range(1, 6) for chosen in combinations(hand.five, size)]
        named = [Named(kind, each) for kind in ("fifteen", "pair", "run", "flush", "nobs") for each in sets]
        faults = mark(hand, named).faults
        right = {(each.kind, each.cards) for each, fault in zip(named, faults, strict=True) if not fault}
        assert right == {(item.kind, item.cards) for item in hand.items()}


async def test_a_hand_comes_without_its_answer_and_is_then_marked(site):
    hand = (await site.http.post("/api/counting/hand", json={"level": 1, "kind": "pair"})).json()
    assert hand.keys() == {"cards", "starter", "is_crib"}
    named = [{"kind": "fifteen", "cards": hand["cards"][:2]}]
    marks = (await site.http.post("/api/counting/marks", json={"hand": hand, "named": named})).json()
    assert [(item["practise"], item["points"]) for item in marks["items"]] == [("pair", 2)]
    (fault,) = marks["faults"]
    assert sum(fault["values"]) == fault["total"] != 15


async def test_bad_requests_are_refused(site):
    hand = {"cards": ["2H", "4H", "8H", "QH"], "starter": "KS", "is_crib": False}
    for route, body in [
        ("hand", {"level": TOP_LEVEL + 1, "kind": "pair"}),
        ("hand", {"level": 1, "kind": "heels"}),
        ("marks", {"hand": {**hand, "starter": "2H"}}),
        ("marks", {"hand": {**hand, "cards": ["2H", "2H", "4H", "8H", "QH"]}}),
        ("marks", {"hand": hand, "named": [{"kind": "pair", "cards": ["2H", "2H"]}]}),
        ("marks", {"hand": hand, "named": [{"kind": "pair", "cards": ["2H", "2S"]}]}),
        ("marks", {"hand": hand, "named": [{"kind": "run", "cards": []}]}),
    ]:
        assert (await site.http.post(f"/api/counting/{route}", json=body)).status_code == 400, body


async def test_too_many_hands_are_refused(database_url):
    async with serving(database_url, rate_limits=True) as site:
        for _ in range(PRACTICE.burst + 1):
            response = await site.http.post("/api/counting/hand", json={"level": 1, "kind": "nineteen"})
        assert response.status_code == 429
