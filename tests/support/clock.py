"""A server's clock, under the test's control."""

import asyncio
import inspect
from dataclasses import dataclass

from fifteentwo.clock import Clock
from tests.support.clients import PATIENCE_S

START_MS = 1_767_225_600_000  # the start of 2026
BRIEF_S = 0.25  # Waits as short as this only batch or pace things, and pass at once.


@dataclass(eq=False)
class _Timer:
    due_s: float
    callback: object
    timers: list

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class StillClock(Clock):
    """It stands still until it is advanced, except that no two readings of `now_ms` are the same."""

    def __init__(self, start_ms=START_MS):
        self._start_ms = start_ms
        self._elapsed_s = 0.0
        self._timers = []

    def now_ms(self):
        self._start_ms += 1
        return self._start_ms + round(1000 * self._elapsed_s)

    def monotonic(self):
        return self._elapsed_s

    def call_later(self, seconds, callback):
        if seconds <= BRIEF_S:
            return asyncio.get_running_loop().call_soon(callback)
        self._timers.append(timer := _Timer(self._elapsed_s + seconds, callback, self._timers))
        return timer

    def advance(self, seconds):
        """Runs the timers that fall due, each at its own time."""
        end = self._elapsed_s + seconds
        while due := [timer for timer in self._timers if timer.due_s <= end]:
            timer = min(due, key=lambda timer: timer.due_s)
            timer.cancel()
            self._elapsed_s = timer.due_s
            timer.callback()
        self._elapsed_s = end

    async def run_until(self, waiting, step_s=1):
        """Lets time pass a step at a time, until a coroutine returns or a condition holds."""
        task = asyncio.ensure_future(waiting if inspect.isawaitable(waiting) else eventually(waiting))
        while not (await asyncio.wait([task], timeout=0.01))[0]:
            self.advance(step_s)
        return task.result()


async def eventually(condition):
    """Waits until `condition()`, which may be a coroutine function, is true, and returns its value."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            result = condition()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.005)
