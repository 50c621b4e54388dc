"""Carries the bus between the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

It sends nothing of its own accord. TCP's keepalive notices a dead line, and costs the database no query.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

import msgspec

from fifteentwo.clock import Clock
from fifteentwo.store.connections import Connection, as_storage_failure
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.notes import PROCESSES, Alive, Note
from fifteentwo.store.postgres import NOTIFY, NOTIFY_CHANNEL, Postgres
from fifteentwo.store.uptime import Uptime

Deliver = Callable[[Sequence[Note], str], None]

_GATHER_S = 0.05  # after sending, so that in a crowd many notes share each query
_RETRY_S = 1
_REFUSED_RETRY_S = 30  # when the database is up, but has no connection to spare
ECHO_WITHIN_S = 6
_DEAF_RETRY_S = 300
# A database that sleeps when it is not used closes the line, and to open it again would wake it.
_IDLE_RETRY_S = 3600

_PAYLOADS = msgspec.json.Decoder(tuple[str, msgspec.Raw])
_RAW_NOTES = msgspec.json.Decoder(list[msgspec.Raw])
_NOTES = msgspec.json.Decoder(Note)

log = logging.getLogger(__name__)


class _NoEcho(Exception):
    """The database answers, but a note that this process sent did not come back."""


class Relay:
    def __init__(self, database: Postgres, uptime: Uptime, clock: Clock) -> None:
        self.is_hearing = False
        self._database = database
        self._uptime = uptime
        self._clock = clock
        self._outbox: list[Note] = []
        self._has_work = asyncio.Event()

    def send(self, note: Note) -> None:
        if self.is_hearing:
            self._outbox.append(note)
            self._has_work.set()

    async def run(self, deliver: Deliver, connected: Callable[[], None], in_use: asyncio.Event) -> NoReturn:
        """`connected` is called each time that it starts to hear."""
        has_warned = False
        while True:
            try:
                await self._relay(deliver, connected)
            except _NoEcho:
                problem, wait_s = "LISTEN has no effect, as behind a pooler", _DEAF_RETRY_S
            except StorageFailed as error:
                if self.is_hearing:
                    self._uptime.note_failure(error)
                problem, wait_s = str(error), _RETRY_S if self._uptime.is_down else _REFUSED_RETRY_S
            if self.is_hearing or not has_warned:
                log.warning("Cannot hear other processes (%s): polling for their moves", problem)
            self.is_hearing, self._outbox, has_warned = False, [], True
            await self._clock.sleep(wait_s)
            with suppress(TimeoutError):
                async with self._clock.timeout(_IDLE_RETRY_S):
                    await in_use.wait()

    async def _relay(self, deliver: Deliver, connected: Callable[[], None]) -> NoReturn:
        connection = await self._database.connections.open_another()
        try:
            await self._start_listening(connection, deliver)
            self.is_hearing = True
            connected()
            while True:
                await self._has_work.wait()
                self._has_work.clear()
                if connection.is_closed():
                    raise StorageFailed("the connection was closed")
                notes, self._outbox = self._outbox, []
                if notes:
                    async with as_storage_failure():
                        await connection.execute(NOTIFY, self._database.payloads(notes))
                    await self._clock.sleep(_GATHER_S)
        finally:
            connection.terminate()

    async def _start_listening(self, connection: Connection, deliver: Deliver) -> None:
        def receive(connection: object, pid: int, channel: str, payload: Any) -> None:
            sender, notes = _PAYLOADS.decode(payload)
            if sender != self._database.process_name:
                deliver([Alive(PROCESSES), *_known_notes(notes)], sender)

        connection.add_termination_listener(lambda _: self._has_work.set())
        await self._expect_echo(connection)
        async with as_storage_failure():
            await connection.add_listener(NOTIFY_CHANNEL, receive)
            await connection.execute(NOTIFY, self._database.payloads([Alive(PROCESSES)]))

    async def _expect_echo(self, connection: Connection) -> None:
        """Tries LISTEN on a channel that nothing else uses.

        A pooler leaves a LISTEN on a connection that it shares, and then logs every note that comes there.
        """
        channel, echo = f"{NOTIFY_CHANNEL}_{secrets.token_hex(8)}", asyncio.Event()
        async with as_storage_failure():
            await connection.add_listener(channel, lambda *_: echo.set())
        # By another connection, since a pooler may echo a note on the one that sent it and no other.
        await self._database.fetch("SELECT pg_notify($1, '')", channel)
        try:
            await asyncio.wait_for(echo.wait(), ECHO_WITHIN_S)
        except TimeoutError:
            if connection.is_closed():
                raise StorageFailed("the connection was closed") from None
            raise _NoEcho from None


def _known_notes(notes: msgspec.Raw) -> list[Note]:
    known = []
    for note in _RAW_NOTES.decode(notes):
        with suppress(msgspec.ValidationError):
            known.append(_NOTES.decode(note))
    return known
