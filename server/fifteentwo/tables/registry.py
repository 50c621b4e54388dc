"""The tables in memory. Each is loaded when first wanted, follows its channel, and leaves once it is idle."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from fifteentwo.clock import Timer
from fifteentwo.computer.runner import ComputerRunner
from fifteentwo.rules.events import Event
from fifteentwo.rules.house import HUMAN
from fifteentwo.rules.moves import Refusal
from fifteentwo.settings import Settings
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.notes import Changed, Deleted, Note, Revised
from fifteentwo.store.queries.tables import newest_events, read_table
from fifteentwo.store.store import Store
from fifteentwo.store.uptime import Gate
from fifteentwo.tables.audience import Audience
from fifteentwo.tables.computers import Inbox, run_computer
from fifteentwo.tables.presence import Peers
from fifteentwo.tables.table import Table

IDLE_S = 60
# After a restart every table is wanted at once, and other reads must not wait for them all.
LOADS_AT_ONCE = 20
_CHECKED_AT_ONCE = 250

log = logging.getLogger(__name__)


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no such table.")


@dataclass(slots=True, eq=False)
class _Resident:
    table: Table
    computers: list[asyncio.Task[None]] = field(default_factory=list)
    users: int = 0


class Registry:
    def __init__(self, store: Store, runner: ComputerRunner, settings: Settings) -> None:
        self._store = store
        self._runner = runner
        self._settings = settings
        self._peers = Peers(store.bus, store.clock)
        self._residents: dict[str, _Resident] = {}
        self._idle: dict[_Resident, Timer] = {}  # with their evictions, the soonest first
        self._loads: dict[str, asyncio.Task[None]] = {}
        self._load_gate = Gate(LOADS_AT_ONCE, store.uptime)
        self._catching_up: set[asyncio.Task[None]] = set()
        store.bus.when_notes_are_missed(self._compare_with_store)

    def __len__(self) -> int:
        return len(self._residents)

    @property
    def is_full(self) -> bool:
        return len(self._residents) - len(self._idle) >= self._settings.capacity

    @property
    def is_busy_loading(self) -> bool:
        return len(self._loads) >= LOADS_AT_ONCE

    def find(self, table_id: str) -> Table | None:
        """The table, if it is in memory."""
        resident = self._ready(table_id)
        return resident.table if resident else None

    @asynccontextmanager
    async def use(self, table_id: str) -> AsyncIterator[Table]:
        """Keeps a table in memory for the length of the block. Refuses with `not_found`."""
        while not (resident := self._ready(table_id)):
            # All who want it share one load, which goes on if they give up, since they will ask again.
            await asyncio.shield(self._loads.get(table_id) or self._start_load(table_id))
        resident.users += 1
        self._cancel_eviction(resident)
        try:
            yield resident.table
        finally:
            resident.users -= 1
            if resident.table.retired:
                self._evict(resident)
            elif not resident.users:
                self._evict_later(resident)

    async def caught_up(self) -> None:
        """Waits until the tables have taken in the notes that have been heard so far."""
        if self._catching_up:
            await asyncio.wait(self._catching_up)

    async def close(self) -> None:
        tasks = [*self._loads.values(), *self._catching_up]
        for resident in list(self._residents.values()):
            tasks += resident.computers
            self._evict(resident)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _ready(self, table_id: str) -> _Resident | None:
        resident = self._residents.get(table_id)
        if resident and resident.table.retired:
            self._evict(resident)
            return None
        return resident if resident and resident.table.game.seq else None

    def _start_load(self, table_id: str) -> asyncio.Task[None]:
        load = self._loads[table_id] = asyncio.create_task(self._load(table_id))
        # This marks a failure as read, or asyncio would log one that nobody is left waiting for.
        load.add_done_callback(lambda _: load.cancelled() or load.exception())
        return load

    async def _load(self, table_id: str) -> None:
        try:
            async with self._load_gate.turn():
                if not (found := table_id.isprintable() and await read_table(self._store, table_id)):
                    raise no_such_table()
                await self._admit(Table(*found, Audience(table_id, self._peers), self._store))
        finally:
            del self._loads[table_id]

    async def _admit(self, table: Table) -> None:
        resident = self._residents[table.info.id] = _Resident(table)
        # It listens first, so that no move can come unheard after the read.
        self._store.bus.listen(table.info.id, self._hear)
        try:
            if not (events := await table.catch_up()):
                raise no_such_table()
        except BaseException:
            self._evict(resident)
            raise
        if table.retired:
            return
        for seat, player in enumerate(table.game.players):
            if player != HUMAN:
                self._start_computer(table, seat, events)
        table.start_computer = self._start_computer
        while len(self._residents) > self._settings.capacity and self._idle:
            self._evict(next(iter(self._idle)))
        if not resident.users:
            self._evict_later(resident)

    def _start_computer(self, table: Table, seat: int, log_so_far: Sequence[Event] = ()) -> None:
        if not table.retired:
            inbox, pace = Inbox(seat, log_so_far), self._settings.exhibition_pace
            task = asyncio.create_task(run_computer(table, inbox, self._runner, pace))
            self._residents[table.info.id].computers.append(task)

    def _evict_later(self, resident: _Resident) -> None:
        self._cancel_eviction(resident)
        self._idle[resident] = self._store.clock.call_later(IDLE_S, lambda: self._evict(resident))

    def _evict(self, resident: _Resident) -> None:
        self._cancel_eviction(resident)
        resident.table.retire()
        for computer in resident.computers:
            computer.cancel()
        if self._residents.get(table_id := resident.table.info.id) is resident:
            del self._residents[table_id]
            self._store.bus.stop_listening(table_id, self._hear)

    def _cancel_eviction(self, resident: _Resident) -> None:
        if eviction := self._idle.pop(resident, None):
            eviction.cancel()

    def _hear(self, note: Note, sender: str) -> None:
        resident = self._residents[note.channel]
        if isinstance(note, Changed):
            if note.version > resident.table.game.seq:
                self._start_catching_up(resident.table)
        elif isinstance(note, Revised):
            if note.revision > resident.table.info.revision:
                self._start_catching_up(resident.table)
        elif isinstance(note, Deleted):
            self._evict(resident)
        else:
            resident.table.audience.hear(note, sender)

    async def _compare_with_store(self) -> None:
        tables = [resident.table for resident in self._residents.values()]
        if self._store.bus.is_hearing:
            for table in tables:
                table.audience.presence.start_afresh()
        for start in range(0, len(tables), _CHECKED_AT_ONCE):
            some = tables[start : start + _CHECKED_AT_ONCE]
            newest = await newest_events(self._store, [table.info.id for table in some])
            for table in some:
                if newest.get(table.info.id) != (table.game.seq, table.game.at, table.info.revision):
                    await self._catch_up(table)

    def _start_catching_up(self, table: Table) -> None:
        task = asyncio.create_task(self._catch_up(table))
        self._catching_up.add(task)
        task.add_done_callback(self._catching_up.discard)

    async def _catch_up(self, table: Table) -> None:
        try:
            if not table.retired:
                await table.catch_up()
        except StorageFailed:
            self._store.bus.read_again_soon()
        except Exception:  # One table that cannot be read must not end the bus for all.
            log.exception("A table could not follow another process's move")
            table.retire()
