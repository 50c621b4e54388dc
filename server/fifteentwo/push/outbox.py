"""The outbox's one sender. A Sweeper finds the rows that are due, and each is leased and sent in a task."""

import asyncio
import logging
from collections import Counter
from traceback import format_tb

from fifteentwo.push.delivery import Delivery
from fifteentwo.push.looking import seats_looking
from fifteentwo.push.subscriptions import Subscriptions
from fifteentwo.settings import Settings
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import OUTBOX, Due
from fifteentwo.store.queries import outbox as stored
from fifteentwo.store.queries.outbox import RowKey
from fifteentwo.store.store import Store
from fifteentwo.tables.registry import Registry

_LEASE_MS = 30_000
AT_ONCE_FOR_A_SERVICE = 20
# Every slow move wakes the sweeper, whether or not anyone has subscribed. This makes many share one look.
_REST_S = 0.25

log = logging.getLogger(__name__)


class Outbox:
    """A `Timed`. A deadline's id is its row's service and key, with spaces between."""

    channel = OUTBOX

    def __init__(
        self, store: Store, tables: Registry, subscriptions: Subscriptions, settings: Settings
    ) -> None:
        self._delivery = Delivery(store, subscriptions, settings)
        self._store = store
        self._tables = tables
        self._clock = store.clock
        self._in_flight = Counter[str]()  # by service
        self._tasks: set[asyncio.Task[None]] = set()
        self._rest_until = 0.0

    @property
    def outcomes(self) -> Counter[str]:
        return self._delivery.outcomes

    async def soonest(self, limit: int) -> list[Deadline]:
        """It leaves out any service that has its fill, so a slow one holds up no other."""
        if (rest_s := self._rest_until - self._clock.monotonic()) > 0:
            await self._clock.sleep(min(rest_s, _REST_S))
        busy = [service for service in self._in_flight if self._is_busy(service)]
        soonest = await stored.soonest_rows(self._store, busy, limit)
        if not soonest or soonest[0][0] > self._clock.now_ms():
            self._rest_until = self._clock.monotonic() + _REST_S
        return [Deadline(" ".join(row), due_at) for due_at, *row in soonest]

    async def act(self, deadline: Deadline) -> None:
        service, key = _row_of(deadline)
        if self._is_busy(service):
            return
        self._in_flight[service] += 1
        lease, is_leased = self._clock.now_ms() + _LEASE_MS, False
        try:
            is_leased = await self._store.commit(stored.change_to_lease(key, deadline.due_at, lease))
        finally:
            if not is_leased:
                self._make_room(service)
        if is_leased:
            task = asyncio.create_task(self._send(service, key, lease))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def postpone(self, deadline: Deadline, until: int) -> None:
        _, key = _row_of(deadline)
        await self._store.commit(stored.change_to_postpone(key, deadline.due_at, until))

    async def close(self) -> None:
        """What was in flight is sent again when its lease runs out."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._delivery.transport.close()

    def _is_busy(self, service: str) -> bool:
        return self._in_flight[service] >= AT_ONCE_FOR_A_SERVICE

    def _make_room(self, service: str) -> None:
        if self._is_busy(service):
            self._store.bus.deliver([Due(OUTBOX, 0)])
        self._in_flight[service] -= 1

    async def _send(self, service: str, key: RowKey, lease: int) -> None:
        try:
            await self._attempt(key, lease)
        except StorageFailed as error:
            log.warning("A notification must wait, as storage failed: %s", error)
            self._store.bus.deliver([Due(OUTBOX, lease)])
        finally:
            self._make_room(service)

    async def _attempt(self, key: RowKey, lease: int) -> None:
        store = self._store
        looking = await seats_looking(store, self._tables, key.table)
        try:
            row = await stored.read_notification(store, key)
            then = row and await self._delivery.attempt(row, is_looking=row.seat in looking, lease=lease)
        except StorageFailed:
            raise
        except Exception as error:  # Its message might quote the endpoint.
            trace = "".join(format_tb(error.__traceback__))
            log.error("A notification could not be made, and is dropped: %s\n%s", type(error).__name__, trace)
            row = None
        if not row:
            await store.commit(stored.change_to_drop(key, lease))
        elif not await store.commit(stored.change_to_finish(row, lease, then)):
            await store.commit(stored.change_to_release(key, lease, self._clock.now_ms()))


def _row_of(deadline: Deadline) -> tuple[str, RowKey]:
    service, *key = deadline.id.split()
    return service, RowKey(*key)
