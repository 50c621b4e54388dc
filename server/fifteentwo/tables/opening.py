"""The one way to open a table: for an invitation, a pairing, a rematch or an exhibition."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.rules import judge
from fifteentwo.rules.game import Match
from fifteentwo.rules.house import HUMAN, STANDARD, HouseRules
from fifteentwo.store.queries.tables import NO_TOKEN, MoveWrite, Seat, TableInfo


class Person(NamedTuple):
    """Someone who is seated as the table opens."""

    name: str
    seat: Seat


def absent_person(name: str, seat: int, player_hash: str) -> Person:
    """The seat is theirs by their key. Its token is settled when they first ask for it."""
    return Person(name, Seat(seat, NO_TOKEN, player_hash))


def opening(
    table: TableInfo,
    players: tuple[str, ...],
    people: Sequence[Person],
    now: int,
    rules: HouseRules = STANDARD,
    previous: str | None = None,
    match: Match = judge.NEW_MATCH,
    rated: bool | None = None,
    tournament: str | None = None,
) -> MoveWrite:
    """To be stored, alone or as part of a larger change. A human seat with no Person stays free."""
    named = {person.seat.seat: person.name for person in people}
    names = tuple(named.get(seat) if player == HUMAN else player for seat, player in enumerate(players))
    step = judge.open_table(table.secret, players, names, now, rules, previous, match, rated, tournament)
    return MoveWrite(table, step, tuple(person.seat for person in people))
