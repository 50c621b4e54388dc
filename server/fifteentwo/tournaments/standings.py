"""What the results add up to: the standings, and the night's best hands."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.rules.cards import Cards
from fifteentwo.rules.club import game_points
from fifteentwo.rules.tournament import Entrant, Pairing, Verdict

_BEST_HANDS = 5


class Standing(NamedTuple):
    entrant: Entrant
    rank: int
    played: int
    game_points: int
    wins: int
    spread: int
    verdicts: list[Verdict]  # of the games that have been reviewed


class BestHand(NamedTuple):
    entrant: int
    round: int
    points: int
    cards: Cards


def standings(entrants: Sequence[Entrant], pairings: Sequence[Pairing]) -> list[Standing]:
    """In order of rank. Those who are level share one, and keep the order in which they entered."""
    spreads: dict[int | None, list[int]] = defaultdict(list)
    verdicts: dict[int | None, list[Verdict]] = defaultdict(list)
    for pairing in pairings:
        for seat, number in enumerate(pairing.entrants):
            if pairing.result:
                spreads[number].append(pairing.result.spreads[seat])
            if pairing.verdicts:
                verdicts[number].append(pairing.verdicts[seat])
    rows = [_unranked(each, spreads[each.number], verdicts[each.number]) for each in entrants]
    rows.sort(key=_merit, reverse=True)
    merits = [_merit(row) for row in rows]
    return [row._replace(rank=merits.index(_merit(row)) + 1) for row in rows]


def best_hands(pairings: Sequence[Pairing]) -> list[BestHand]:
    """Of each entrant's best hand or crib in each game. Among equals, the earlier round comes first."""
    hands = [
        BestHand(number, pairing.round, points, cards)
        for pairing in pairings
        if pairing.result
        for number, (points, cards) in zip(pairing.entrants, pairing.result.best_hands, strict=False)
        if number is not None and points
    ]
    return sorted(hands, key=lambda hand: hand.points, reverse=True)[:_BEST_HANDS]


def _unranked(entrant: Entrant, spreads: list[int], verdicts: list[Verdict]) -> Standing:
    points, wins = sum(map(game_points, spreads)), sum(spread > 0 for spread in spreads)
    return Standing(entrant, 0, len(spreads), points, wins, sum(spreads), verdicts)


def _merit(row: Standing) -> tuple[bool, int, int, int]:
    return not row.entrant.withdrawn, row.game_points, row.wins, row.spread
