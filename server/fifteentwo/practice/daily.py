"""Gets each day's puzzles made in the worker, once, and keeps them."""

import asyncio
from datetime import date
from functools import partial

import msgspec

from fifteentwo.coach.work import SharedWork, run_or_refuse
from fifteentwo.computer.worker import Priority, Worker
from fifteentwo.practice.puzzles import Puzzle, Wanted, plan_for, try_deal
from fifteentwo.store.database import json_text
from fifteentwo.store.queries.daily import change_to_fix_puzzles, read_puzzles
from fifteentwo.store.store import Store

_MAX_DAYS_AT_ONCE = 4  # being made, in one process


class Daily:
    """Refuses with `unavailable` when it has too much to do, or its worker fails."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store = store
        self._worker = worker
        self._making: SharedWork[date, list[Puzzle]] = SharedWork()

    async def stored(self, day: date) -> list[Puzzle] | None:
        text = await read_puzzles(self._store, day)
        return None if text is None else msgspec.json.decode(text, type=list[Puzzle])

    def is_making(self, day: date) -> bool:
        return day in self._making

    async def make(self, day: date) -> list[Puzzle]:
        work = self._making.start(day, lambda _: self._make(day), at_most=_MAX_DAYS_AT_ONCE)
        return await asyncio.shield(work.task)

    async def close(self) -> None:
        await self._making.close()

    async def _make(self, day: date) -> list[Puzzle]:
        """What is served is what was stored first, even if another version's process made it."""
        while not (stored := await self.stored(day)):
            puzzles = [await self._find(wanted) for wanted in plan_for(day)]
            await self._store.commit(change_to_fix_puzzles(day, json_text(puzzles)))
        return stored

    async def _find(self, wanted: Wanted) -> Puzzle:
        """A job for each deal, so that a live move never waits for more than one."""
        tries, run = 0, partial(run_or_refuse, self._worker, priority=Priority.ADVICE)
        while not (puzzle := await run(partial(try_deal, wanted, tries))):
            tries += 1
        return puzzle
