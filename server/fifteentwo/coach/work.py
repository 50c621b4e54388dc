"""Slow work that several requests may want at once. With too much to do, it refuses with `unavailable`."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from fifteentwo.computer.worker import NoAnswer, Priority, Worker
from fifteentwo.rules.moves import Refusal

K = TypeVar("K")
T = TypeVar("T")


@dataclass
class Work(Generic[T]):
    done: int = 0
    total: int = 0
    task: asyncio.Task[T] = field(init=False)

    def advance(self) -> None:
        self.done += 1


class SharedWork(Generic[K, T]):
    """All who ask for one key share its work, which goes on even if they leave."""

    def __init__(self) -> None:
        self._under_way: dict[K, Work[T]] = {}

    def __contains__(self, key: K) -> bool:
        return key in self._under_way

    @property
    def tasks(self) -> list[asyncio.Task[T]]:
        return [work.task for work in self._under_way.values()]

    def start(self, key: K, do: Callable[[Work[T]], Coroutine[None, None, T]], *, at_most: int) -> Work[T]:
        if key not in self._under_way:
            if len(self._under_way) >= at_most:
                raise busy()
            work = self._under_way[key] = Work()
            work.task = asyncio.create_task(do(work))
            work.task.add_done_callback(partial(self._forget, key))
        return self._under_way[key]

    async def close(self) -> None:
        tasks = self.tasks
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _forget(self, key: K, task: asyncio.Task[T]) -> None:
        del self._under_way[key]
        if not task.cancelled():
            task.exception()  # Marks it as read, or asyncio would log a failure that nobody waited for.


async def run_or_refuse(worker: Worker, job: Callable[[], T], priority: Priority) -> T:
    try:
        return await worker.run(job, priority)
    except NoAnswer:
        raise busy() from None


def busy() -> Refusal:
    return Refusal("unavailable", "The coach is busy. Try again soon.")
