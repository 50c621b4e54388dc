"""The bus: named channels of typed notes, which notes.py lists.

A note about stored data is part of its Change, and is heard in every process. Any note can be missed, as
when the relay is cut or there is none. So a listener also gives the bus a way to read the database again.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NoReturn

from fifteentwo.clock import Clock
from fifteentwo.store.database import Database, StorageFailed
from fifteentwo.store.notes import Note
from fifteentwo.store.relay import Relay

Listener = Callable[[Note, str], None]  # is given a note and the name of the process that sent it

THIS_PROCESS = ""
_POLL_S = 1


class Bus:
    def __init__(self, database: Database, relay: Relay | None, clock: Clock) -> None:
        self._database = database
        self._relay = relay
        self._clock = clock
        self._listeners: dict[str, list[Listener]] = {}
        self._active_listeners = 0  # those from `listen`, which keep the process from being idle
        self._in_use = asyncio.Event()  # while there is one
        self._readers: list[Callable[[], Awaitable[None]]] = []
        self._has_missed = False
        self._poll_now = asyncio.Event()

    @property
    def is_hearing(self) -> bool:
        """Whether notes are crossing between processes."""
        return self._relay is not None and self._relay.is_hearing

    @property
    def reaches_others(self) -> bool:
        """As `is_hearing`, but an SQLite file is taken to have no other process."""
        return self._relay is None or self._relay.is_hearing

    def listen(self, channel: str, listener: Listener) -> None:
        """Until `stop_listening`. While any such listener is there, a bus that cannot hear will poll."""
        self.listen_always(channel, listener)
        self._active_listeners += 1
        self._in_use.set()

    def listen_always(self, channel: str, listener: Listener) -> None:
        """For the life of the process, which may be idle all the same."""
        self._listeners.setdefault(channel, []).append(listener)

    def stop_listening(self, channel: str, listener: Listener) -> None:
        self._listeners[channel].remove(listener)
        if not self._listeners[channel]:
            del self._listeners[channel]
        self._active_listeners -= 1
        if not self._active_listeners:
            self._in_use.clear()

    def when_notes_are_missed(self, read_again: Callable[[], Awaitable[None]]) -> None:
        self._readers.append(read_again)

    def read_again_soon(self) -> None:
        """For a listener that heard a note, and then could not read what it was about."""
        self._has_missed = True

    def tell_others(self, note: Note) -> None:
        """For what is not stored. It goes to the other processes, if the bus is hearing."""
        if self._relay:
            self._relay.send(note)

    def deliver(self, notes: Sequence[Note], sender: str = THIS_PROCESS) -> None:
        for note in notes:
            for listener in tuple(self._listeners.get(note.channel, ())):  # One may stop listening.
                listener(note, sender)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_polling())
            if self._relay:
                tasks.create_task(self._relay.run(self.deliver, self._read_again_now, self._in_use))

    def _read_again_now(self) -> None:
        self._has_missed = True
        self._poll_now.set()

    async def _keep_polling(self) -> NoReturn:
        while True:
            await self._clock.wait(self._poll_now, _POLL_S)
            self._poll_now.clear()
            try:
                if self._has_missed or await self._may_have_missed():
                    self._has_missed = False
                    for read_again in self._readers:
                        await read_again()
            except StorageFailed:
                self._has_missed = True

    async def _may_have_missed(self) -> bool:
        return self._in_use.is_set() and not self.is_hearing and await self._database.written_by_others()
