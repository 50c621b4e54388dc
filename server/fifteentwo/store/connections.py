"""A process's connections to PostgreSQL.

Asyncpg's own pool fails a query whenever the server refuses it a new connection, even with others open.
Here a role that allows too few only makes the pool smaller. Reads and commits share whatever there is.
"""

import asyncio
import logging
import math
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from fifteentwo.clock import Clock
from fifteentwo.store.address import read_address
from fifteentwo.store.database import BadStatement, DatabaseSilent, Deadlocked, StorageFailed

Connection = Any  # asyncpg's own classes are generic only in their type stubs.

ANSWER_WITHIN_S = 5
_ASK_AGAIN_AFTER_S = 60  # for a connection that was refused
_COUNTED_FOR_S = 1  # how long PostgreSQL may still count a refused connection, in real time
_RETRY_S = 0.05
# A dead line is noticed within 25 s. Not every system has every option.
_KEEPALIVE = {"TCP_KEEPIDLE": 10, "TCP_KEEPALIVE": 10, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 3}
_STATEMENTS_OWN_FAULTS = (
    asyncpg.DataError,
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.TransactionRollbackError,
    asyncpg.PostgresSyntaxError,
    asyncpg.RaiseError,
)

log = logging.getLogger(__name__)


class Connections:
    def __init__(self, url: str, size: int, clock: Clock) -> None:
        self._url, self._tls = read_address(url)
        self._clock = clock
        self._open: set[Connection] = set()
        self._size = size
        self._shrank_at = -math.inf
        # A slot holds a connection, or None if it has yet to open one. The last to be used is taken first.
        self._slots: asyncio.LifoQueue[Connection | None] = asyncio.LifoQueue()
        for _ in range(size):
            self._slots.put_nowait(None)

    @asynccontextmanager
    async def borrow(self, within_s: float | None = None) -> AsyncIterator[Connection]:
        """The time limit starts once there is a connection, so a queue is never taken for a failure."""
        connection = await self._take()
        try:
            async with as_storage_failure(within_s):
                yield connection
        except BaseException:
            self._discard(connection)
            raise
        finally:
            self._slots.put_nowait(connection)

    async def open_another(self) -> Connection:
        """One of the caller's own. The pool gets its first before, so that moves can always be stored."""
        while True:
            try:
                return await self._connect_beside_pool()
            except StorageFailed as error:
                if not (_is_one_too_many(error) and sum(not each.is_closed() for each in self._open) > 1):
                    raise
            # The pool has all that the role allows, and can spare one.
            spare = await self._take()
            if self._size == 1:  # It shrank while this waited.
                self._slots.put_nowait(spare)
                continue
            self._discard(spare)
            self._shrink_for_a_while()

    def close(self) -> None:
        for connection in list(self._open):
            self._discard(connection)

    async def _take(self) -> Connection:
        while True:
            connection = await self._slots.get()
            if connection is not None and not connection.is_closed():
                return connection
            self._open.discard(connection)
            try:
                self._open.add(connection := await self._connect_for_slot())
            except BaseException as error:
                if _is_one_too_many(error) and self._size > 1:
                    self._shrink_for_a_while()
                    continue
                self._slots.put_nowait(None)
                raise
            return connection

    async def _connect_beside_pool(self) -> Connection:
        """If the pool's is lost meanwhile, the new one takes its place: the role may allow no other."""
        pools_own = await self._take()
        try:
            while True:
                another = await self._connect()
                if not pools_own.is_closed():
                    return another
                self._open.discard(pools_own)
                self._open.add(pools_own := another)
        finally:
            self._slots.put_nowait(pools_own)

    async def _connect_for_slot(self) -> Connection:
        """PostgreSQL counts a refused connection for a moment, so the pool's own may crowd out its last."""
        while True:
            try:
                return await self._connect()
            except StorageFailed as error:
                has_just_shrunk = time.monotonic() < self._shrank_at + _COUNTED_FOR_S
                if not (_is_one_too_many(error) and self._size == 1 and has_just_shrunk):
                    raise
            await asyncio.sleep(_RETRY_S)

    def _shrink_for_a_while(self) -> None:
        def grow() -> None:
            self._size += 1
            self._slots.put_nowait(None)

        log.warning("PostgreSQL refused a connection as one too many: lower FIFTEENTWO_DATABASE_CONNECTIONS")
        self._size -= 1
        self._shrank_at = time.monotonic()
        self._clock.call_later(_ASK_AGAIN_AFTER_S, grow)

    async def _connect(self) -> Connection:
        # It keeps no state, not even prepared statements, so PgBouncer may stand in between.
        async with as_storage_failure():
            return await asyncpg.connect(
                self._url, ssl=self._tls, statement_cache_size=0, connection_class=_KeptAlive
            )

    def _discard(self, connection: Connection) -> None:
        self._open.discard(connection)
        connection.terminate()  # This rolls back without waiting for a server that may be gone.


def _is_one_too_many(error: BaseException) -> bool:
    return isinstance(error.__cause__, asyncpg.TooManyConnectionsError)


class _KeptAlive(asyncpg.Connection):
    """Asyncpg has no setting for TCP's keepalive."""

    def __init__(self, protocol: Any, transport: asyncio.Transport, *rest: Any) -> None:
        super().__init__(protocol, transport, *rest)
        line = transport.get_extra_info("socket")
        if line.family in (socket.AF_INET, socket.AF_INET6):
            line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            for name, value in _KEEPALIVE.items():
                if hasattr(socket, name):
                    line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


@asynccontextmanager
async def as_storage_failure(within_s: float | None = None) -> AsyncIterator[None]:
    """Puts a time limit on the block, and turns asyncpg's errors into the store's."""
    try:
        async with asyncio.timeout(within_s or ANSWER_WITHIN_S):
            yield
    except asyncpg.ClientConfigurationError:
        raise
    except TimeoutError as error:
        raise DatabaseSilent("no answer") from error
    except asyncpg.DeadlockDetectedError as error:
        raise Deadlocked("deadlock detected") from error
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        failure = BadStatement if isinstance(error, _STATEMENTS_OWN_FAULTS) else StorageFailed
        # Only the first line, since the detail below it may quote a row, with its secret.
        raise failure(str(error).partition("\n")[0]) from error
