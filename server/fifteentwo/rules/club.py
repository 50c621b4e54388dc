"""How a club scores one game of a tournament."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fifteentwo.rules import events as ev
from fifteentwo.rules.cards import Cards
from fifteentwo.rules.game import SEATS, other
from fifteentwo.rules.step import Step

_LEAST_FORFEIT = 10
_SKUNK_SPREAD = 31

Ending = Literal["played", "resigned", "timed_out", "missed", "cancelled", "withdrawn"]


class Result(Struct, frozen=True, omit_defaults=True):
    """All that a tournament keeps of a game, since its table may be pruned. Each list is by seat."""

    ending: Ending
    spreads: tuple[int, ...]
    scores: tuple[int, ...] = ()  # if it was dealt
    best_hands: tuple[tuple[int, Cards], ...] = ()  # the points, and the cards with the starter last


def game_points(spread: int) -> int:
    if spread <= 0:
        return 0
    return 3 if spread >= _SKUNK_SPREAD else 2


def forfeit(ending: Ending, losers: tuple[int, ...]) -> Result:
    """Of a game that was never dealt. Both seats may lose it."""
    return Result(ending, tuple(-_LEAST_FORFEIT if seat in losers else _LEAST_FORFEIT for seat in SEATS))


def result_of(step: Step, *, is_withdrawal: bool = False) -> Result | None:
    """None unless the step ends its game. The log shows a withdrawal as a resignation."""
    result = _result_in_log(step)
    return replace(result, ending="withdrawn") if result and is_withdrawal else result


def _result_in_log(step: Step) -> Result | None:
    game = step.game
    match step.events[-1]:
        case ev.TableClosed(seat=int(seat)):
            return forfeit("cancelled", (seat,))
        case ev.TableClosed():
            return forfeit("missed", step.before.awaited)
        case ev.GameWon(seat=winner) if not game.deal.number:
            return forfeit("resigned", (other(winner),))
        case ev.GameWon(seat=winner, scores=scores, reason=reason):
            ending, lead = _ENDINGS.get(reason, "played"), scores[winner] - scores[other(winner)]
            spread = lead if ending == "played" else max(lead, _LEAST_FORFEIT)
            best_hands = tuple((tally.best_points, tally.best_cards) for tally in game.tallies)
            return Result(
                ending, tuple(spread if seat == winner else -spread for seat in SEATS), scores, best_hands
            )
    return None


_ENDINGS: dict[str, Ending] = {"resigned": "resigned", "timed_out": "timed_out"}
