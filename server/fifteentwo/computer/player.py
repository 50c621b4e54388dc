"""Seats a strategy at a table. Like a socket, it has a stream of its seat's events and a way to move."""

from collections.abc import Awaitable, Callable
from random import Random
from typing import NamedTuple

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.levels import Strategy
from fifteentwo.rules.events import Turn
from fifteentwo.rules.moves import Discard, Move, Play, Refusal
from fifteentwo.rules.view import Seen


class Decision(NamedTuple):
    move: Move | None  # None for a turn that a computer does not answer
    stand_in: str | None = None  # the level that chose the move, if the seat's own could not


async def play_seat(
    seat: int,
    decide: Callable[[Knowledge], Awaitable[Decision]],
    receive: Callable[[], Awaitable[list[Seen]]],
    submit: Callable[[Move, str | None], Awaitable[None]],
) -> None:
    """Plays until the game ends. `receive` gives all the events not yet heard, from the first."""
    knows = Knowledge(seat)
    while not knows.game_over:
        knows.learn_all(await receive())
        if not knows.turn:
            continue
        move, stand_in = await decide(knows)
        try:
            if move:
                await submit(move, stand_in)
        except Refusal as refusal:
            # A stale turn is no fault: another seat may have just resigned.
            if refusal.code != "stale_turn":
                raise


def choose_move(strategy: Strategy, knows: Knowledge, random: Random) -> Move | None:
    match knows.turn:
        case Turn(action="discard", seq=seq):
            return Discard(seq, strategy.discard(knows, random))
        case Turn(action="play", seq=seq):
            return Play(seq, strategy.play(knows, random))
    return None
