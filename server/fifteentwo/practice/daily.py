"""Gets each day's puzzles made in the worker, once, and keeps them."""

import asyncio
from datetime import date
from functools import partial

import msgspec

from fifteentwo.computer.worker import NoAnswer, Priority, Worker
from fifteentwo.practice.puzzles import Puzzle, Wanted, plan_for, try_deal
from fifteentwo.rules.moves import Refusal
from fifteentwo.store.database import json_text
from fifteentwo.store.queries.daily import change_to_fix_puzzles, read_puzzles
from fifteentwo.store.store import Store

MAX_DAYS_AT_ONCE = 4  # being made, in one process


class Daily:
    """Refuses with `unavailable` when it has too much to do, or its worker fails."""

    def __init__(self, store: Store, worker: Worker) -> None:
        self._store = store
        self._worker = worker
        self._making: dict[date, asyncio.Task[list[Puzzle]]] = {}

    async def stored(self, day: date) -> list[Puzzle] | None:
        text = await read_puzzles(self._store, day)
        return None if text is None else msgspec.json.decode(text, type=list[Puzzle])

    def is_making(self, day: date) -> bool:
        return day in self._making

    async def make(self, day: date) -> list[Puzzle]:
        """All who ask for one day share the work, which goes on even if they leave."""
        if day not in self._making:
            if len(self._making) >= MAX_DAYS_AT_ONCE:
                raise _busy()
            self._making[day] = asyncio.create_task(self._make(day))
            self._making[day].add_done_callback(partial(self._forget, day))
        return await asyncio.shield(self._making[day])

    async def close(self) -> None:
        tasks = list(self._making.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _make(self, day: date) -> list[Puzzle]:
        """What is served is what was stored first, even if another version's process made it."""
        while not (stored := await self.stored(day)):
            puzzles = [await self._find(wanted) for wanted in plan_for(day)]
            await self._store.commit(change_to_fix_puzzles(day, json_text(puzzles)))
        return stored

    async def _find(self, wanted: Wanted) -> Puzzle:
        """A job for each deal, so that a live move never waits for more than one."""
        tries = 0
        try:
            while not (puzzle := await self._worker.run(partial(try_deal, wanted, tries), Priority.ADVICE)):
                tries += 1
        except NoAnswer:
            raise _busy() from None
        return puzzle

    def _forget(self, day: date, task: asyncio.Task[list[Puzzle]]) -> None:
        del self._making[day]
        if not task.cancelled():
            task.exception()  # Marks it as read, or asyncio would log a failure that nobody waited for.


def _busy() -> Refusal:
    return Refusal("unavailable", "The coach is busy. Try again soon.")
