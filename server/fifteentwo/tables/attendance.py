"""Which seats of the public tables are connected, over every process.

None of it is stored. A process tells the others of each change, and repeats itself for as long as it has
anyone seated. What is not repeated is forgotten, so a process that dies needs no clearing up.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fifteentwo.clock import Clock, Timer
from fifteentwo.store.bus import THIS_PROCESS, Bus
from fifteentwo.store.notes import LOBBY, Attending, Note, RollCall
from fifteentwo.tables.table import Table

REPEAT_S = 5
FORGET_AFTER_S = 12


class _Socket(NamedTuple):
    table: Table
    seat: int


class _Report(NamedTuple):
    note: Attending
    heard_at: float


class Attendance:
    def __init__(self, bus: Bus, clock: Clock, changed: Callable[[], None]) -> None:
        self._bus = bus
        self._clock = clock
        self._changed = changed
        self._sockets: dict[str, list[_Socket]] = {}  # by table
        self._reports: dict[str, dict[str, _Report]] = {}  # by table, and then by process
        self._timer: Timer | None = None
        bus.listen_always(LOBBY, self._hear)
        bus.when_notes_are_missed(self._call_roll)

    def seats_at(self, table_id: str) -> set[int]:
        return {seat for note, _ in self._reports.get(table_id, {}).values() for seat in note.seats}

    def waiting_at(self) -> list[str]:
        """The tables where someone waits beside a free seat. It may have been taken in the last seconds."""
        return [
            table_id
            for table_id, reports in self._reports.items()
            if all(note.has_free_seat for note, _ in reports.values())
        ]

    @contextmanager
    def seated(self, table: Table, seat: int) -> Iterator[None]:
        """For the life of a seat's socket."""
        if not table.info.public:
            yield
            return
        sockets = self._sockets.setdefault(table.info.id, [])
        sockets.append(socket := _Socket(table, seat))
        self._report(table.info.id)
        try:
            yield
        finally:
            sockets.remove(socket)
            self._report(table.info.id)
            if not sockets:
                del self._sockets[table.info.id]

    def _report(self, table_id: str) -> None:
        sockets = self._sockets[table_id]
        seats = tuple(sorted({seat for _, seat in sockets}))
        has_free_seat = all(table.game.free_seats for table, _ in sockets)
        note = Attending(LOBBY, table_id, seats, has_free_seat)
        self._bus.tell_others(note)
        self._take(note, THIS_PROCESS)

    def _report_all(self) -> None:
        for table_id in self._sockets:
            self._report(table_id)

    def _hear(self, note: Note, sender: str) -> None:
        if isinstance(note, Attending):
            self._take(note, sender)
        elif isinstance(note, RollCall):
            self._report_all()

    async def _call_roll(self) -> None:
        self._bus.tell_others(RollCall(LOBBY))

    def _take(self, note: Attending, process: str) -> None:
        before = self.seats_at(note.table)
        reports = self._reports.setdefault(note.table, {})
        reports[process] = _Report(note, self._clock.monotonic())
        if not note.seats:
            del reports[process]
        if not reports:
            del self._reports[note.table]
        if self.seats_at(note.table) != before:
            self._changed()
        if self._reports and not self._timer:
            self._timer = self._clock.call_later(REPEAT_S, self._repeat)

    def _repeat(self) -> None:
        self._report_all()
        stale_before = self._clock.monotonic() - FORGET_AFTER_S
        for table_id, reports in list(self._reports.items()):
            for process, (_, heard_at) in list(reports.items()):
                if heard_at < stale_before:
                    self._take(Attending(LOBBY, table_id, (), has_free_seat=False), process)
        self._timer = self._clock.call_later(REPEAT_S, self._repeat) if self._reports else None
