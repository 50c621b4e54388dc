"""Connects a computer player to a table. It is sent the very frames that a socket in its seat would be."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial

import msgspec

from fifteentwo.computer.player import play_seat
from fifteentwo.computer.runner import ComputerRunner
from fifteentwo.rules import events as ev
from fifteentwo.rules import judge
from fifteentwo.rules.moves import Move
from fifteentwo.rules.view import DealtSeen, Seen, view
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.queries.tables import MoveWrite
from fifteentwo.tables.table import Table

# In moves' worth of time: how long a spectator needs to follow each event beyond the move itself.
_TIME_TO_FOLLOW: dict[type[Seen], float] = {
    ev.GameStarted: 2,
    DealtSeen: 1,
    ev.StarterCut: 1,
    ev.CountReset: 1,
    ev.HandShown: 3.5,
}

log = logging.getLogger(__name__)


class _Frame(msgspec.Struct):
    events: tuple[Seen, ...] = ()


_FRAMES = msgspec.json.Decoder(_Frame)


class Inbox:
    """A viewer that keeps its events until the computer asks for them."""

    __slots__ = ("_events", "_waiter", "seat", "starts_after")

    def __init__(self, seat: int, log_so_far: Sequence[ev.Event]) -> None:
        self.seat = seat
        self.starts_after = log_so_far[-1].seq if log_so_far else 0
        self._events = [view(event, seat) for event in log_so_far]
        self._waiter: asyncio.Future[None] | None = None

    def send(self, frame: str) -> None:
        self._events += _FRAMES.decode(frame).events
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def ask_to_reconnect(self) -> None:
        """The registry cancels the computer's task when it drops the table."""

    def lose_seat(self) -> None:
        """Only people are forgotten."""

    async def receive(self) -> list[Seen]:
        while not self._events:
            await self.next_frame()
        events, self._events = self._events, []
        return events

    async def next_frame(self) -> None:
        self._waiter = asyncio.get_running_loop().create_future()
        await self._waiter


async def run_computer(table: Table, inbox: Inbox, runner: ComputerRunner, exhibition_pace: float) -> None:
    seat = inbox.seat
    decide = partial(runner.decide, table.game.players[seat])
    receive = inbox.receive if table.game.humans else partial(_receive_slowly, inbox, table, exhibition_pace)
    try:
        await table.add_computer(inbox, seat, inbox.starts_after)
        await play_seat(seat, decide, receive, partial(_make_move, table, seat))
    except Exception as error:
        if not isinstance(error, StorageFailed):
            log.exception("A computer player failed")
        table.retire()  # Its players reconnect, and the table is loaded with a new computer.


async def _make_move(table: Table, seat: int, move: Move, stand_in: str | None) -> None:
    await table.change(
        lambda game, now: MoveWrite(table.info, judge.make_move(game, seat, move, now, stand_in), mover=seat)
    )


async def _receive_slowly(inbox: Inbox, table: Table, pace: float) -> list[Seen]:
    """With no person to wait for, computers keep to a pace that one can follow, and stop if none does."""
    events = await inbox.receive()
    newest_move = [event for event in events if event.at == events[-1].at]
    await table.store.clock.sleep(
        pace * (1 + sum(_TIME_TO_FOLLOW.get(type(event), 0) for event in newest_move))
    )
    while not table.audience.has_spectators():
        await inbox.next_frame()  # One who comes is announced in a frame.
    return events
