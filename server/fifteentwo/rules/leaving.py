"""What becomes of a game when a person leaves it: by resigning, by being claimed against, or on time."""

from fifteentwo.rules import clock, flow
from fifteentwo.rules import events as ev
from fifteentwo.rules.step import Step

_REPLACEMENT = "classic"


def leave(step: Step, seats: list[int], reason: str) -> None:
    """Three or four play on with the computer, for as long as a person is left. Otherwise the game ends."""
    game = step.game
    if game.variant.replaces_leavers and not game.deal.number:
        step.add(ev.TableClosed("cancelled"))
    elif game.variant.replaces_leavers and len(game.humans) > len(seats):
        for seat in seats:
            step.add(ev.Replaced(seat, _REPLACEMENT, reason))
        _answer_for(step, [seat for seat in seats if seat in game.awaited])
    else:
        step.win(game.best_opponent_of(seats[0]), reason)


def _answer_for(step: Step, seats: list[int]) -> None:
    """A computer is never asked to count or to continue, so these two are answered for it."""
    turn = step.game.turn
    for seat in seats:
        assert turn
        if turn.action == "count":
            flow.count_own(step, seat, clock.true_count(step.game))
        elif turn.action == "continue":
            flow.continue_game(step, seat)
