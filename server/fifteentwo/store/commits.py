"""The commit. Changes that arrive while the disk is busy share its next flush, and each still fails alone."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fifteentwo.store.database import BadStatement, Change, Database, PartlyGuarded
from fifteentwo.store.notes import Note

# When changes queue for the disk, a short wait makes commits fewer and larger. A quiet server never waits.
_GATHER_S = 0.005


@dataclass
class Totals:
    moves: int = 0
    commits: int = 0
    failed_commits: int = 0
    commit_seconds: float = 0


class _Pending(NamedTuple):
    change: Change
    outcome: asyncio.Future[bool]


class Committer:
    def __init__(self, database: Database, totals: Totals, deliver: Callable[[Sequence[Note]], None]) -> None:
        """`deliver` is given the notes of the changes that are made."""
        self._database = database
        self._totals = totals
        self._deliver = deliver
        self._waiting: list[_Pending] = []
        self._flusher: asyncio.Task[None] | None = None

    def commit(self, change: Change) -> asyncio.Future[bool]:
        """True once the change is on disk, or False if a guard failed. Cancelling does not withdraw it."""
        outcome: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Pending(change, outcome))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush_all())
        return outcome

    async def finish(self) -> None:
        if self._flusher:
            await self._flusher

    async def _flush_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._flush(batch)
            if self._waiting:
                await asyncio.sleep(_GATHER_S)
        self._flusher = None

    async def _flush(self, batch: list[_Pending]) -> None:
        started = time.monotonic()
        try:
            made = await self._database.write([pending.change for pending in batch])
        except (PartlyGuarded, BadStatement) as error:
            # One change has undone them all. That is rare, so it is found by halving, at no cost to the rest.
            if half := len(batch) // 2:
                await self._flush(batch[:half])
                await self._flush(batch[half:])
            elif isinstance(error, PartlyGuarded):
                self._settle(batch, [False])
            else:
                self._fail(batch, error)
        except Exception as error:
            self._fail(batch, error)
        else:
            self._totals.commits += 1
            self._totals.commit_seconds += time.monotonic() - started
            self._settle(batch, made)

    def _settle(self, batch: list[_Pending], made: list[bool]) -> None:
        notes: list[Note] = []
        for (change, outcome), is_made in zip(batch, made, strict=True):
            if not outcome.cancelled():
                outcome.set_result(is_made)
            if is_made:
                notes += change.notes
        # After the callers have resumed, so that none hears of its own change as news.
        asyncio.get_running_loop().call_soon(self._deliver, notes)

    def _fail(self, batch: list[_Pending], error: Exception) -> None:
        self._totals.failed_commits += 1
        for _, outcome in batch:
            if not outcome.cancelled():
                outcome.set_exception(error)
