"""One process that does the slow jobs, the expert's and the coach's, so that the event loop never waits.

Both need the same large tables, so a second process would nearly double the server's memory.
"""

import asyncio
import heapq
import itertools
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from enum import IntEnum
from typing import TypeVar

from fifteentwo.clock import Clock

T = TypeVar("T")

WORKER_ENVIRONMENT = {
    # Left alone, numpy starts a thread for each core, and they only slow such small sums down.
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "PYTHONWARNINGS": "ignore:resource_tracker",  # which tidies up after a kill, and need not say so
    "PYTHONSAFEPATH": "1",  # so that a new process imports nothing from the current folder
}

_ANSWER_WITHIN_S = 25  # with the wait in the queue; long enough to replace a stuck process and try again
STUCK_AFTER_S = 15
_TRIES = 2  # for each job, each in a new process
REST_S = 5  # after the last try fails, so that a process that cannot work is not started for every job

_starting = threading.Lock()

log = logging.getLogger(__name__)


class Priority(IntEnum):
    """The lowest number goes first. A job takes milliseconds, so none is interrupted."""

    MOVE = 0
    ADVICE = 1
    REVIEW = 2
    BACKGROUND = 3  # a review that nobody is waiting for


class NoAnswer(Exception):
    """Says why the worker did not do a job."""


class Worker:
    """The process starts with the first job, and again after it has died or stuck."""

    def __init__(self, clock: Clock) -> None:
        self.pid: int | None = None
        self._clock = clock
        self._executor: ProcessPoolExecutor | None = None
        self._queue = _PriorityLock()
        self._jobs: set[asyncio.Task[object]] = set()
        self._rests_until = 0.0

    async def run(self, job: Callable[[], T], priority: Priority) -> T:
        """`job` and its result are pickled. Raises NoAnswer."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        # In a task of its own, so that a caller who gives up does not free a process that is still busy.
        task = asyncio.create_task(self._run_in_turn(job, priority, answer))
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        try:
            async with self._clock.timeout(_ANSWER_WITHIN_S):
                return await answer
        except TimeoutError:
            raise NoAnswer(f"it did not answer within {_ANSWER_WITHIN_S} s") from None

    async def aclose(self) -> None:
        for task in self._jobs:
            task.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        await self._kill()

    async def _run_in_turn(self, job: Callable[[], T], priority: Priority, answer: asyncio.Future[T]) -> None:
        async with self._queue.turn(priority):
            if answer.cancelled():
                return
            with suppress(asyncio.InvalidStateError):  # The caller has given up meanwhile.
                try:
                    answer.set_result(await self._run_with_retry(job))
                except NoAnswer as failure:
                    answer.set_exception(failure)

    async def _run_with_retry(self, job: Callable[[], T]) -> T:
        if self._clock.monotonic() < self._rests_until:
            raise NoAnswer("it failed a moment ago")
        for _ in range(_TRIES):
            try:
                async with self._clock.timeout(STUCK_AFTER_S):
                    executor = self._executor or await self._start()
                    return await asyncio.wrap_future(executor.submit(job))
            except TimeoutError:
                problem = "was stuck"
            except BrokenExecutor:
                problem = "died"
            except OSError as error:
                problem = f"could not run ({error})"
            except Exception:
                log.exception("A job failed in the worker")
                raise NoAnswer("the job failed") from None
            log.warning("The worker %s", problem)
            await self._kill()
        self._rests_until = self._clock.monotonic() + REST_S
        raise NoAnswer(f"it {problem}")

    async def _start(self) -> ProcessPoolExecutor:
        os.environ.update(WORKER_ENVIRONMENT)
        spawn = multiprocessing.get_context("spawn")
        executor = self._executor = await asyncio.to_thread(ProcessPoolExecutor, 1, spawn, _prepare_process)
        await asyncio.to_thread(self._start_process, executor)
        return executor

    def _start_process(self, executor: ProcessPoolExecutor) -> None:
        """An executor starts its process at the first job, which blocks, and does not say which it is."""
        with _starting, _ctrl_c_blocked():
            others = multiprocessing.active_children()
            executor.submit(int)
            self.pid = next(
                (each.pid for each in multiprocessing.active_children() if each not in others), None
            )

    async def _kill(self) -> None:
        """An executor has no way to end a job that is running."""
        executor, pid, self._executor, self.pid = self._executor, self.pid, None, None
        for process in multiprocessing.active_children():
            if process.pid == pid:
                process.kill()
        if executor:
            await asyncio.to_thread(executor.shutdown, wait=pid is not None, cancel_futures=True)


class _PriorityLock:
    """Held by one task at a time. Those who wait go by priority, and then in the order that they came."""

    def __init__(self) -> None:
        self._is_held = False
        self._waiting: list[tuple[Priority, int, asyncio.Event]] = []
        self._arrivals = itertools.count()

    @asynccontextmanager
    async def turn(self, priority: Priority) -> AsyncIterator[None]:
        if self._is_held:
            my_turn = asyncio.Event()
            heapq.heappush(self._waiting, (priority, next(self._arrivals), my_turn))
            await my_turn.wait()
        self._is_held = True
        try:
            yield
        finally:
            if self._waiting:
                _, _, next_turn = heapq.heappop(self._waiting)
                next_turn.set()
            else:
                self._is_held = False


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A new process inherits this, and so is quiet at Ctrl+C even while Python starts up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches it too, but the server ends it.
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """An executor's process would otherwise outlive a server that was killed."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
