"""What a step means to someone who is not at the table, and so whom to tell."""

from typing import Literal, NamedTuple

from fifteentwo.rules import events as ev
from fifteentwo.rules.step import Step

Kind = Literal[
    "joined",
    "turn",
    "timed_out",
    "warning",
    "replaced",
    "next_game",
    "result",
    "aborted",
    "cancelled",
    "round",
]

_LONGEST_WARNING_MS = 24 * 60 * 60 * 1000
_TIME_TO_FOLLOW_MS = 10_000  # from a finished table to its rematch, or to the next round


class News(NamedTuple):
    seat: int
    kind: Kind
    tell_at: int


def warning_time(clock: int, due: int) -> int:
    """When a quarter of the clock is left, or a day if that is less."""
    return due - min(1000 * clock // 4, _LONGEST_WARNING_MS)


def news_of(step: Step, mover: int | None) -> list[News]:
    """`mover` is None if the server took the step. A mover gets no news, but may be warned later."""
    game, is_join = step.game, isinstance(step.events[0], ev.Seated)
    if game.tournament and not step.before.seq:
        tell_at = game.at + min(_TIME_TO_FOLLOW_MS, 1000 * game.rules.clock)
        return [News(seat, "round", tell_at) for seat in game.humans]
    if not (is_join or game.rules.is_slow) or not game.is_between_people or None in game.names:
        return []
    others = [seat for seat in game.humans if seat != mover]
    if not game.rules.is_slow:
        return [News(seat, "joined", game.at) for seat in others]
    leavers = [each.seat for each in step.events if isinstance(each, ev.Replaced) and each.seat != mover]
    return [News(seat, "replaced", game.at) for seat in leavers] + _news_of_slow_game(step, others, mover)


def _news_of_slow_game(step: Step, others: list[int], mover: int | None) -> list[News]:
    game = step.game
    match step.events[-1]:
        case ev.Turn(seats=seats):
            return [_news_of_turn(step, seat, mover) for seat in seats if seat in game.humans]
        case ev.GameWon():
            return [News(seat, "result", game.at) for seat in others]
        case ev.TableClosed(reason=reason):
            return [News(seat, "aborted" if reason == "aborted" else "cancelled", game.at) for seat in others]
        case ev.RematchOffered() if game.awaits_next_game:
            return [News(seat, "next_game", game.at) for seat in game.yet_to_offer]
    return []


def _news_of_turn(step: Step, seat: int, mover: int | None) -> News:
    game = step.game
    assert game.due is not None
    if seat == mover:
        return News(seat, "warning", warning_time(game.rules.clock, game.due))
    if isinstance(step.events[0], ev.TableOpened):
        return News(seat, "turn", game.at + _TIME_TO_FOLLOW_MS)
    if isinstance(step.events[0], ev.Seated):
        return News(seat, "joined", game.at)
    return News(seat, "timed_out" if game.time_outs[seat] > step.before.time_outs[seat] else "turn", game.at)
