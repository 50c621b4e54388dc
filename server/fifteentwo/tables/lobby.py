"""The public tables: as a list for programs, live for the home page, and the pick of them for the TV."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.house import HUMAN
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.notes import LOBBY, Changed, Note
from fifteentwo.store.queries.listings import (
    Listing,
    best_rated_tables,
    public_tables,
    waiting_tables,
    with_ratings,
)
from fifteentwo.store.store import Store
from fifteentwo.tables.attendance import Attendance
from fifteentwo.tables.audience import Viewer, encode
from fifteentwo.tables.listings import LIST_LENGTH, described

_RECENT_MS = 10 * 60 * 1000
_MOVING_MS = 60 * 1000
_GATHER_S = 0.25  # between reads, however busy the tables are
_FRAMES_PER_S = 200  # to all followers together, so a crowd hears less often
_AGEING_S = 60  # A game leaves the list by standing still, and no note tells of that.


class Lobby:
    """The store is read only while someone follows the list, and then once for them all."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_stale = asyncio.Event()
        self._followers: dict[Viewer, bool] = {}  # True if it understands variants
        self._shown: list[Listing] = []
        self._frames: dict[bool, str] = {}  # what each kind of follower was last sent
        self.attendance = Attendance(store.bus, store.clock, self._is_stale.set)
        store.bus.when_notes_are_missed(self._read_again)

    async def listed(self, with_variants: bool) -> list[JsonObject]:
        """Those with a recent event, and any others whose host still waits."""
        recent, joinable = await self._recent(_RECENT_MS, with_variants), await self._joinable(with_variants)
        tables = {each.table: each for each in [*recent, *joinable]}
        return [self._described(listing) for listing in await with_ratings(self._store, [*tables.values()])]

    async def liveliest(self, with_variants: bool) -> Listing | None:
        """A game that is moving, with all its players there. The best rated is first, then one of people."""
        # The best may not be among the 50 that moved last, so they are read apart.
        rated = await best_rated_tables(self._store, self._store.clock.now_ms() - _MOVING_MS, LIST_LENGTH)
        moving = [*rated, *await self._recent(_MOVING_MS, with_variants)]
        games = [each for each in moving if each.is_under_way and all(self._connected(each))]
        return max(games, key=lambda game: game.players.count(HUMAN), default=None)

    @contextmanager
    def followed_by(self, viewer: Viewer, with_variants: bool) -> Iterator[None]:
        """The viewer is sent the whole list, and again whenever it changes."""
        if not self._followers:
            self._store.bus.listen(LOBBY, self._hear)
            self._frames.clear()
            self._is_stale.set()
        self._followers[viewer] = with_variants
        if self._frames:
            viewer.send(self._frames[with_variants])
        try:
            yield
        finally:
            del self._followers[viewer]
            if not self._followers:
                self._store.bus.stop_listening(LOBBY, self._hear)
                self._is_stale.set()  # This empties the list, which would not hear of an erased name.

    async def run(self) -> NoReturn:
        clock = self._store.clock
        while True:
            await (clock.wait(self._is_stale, _AGEING_S) if self._shown else self._is_stale.wait())
            self._is_stale.clear()
            try:
                self._shown = await self._to_show() if self._followers else []
            except StorageFailed:
                for viewer in self._followers:
                    viewer.ask_to_reconnect()
            else:
                self._tell()
            await clock.sleep(max(_GATHER_S, len(self._followers) / _FRAMES_PER_S))

    async def _to_show(self) -> list[Listing]:
        """Only tables where someone is: those that can be joined, and then the games."""
        recent = await self._recent(_RECENT_MS, with_variants=True)
        games = [each for each in recent if each.is_under_way and self.attendance.seats_at(each.table)]
        joinable = await self._joinable(with_variants=True)
        return [*joinable, *await with_ratings(self._store, sorted(games, key=lambda game: game.table))]

    def _tell(self) -> None:
        rows = [self._described(each) for each in self._shown]
        standard = [row for row in rows if "variant" not in row["rules"]]
        before = self._frames
        self._frames = {True: _frame_of(rows), False: _frame_of(standard)}
        for viewer, with_variants in self._followers.items():
            if self._frames[with_variants] != before.get(with_variants):
                viewer.send(self._frames[with_variants])

    async def _recent(self, within_ms: int, with_variants: bool) -> list[Listing]:
        since = self._store.clock.now_ms() - within_ms
        return await public_tables(self._store, since, LIST_LENGTH, with_variants)

    async def _joinable(self, with_variants: bool) -> list[Listing]:
        """A guest who waits there is not enough, since the game cannot begin without the host."""
        tables = await waiting_tables(self._store, self.attendance.waiting_at()[:LIST_LENGTH], with_variants)
        return [each for each in tables if self._connected(each)[each.players.index(HUMAN)]]

    def _connected(self, listing: Listing) -> list[bool]:
        seats = self.attendance.seats_at(listing.table)
        return [player != HUMAN or seat in seats for seat, player in enumerate(listing.players)]

    def _described(self, listing: Listing) -> JsonObject:
        return described(listing) | {"connected": self._connected(listing)}

    def _hear(self, note: Note, sender: str) -> None:
        if isinstance(note, Changed):
            self._is_stale.set()

    async def _read_again(self) -> None:
        self._is_stale.set()


def _frame_of(rows: list[JsonObject]) -> str:
    return encode({"type": "tables", "tables": rows})
