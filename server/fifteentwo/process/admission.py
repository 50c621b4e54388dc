"""Lets new websockets in a few at a time, before their handshake has cost anything.

After a restart everyone reconnects at once, and a page that has waited ten seconds hangs up and tries again.
Served in order, a small host would spend all its time on sockets that have already gone. So here they wait
unread, those that hang up cost nothing more, and the newest goes first, since it has the most time left.
"""

import asyncio
from collections.abc import Callable
from typing import Protocol

AT_ONCE = 10
_BUSY_WAIT_S = 0.005
_MOST_ACCEPTS = 200  # between two batches, so that a flood of connections cannot stop all admissions


class Arrival(Protocol):
    def admit(self) -> None: ...

    def turn_away(self) -> None: ...


class WaitingRoom:
    def __init__(self, size: int, is_busy: Callable[[], bool]) -> None:
        """`is_busy` says whether those who were let in are still waiting for their tables."""
        self._size = size
        self._is_busy = is_busy
        self._waiting: dict[Arrival, None] = {}  # the newest last
        self._accepted = 0
        self._admitting: asyncio.Task[None] | None = None

    def note_accept(self) -> None:
        self._accepted += 1

    def add(self, arrival: Arrival) -> None:
        self._waiting[arrival] = None
        if len(self._waiting) > self._size:
            self.remove(oldest := next(iter(self._waiting)))
            oldest.turn_away()
        if self._admitting is None:
            self._admitting = asyncio.create_task(self._admit_all())

    def remove(self, arrival: Arrival) -> None:
        self._waiting.pop(arrival, None)

    async def _admit_all(self) -> None:
        try:
            while self._waiting:
                await self._empty_the_backlog()
                if self._is_busy():
                    await asyncio.sleep(_BUSY_WAIT_S)
                    continue
                for _ in range(min(AT_ONCE, len(self._waiting))):
                    newest, _ = self._waiting.popitem()
                    newest.admit()
        finally:
            self._admitting = None

    async def _empty_the_backlog(self) -> None:
        """The system's own queue is oldest first, and the loop accepts only one from it at each turn."""
        for _ in range(_MOST_ACCEPTS):
            before = self._accepted
            await asyncio.sleep(0)
            if self._accepted == before:
                return
