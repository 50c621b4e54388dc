"""One live table. Every change takes the same path: judge, store, tell."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NoReturn

from msgspec.structs import replace

from fifteentwo.rules.events import Event, JsonObject, Seated
from fifteentwo.rules.game import Game, fold
from fifteentwo.rules.moves import Refusal
from fifteentwo.store.database import BadStatement, StorageFailed
from fifteentwo.store.queries.tables import (
    FORGOTTEN,
    MoveWrite,
    Seat,
    TableInfo,
    read_moves,
    read_moves_and_revision,
    read_seats,
    read_table,
    store_move,
)
from fifteentwo.store.store import Store
from fifteentwo.tables.audience import Audience, Viewer, encode, events_frame
from fifteentwo.tables.credentials import hashed

Judge = Callable[[Game, int], MoveWrite]  # is given the game and the time


class Table:
    """Holds the folded game and its newest move. A viewer who is further behind needs the stored log."""

    def __init__(self, info: TableInfo, seats: tuple[Seat, ...], audience: Audience, store: Store) -> None:
        self.info = info
        self.audience = audience
        self.store = store
        self.game = Game(info.secret)
        self.retired = False
        self.start_computer: Callable[[Table, int], None] | None = None  # for a seat that it takes later
        self._seats = seats
        self._newest_move: Sequence[Event] = ()
        self._one_at_a_time = asyncio.Lock()

    @property
    def gone(self) -> list[int]:
        """The seats whose players have been forgotten."""
        return sorted(seat.seat for seat in self._seats if seat.token_hash == FORGOTTEN)

    async def change(self, judge: Judge) -> None:
        """Raises the judge's Refusal, or StorageFailed."""
        async with self._one_at_a_time:
            while not await self._try_change(judge):
                pass

    async def seat_of(self, token: str) -> int | None:
        if hashed(token) not in (seat.token_hash for seat in self._seats):  # It may have been issued since.
            revision, seats = self.info.revision, await read_seats(self.store, self.info.id)
            if revision != self.info.revision:  # What was read may be older than what the revision brought.
                return await self.seat_of(token)
            self._seats = seats
        return next((seat.seat for seat in self._seats if seat.token_hash == hashed(token)), None)

    async def catch_up(self) -> list[Event]:
        """Takes in any moves and revisions that it has not seen, and returns the events that it read."""
        # The newest move is read again, to see that the store still has the same game.
        seq, at, known = self.game.seq, self.game.at, self.info.revision
        moves, revision = await read_moves_and_revision(self.store, self.info.id, after=seq - 1)
        if revision < known or (seq and not (moves and (moves[0][-1].seq, moves[0][-1].at) == (seq, at))):
            self._lose_log()
        if revision == self.info.revision:
            self._take_in(moves)
        else:
            moves = await self._revise()
        return [event for events in moves for event in events]

    async def subscribe(
        self, viewer: Viewer, seat: int | None, after: int, greet: Callable[[], None] | None = None
    ) -> None:
        """Sends the viewer every event past `after`, once and in order, and then each move as it is made.

        `greet` comes first, and from then on the viewer misses nothing, not even what is never stored.
        """
        missed = await self._events_after(after)
        # Nothing below waits, so no move can come between the last one read and the first one heard.
        if seat in self.gone:
            viewer.lose_seat()
            return
        if greet:
            greet()
        departure = self.game.departure_of(seat)
        if missed:
            viewer.send(events_frame(self._as_revised(missed), seat, departure))
        if self.info.revision:
            viewer.send(encode(self._names_message()))
        if departure:
            self.audience.add_leaver(viewer, departure.seat)
        else:
            self.audience.add(viewer, seat)

    async def add_computer(self, viewer: Viewer, seat: int, after: int) -> None:
        """As `subscribe`, but it has the seat's view whatever has become of a person who sat there."""
        if missed := await self._events_after(after):
            viewer.send(events_frame(missed, seat))
        self.audience.add(viewer, seat)
        self.audience.set_away(viewer, seat, is_away=True)  # or it would hold back a leaver's notification

    def retire(self) -> None:
        """Ends this copy of the table. The game itself is in the store, and can be loaded again."""
        self.retired = True
        self.audience.dismiss()

    async def _events_after(self, after: int) -> list[Event]:
        missed: list[Event] = []
        while after < self.game.seq:
            moves = [self._newest_move]
            if after + 1 < self._newest_move[0].seq:
                moves = [*await read_moves(self.store, self.info.id, after)]
            if not moves:
                self._lose_log()
            missed += [event for events in moves for event in events if after < event.seq <= self.game.seq]
            after = missed[-1].seq
        self._check_live()
        return missed

    async def _try_change(self, judge: Judge) -> bool:
        """False means that the store was ahead of this table, so the move must be judged again."""
        self._check_live()
        judged = self.game
        try:
            write = judge(judged, self.store.clock.now_ms())
        except Refusal:
            await self.catch_up()
            if self.game is judged:
                raise
            return False
        if not write.step.events:
            return True
        try:
            is_stored = await store_move(self.store, write)
        except StorageFailed:
            self.retire()  # The move may be in the store or not, so this copy cannot be trusted.
            raise
        if not is_stored:
            await self.catch_up()
            if self.game is judged:  # No other move got there first, so to try again would fail again.
                raise BadStatement("what a move must be stored with was refused")
        elif self.game is judged:  # Else catch_up has already read it back.
            self._advance(write.step.game, write.step.events)
        return is_stored

    async def _revise(self) -> list[list[Event]]:
        """Drops the names that have been erased, and returns the whole log."""
        # In this order, so that the log is no older than the revision.
        found, moves = await read_table(self.store, self.info.id), await read_moves(self.store, self.info.id)
        if not (found and moves):
            self._lose_log()
        if found[0].revision > self.info.revision:
            self.info, self._seats = found
            self._take_in(moves)
            erased = {
                each.seat for events in moves for each in events if isinstance(each, Seated) and not each.name
            }
            names = tuple("" if seat in erased else name for seat, name in enumerate(self.game.names))
            self.game = replace(self.game, names=names)
            self._newest_move = self._as_revised(self._newest_move)
            self.audience.tell_all(self._names_message())
            self.audience.unseat(self.gone)
        return moves

    def _as_revised(self, events: Sequence[Event]) -> Sequence[Event]:
        """For events that may have been read before a name was erased."""
        if not self.info.revision:
            return events
        names = self.game.names
        return [replace(each, name=names[each.seat]) if isinstance(each, Seated) else each for each in events]

    def _names_message(self) -> JsonObject:
        return {"type": "names", "names": self.game.names, "gone": self.gone}

    def _take_in(self, moves: Sequence[Sequence[Event]]) -> None:
        for events in moves:
            if events[0].seq > self.game.seq:
                self._advance(fold(self.game, events), events)

    def _advance(self, game: Game, events: Sequence[Event]) -> None:
        before, self.game, self._newest_move = self.game, game, events
        if game.players != before.players:
            self._change_players(before)
        self.audience.tell_events(events)

    def _change_players(self, before: Game) -> None:
        """It comes before the events are told, so that whoever has left sees no more of that seat's cards."""
        self.audience.seats = self.game.variant.seats
        for seat in before.humans:
            if seat not in self.game.humans:
                self.audience.move_to_spectators(seat)
                if self.start_computer:
                    self.start_computer(self, seat)

    def _lose_log(self) -> NoReturn:
        self.retire()
        raise StorageFailed("a table has been pruned, or the database restored from a backup")

    def _check_live(self) -> None:
        if self.retired:
            raise StorageFailed("the table must be loaded again")
