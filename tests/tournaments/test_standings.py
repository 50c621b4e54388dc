from itertools import count, pairwise
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from fifteentwo.rules.club import Result, forfeit, game_points
from fifteentwo.rules.house import HouseRules
from fifteentwo.rules.tournament import Entrant, Pairing, Tournament
from fifteentwo.tournaments import entries
from fifteentwo.tournaments.progress import advanced, seats_to_resign
from fifteentwo.tournaments.standings import best_hands, standings


def ranked(*cards, withdrawn=()):
    """Each card is an entrant's spreads. Returns the entrants' places in that list, with their ranks."""
    entrants = [Entrant(n, "", "", "left" if n in withdrawn else None) for n in range(len(cards))]
    pairings = [
        Pairing(1, (number, None), result=Result("played", (spread, -spread)))
        for number, card in enumerate(cards)
        for spread in card
    ]
    return [(row.entrant.number, row.rank) for row in standings(entrants, pairings)]


@pytest.mark.parametrize(("spread", "points"), [(-31, 0), (-1, 0), (1, 2), (30, 2), (31, 3), (121, 3)])
def test_game_points(spread, points):
    assert game_points(spread) == points


def test_with_13_points_and_6_wins_each_74_ranks_above_71():
    wins = [31, 10, 10, 10, 10, 10]
    assert ranked([*wins, -3, -3, -4], [*wins, -3, -3, -1]) == [(1, 1), (0, 2)]


def test_points_come_before_wins_and_wins_before_spread():
    assert ranked([1, 1, 1, 1], [31, 31, 31, -99]) == [(1, 1), (0, 2)]
    assert ranked([99, 99, -1], [1, 1, 1]) == [(1, 1), (0, 2)]


def test_level_entrants_share_a_rank_and_the_withdrawn_come_last():
    assert ranked([5], [40], [5], [-5], [5], withdrawn={1, 4}) == [(0, 1), (2, 1), (3, 3), (1, 4), (4, 5)]


def test_the_best_hands_leave_out_the_computer_and_hands_of_nothing():
    def game(number, entrants, *points):
        return Pairing(number, entrants, "t", Result("played", (1, -1), (), tuple((n, ()) for n in points)))

    pairings = [game(1, (1, None), 12, 29), game(2, (1, 2), 0, 12), game(3, (2, 1), 24, 8)]
    assert [hand[:3] for hand in best_hands(pairings)] == [(2, 3, 24), (1, 1, 12), (2, 2, 12), (1, 3, 8)]


def test_a_game_that_opened_no_table_does_not_break_a_run_of_misses():
    missed, entrants = forfeit("missed", (0,)), (Entrant(1, "key", "Ada"),)
    between = Pairing(2, (1, 2), result=forfeit("withdrawn", (1,)))
    pairings = (Pairing(1, (1, None), "a", missed), between, Pairing(3, (1, None), "b", missed))
    night = Tournament("id", "", "", 3, HouseRules(clock=60), 0, entrants=entrants, pairings=pairings)
    assert advanced(night, str, now=0).entrants[0].withdrawn == "absent"


def random_night(size, games, dice):
    """Yields the tournament after each follow-up. Games end in any order, and people miss them or leave."""
    entrants, ids = tuple(Entrant(n, f"key {n}", f"name {n}") for n in range(size)), map(str, count())
    night = Tournament("id", "organiser", "", games, HouseRules(clock=60), 0, entrants=entrants)
    night = entries.start(night, "organiser", dice, now=0)
    while night.status == "playing":
        if dice.random() < 0.2:
            night = entries.withdraw(night, "organiser", dice.randrange(size), now=0)
        resigning, pairings = dict(seats_to_resign(night)), []
        for pairing in night.pairings:
            if pairing.table in resigning:
                pairing = replace(pairing, result=forfeit("resigned", (resigning[pairing.table],)))
            elif pairing.table and not pairing.result and dice.random() < 0.7:
                spread = dice.choice([-1, 1]) * dice.randint(1, 60)
                missed = forfeit("missed", (0,) if None in pairing.entrants else dice.choice([(0,), (0, 1)]))
                result = missed if dice.random() < 0.1 else Result("played", (spread, -spread))
                pairing = replace(pairing, result=result)
            pairings.append(pairing)
        night = advanced(replace(night, pairings=tuple(pairings)), lambda: next(ids), now=0)
        yield night


def check_tables(night):
    """A game is open exactly when it is the next of both its people, and the withdrawn have none to come."""
    next_games = {}
    for pairing in night.pairings:
        if not pairing.result:
            people = [number for number in pairing.entrants if number is not None]
            is_next = [next_games.setdefault(number, pairing) is pairing for number in people]
            assert bool(pairing.table) == all(is_next)
    assert not [each for each in night.entrants if each.withdrawn and each.number in next_games]


@settings(max_examples=40)
@given(size=st.integers(2, 128), games=st.integers(1, 15), seed=st.integers())
@example(size=2, games=1, seed=0)
@example(size=128, games=15, seed=0)
def test_any_night_ends_with_standings_that_add_up(size, games, seed):
    decided = set()
    for night in random_night(size, games, Random(seed)):
        check_tables(night)
        assert decided <= (decided := {each for each in night.pairings if each.result})
    rows = standings(night.entrants, night.pairings)
    assert sorted(row.entrant.number for row in rows) == list(range(size))
    for row in rows:
        own = [each for each in night.pairings if row.entrant.number in each.entrants]
        spreads = [each.result.spreads[each.entrants.index(row.entrant.number)] for each in own]
        wins, skunks = sum(each > 0 for each in spreads), sum(each > 30 for each in spreads)
        assert row[2:6] == (games, 2 * wins + skunks, wins, sum(spreads))
    assert rows[0].rank == 1
    for place, (above, row) in enumerate(pairwise(rows), start=2):
        higher, lower = ((not each.entrant.withdrawn, *each[3:6]) for each in (above, row))
        assert higher >= lower
        assert row.rank == (above.rank if higher == lower else place)
