"""The deadline: something that must happen at a time, with nobody connected and after a restart.

A deadline is an indexed column, written in the same commit as whatever sets it, with a Due note. Every
process sleeps until the soonest and then acts, and the guard on that change picks one winner.
"""

import asyncio
import logging
import math
from typing import NamedTuple, NoReturn, Protocol

from fifteentwo.store.database import BadStatement, StorageFailed
from fifteentwo.store.notes import Due, Note
from fifteentwo.store.store import Store

AT_ONCE = 20
_RETRY_MS = 1000  # when the database fails
POSTPONE_MS = 60 * 60 * 1000  # when one deadline does, so that it cannot hold up the rest
_LONGEST_SLEEP_S = 60  # A timer does not count the time that its machine is suspended.

log = logging.getLogger(__name__)


class Deadline(NamedTuple):
    id: str
    due_at: int


class Timed(Protocol):
    """A kind of thing that has deadlines."""

    channel: str  # that its Due notes are on

    async def soonest(self, limit: int) -> list[Deadline]: ...

    async def act(self, deadline: Deadline) -> None:
        """Must leave the stored deadline moved or cleared, unless another process has done so."""

    async def postpone(self, deadline: Deadline, until: int) -> None: ...


class Sweeper:
    def __init__(self, store: Store, timed: Timed) -> None:
        self._clock = store.clock
        self._timed = timed
        self._wake_at: float = 0
        self._woken = asyncio.Event()
        store.bus.listen_always(timed.channel, self._hear)
        store.bus.when_notes_are_missed(self._look_again)

    async def run(self) -> NoReturn:
        while True:
            while (wait_ms := self._wake_at - self._clock.now_ms()) > 0:
                self._woken.clear()
                await self._clock.wait(self._woken, min(wait_ms / 1000, _LONGEST_SLEEP_S))
            self._wake_at = math.inf
            try:
                await self._sweep()
            except StorageFailed as error:
                log.warning("Deadlines must wait, as storage failed: %s", error)
                self._wake_by(self._clock.now_ms() + _RETRY_MS)

    async def _sweep(self) -> None:
        deadlines, now = await self._timed.soonest(AT_ONCE), self._clock.now_ms()
        acts = [self._act(deadline) for deadline in deadlines if deadline.due_at <= now]
        for outcome in await asyncio.gather(*acts, return_exceptions=True):
            if outcome:
                raise outcome
        if deadlines:
            self._wake_by(deadlines[0].due_at)  # If that has passed, it looks again at once.

    async def _act(self, deadline: Deadline) -> None:
        try:
            await self._timed.act(deadline)
        except Exception as error:
            if isinstance(error, StorageFailed) and not isinstance(error, BadStatement):
                raise
            log.exception("A deadline could not be acted on, and is put off")
            await self._timed.postpone(deadline, self._clock.now_ms() + POSTPONE_MS)

    def _hear(self, note: Note, sender: str) -> None:
        if isinstance(note, Due):
            self._wake_by(note.at)

    async def _look_again(self) -> None:
        self._wake_by(0)

    def _wake_by(self, at: int) -> None:
        if at < self._wake_at:
            self._wake_at = at
            self._woken.set()
