"""The positions that a date gives."""

from datetime import date, timedelta
from functools import cache
from itertools import count

import pytest

from fifteentwo.practice.puzzles import CLEAR_MARGIN, plan_for, try_deal
from fifteentwo.rules.cards import count_of, without
from fifteentwo.rules.scoring import score_play, score_ranks, total

DAYS = [date(2026, 12, 29) + timedelta(days) for days in range(4)]


@cache
def puzzles_of(day):
    return [next(filter(None, (try_deal(wanted, tries) for tries in count()))) for wanted in plan_for(day)]


def points_in_sight(position, move):
    if position.starter:
        return total(score_play(position.pile + move))
    kept = without(position.hand, move)
    return total(score_ranks(kept)) + 4 * (len({suit for _, suit in kept}) == 1)


def test_a_date_gives_the_same_positions_on_every_machine():
    seen = [(" ".join(each.position.hand), each.position.scores) for each in puzzles_of(date(2026, 12, 31))]
    assert seen == [
        ("2S 5D 6D 7C 9C KH", (61, 69)),
        ("AC 4H TC", (60, 61)),
        ("AD 3D 3S 5D 5H 9D", (67, 75)),
        ("AD 4C JS KC", (95, 94)),
        ("AS 4S 6D 6S TC KC", (93, 95)),
    ]


def test_no_two_days_share_a_position():
    assert len({each.position.hand for day in DAYS for each in puzzles_of(day)}) == 5 * len(DAYS)


@pytest.mark.parametrize("day", DAYS)
def test_a_day_has_three_discards_and_two_plays_that_could_happen(day):
    positions = [puzzle.position for puzzle in puzzles_of(day)]
    assert [len(position.hand) == 6 for position in positions] == [True, False, True, False, True]
    for position in positions[1::2]:
        mine = [laid.card for laid in position.laid if laid.is_mine]
        cards = [*position.hand, *position.thrown, position.starter, *position.pile]
        assert len(set(cards)) == len(cards)
        assert (len(position.hand) + len(mine), len(position.thrown)) == (4, 2)
        assert position.laid[0].is_mine != position.is_dealer
        assert not position.laid[-1].is_mine
        assert all(count_of([*position.pile, card]) <= 31 for card in position.playable)


@pytest.mark.parametrize("day", DAYS)
def test_every_wrong_move_is_worse_by_a_clear_margin(day):
    for puzzle in puzzles_of(day):
        wrong = [option.chance for option in puzzle.options if option.cards not in puzzle.best]
        assert puzzle.options[0].cards in puzzle.best
        assert puzzle.options[0].chance - max(wrong) >= CLEAR_MARGIN > 0.019
        assert len({tuple(card[0] for card in cards) for cards in puzzle.best}) == 1


@pytest.mark.parametrize("day", DAYS)
def test_each_day_has_a_position_where_the_most_points_in_sight_are_wrong(day):
    def is_trap(puzzle):
        points = {option.cards: points_in_sight(puzzle.position, option.cards) for option in puzzle.options}
        return max(points[cards] for cards in puzzle.best) < max(points.values())

    assert any(map(is_trap, puzzles_of(day)))


def test_the_traps_are_not_always_in_the_same_place():
    plans = [plan_for(date(2026, 1, 1) + timedelta(days)) for days in range(60)]
    for number in range(5):
        assert {plan[number].kind for plan in plans} == {"plain", "subtle", "trap"}
