"""What follows from the results so far: who is out, which games are forfeited, and which can begin."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from fifteentwo.rules.club import forfeit
from fifteentwo.rules.tournament import Pairing, Tournament

_MISSES_TO_BE_OUT = 2  # one after the other


def advanced(tournament: Tournament, new_table_id: Callable[[], str], now: int) -> Tournament:
    """The tournament with nothing left to follow up. Each pairing that can begin is given a table's id."""
    absent = _absentees(tournament.pairings)
    entrants = tuple(
        replace(each, withdrawn=each.withdrawn or "absent") if each.number in absent else each
        for each in tournament.entrants
    )
    out = {each.number for each in entrants if each.withdrawn}
    busy: set[int] = set()  # in an earlier round
    pairings = []
    for pairing in tournament.pairings:
        people = {number for number in pairing.entrants if number is not None}
        if not (pairing.result or pairing.table):
            if people & out:
                pairing = replace(pairing, result=forfeit("withdrawn", _seats_of(out, pairing)))
            elif not people & busy:
                pairing = replace(pairing, table=new_table_id())
        if not pairing.result:
            busy |= people
        pairings.append(pairing)
    finished_at = None if busy else now
    return replace(
        tournament, entrants=entrants, pairings=tuple(pairings), finished_at=finished_at, due_at=None
    )


def seats_to_resign(tournament: Tournament) -> Iterator[tuple[str, int]]:
    """The table and seat of each game in hand of someone who has withdrawn."""
    out = {each.number for each in tournament.entrants if each.withdrawn}
    for pairing in tournament.pairings:
        if pairing.table and not pairing.result:
            yield from ((pairing.table, seat) for seat in _seats_of(out, pairing))


def _absentees(pairings: Sequence[Pairing]) -> set[int | None]:
    """A game that opened no table could not be missed, and so does not break a run of misses."""
    misses, absent = Counter[int | None](), set()
    for pairing in pairings:
        if pairing.table and (result := pairing.result):
            for number, spread in zip(pairing.entrants, result.spreads, strict=True):
                misses[number] = misses[number] + 1 if result.ending == "missed" and spread < 0 else 0
                if misses[number] == _MISSES_TO_BE_OUT:
                    absent.add(number)
    return absent


def _seats_of(numbers: set[int], pairing: Pairing) -> tuple[int, ...]:
    return tuple(seat for seat, number in enumerate(pairing.entrants) if number in numbers)
