"""How often does a game pass between two who are never there together? python -m benchmarks.hand_overs"""

import hashlib
from random import Random
from statistics import fmean, quantiles

from fifteentwo.computer import classic
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.player import choose_move
from fifteentwo.rules import judge, moves
from fifteentwo.rules.game import SEATS, Game, other
from fifteentwo.rules.house import HUMAN, HouseRules
from fifteentwo.rules.view import view

GAMES = 1000
DAY_S = 24 * 60 * 60
TABLES = {
    "no clock": HouseRules(),
    "a day a turn": HouseRules(clock=DAY_S),
    "a day a turn, to 61": HouseRules(clock=DAY_S, target=61),
}


def hand_overs(seed: int, rules: HouseRules) -> int:
    """Each plays as `classic` does, and answers every turn that awaits them before leaving."""
    secret = hashlib.sha256(str(seed).encode()).hexdigest()
    step = judge.open_table(secret, (HUMAN, HUMAN), ("", ""), now=0, rules=rules)
    knowledge, random = [Knowledge(seat) for seat in SEATS], Random(seed)
    present, count = 1, 0  # The friend has just joined.
    while not step.game.is_over:
        for knows in knowledge:
            knows.learn_all(view(event, knows.seat) for event in step.events)
        if present not in step.game.awaited:
            present, count = other(present), count + 1
        move = choose_move(classic, knowledge[present], random) or _formality(step.game)
        step = judge.make_move(step.game, present, move, now=0)
    return count


def _formality(game: Game) -> moves.Move:
    assert game.turn
    return (
        moves.Shuffle(game.turn.seq, "a") if game.turn.action == "shuffle" else moves.Continue(game.turn.seq)
    )


if __name__ == "__main__":
    for name, rules in TABLES.items():
        counts = [hand_overs(seed, rules) for seed in range(GAMES)]
        low, *_, high = quantiles(counts, n=20)
        print(f"{name}: {fmean(counts):.1f} hand-overs a game, and nine in ten from {low:.0f} to {high:.0f}")
