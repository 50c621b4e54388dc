"""Who plays whom: a round robin, cut or repeated to the number of games."""

from collections.abc import Sequence

from fifteentwo.rules.tournament import Pairing


def schedule(drawn: Sequence[int], games: int) -> tuple[Pairing, ...]:
    """`drawn` has the entrants in a random order. The computer makes up an odd field.

    All sit in two facing rows. After each round, all but the last move on one place.
    """
    circle, fixed = ([*drawn], None) if len(drawn) % 2 else ([*drawn[:-1]], drawn[-1])
    pairings = []
    for number in range(1, games + 1):
        pairings.append(Pairing(number, (circle[0], fixed)))
        pairings += [
            Pairing(number, (circle[place], circle[-place])) for place in range(1, len(circle) // 2 + 1)
        ]
        circle = [*circle[1:], circle[0]]
    return tuple(pairings)
