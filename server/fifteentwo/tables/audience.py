"""Those who follow a table in this process, and the frames that they are sent."""

from collections.abc import Iterable, Sequence
from typing import Protocol

import orjson

from fifteentwo.rules.events import Event, JsonObject, Replaced, as_json
from fifteentwo.rules.variant import TWO_HANDED
from fifteentwo.rules.view import view
from fifteentwo.store.notes import OUTBOX, Looking, Note, Reacted, WhoIsLooking
from fifteentwo.tables.presence import Peers, Presence


class Viewer(Protocol):
    """A socket or a computer player. No method may wait, so no viewer can delay a table."""

    def send(self, frame: str) -> None: ...

    def ask_to_reconnect(self) -> None:
        """Storage has failed, or this copy of the table can no longer be trusted to match it."""

    def lose_seat(self) -> None:
        """Its player has been forgotten."""


def encode(message: JsonObject) -> str:
    return orjson.dumps(message).decode()


def events_frame(events: Iterable[Event], seat: int | None, departure: Replaced | None = None) -> str:
    """From their departure on, a person sees what a spectator does."""
    seen = [view(event, None if departure and event.seq >= departure.seq else seat) for event in events]
    return encode({"type": "events", "events": as_json(seen)})


class Audience:
    """A `seat` of None is a spectator's place."""

    def __init__(self, table_id: str, peers: Peers) -> None:
        self.presence = Presence(table_id, peers, self._announce)
        self.seats = TWO_HANDED.seats
        self._table_id = table_id
        self._bus = peers.bus
        self._by_seat: dict[int | None, dict[Viewer, bool]] = {}  # in the order that they came, True if away
        self._leavers: dict[Viewer, int] = {}  # the spectators who once had a seat, and which

    def add(self, viewer: Viewer, seat: int | None) -> None:
        self._by_seat.setdefault(seat, {})[viewer] = False
        self._count()

    def add_leaver(self, viewer: Viewer, seat: int) -> None:
        self._leavers[viewer] = seat
        self.add(viewer, None)

    def move_to_spectators(self, seat: int) -> None:
        for viewer in self._by_seat.pop(seat, {}):
            self.add_leaver(viewer, seat)

    def remove(self, viewer: Viewer, seat: int | None) -> None:
        has_left = self._leavers.pop(viewer, None) is not None
        self._by_seat.get(None if has_left else seat, {}).pop(viewer, None)
        self._count()

    def set_away(self, viewer: Viewer, seat: int | None, *, is_away: bool) -> None:
        """A hidden page still counts as connected, but its player is sent notifications."""
        if viewer in (viewers := self._by_seat.get(seat, {})):
            viewers[viewer] = is_away

    def seats_looking(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if not all(self._by_seat.get(seat, {}).values()))

    def has_spectators(self) -> bool:
        return bool(self._by_seat.get(None))

    def tell_events(self, events: Sequence[Event]) -> None:
        for seat, viewers in self._by_seat.items():
            if viewers:
                frame = events_frame(events, seat)
                for viewer in viewers:
                    viewer.send(frame)

    def tell_all(self, message: JsonObject) -> None:
        """For what is no part of the game, and holds nothing hidden."""
        frame = encode(message)
        for viewers in self._by_seat.values():
            for viewer in viewers:
                viewer.send(frame)

    def react(self, seat: int, reaction: str) -> None:
        note = Reacted(self._table_id, seat, reaction)
        self._show(note)
        self._bus.tell_others(note)

    def hear(self, note: Note, sender: str) -> None:
        if isinstance(note, Reacted):
            self._show(note)
        elif isinstance(note, WhoIsLooking):
            if seats := self.seats_looking():
                self._bus.tell_others(Looking(OUTBOX, self._table_id, seats))
        else:
            self.presence.hear(note, sender)

    def unseat(self, seats: Iterable[int]) -> None:
        for seat in seats:
            leavers = [viewer for viewer, former in self._leavers.items() if former == seat]
            for viewer in [*self._by_seat.get(seat, {}), *leavers]:
                viewer.lose_seat()

    def dismiss(self) -> None:
        everyone, self._by_seat = self._by_seat, {}
        for viewers in everyone.values():
            for viewer in viewers:
                viewer.ask_to_reconnect()
        self._count()

    def _show(self, note: Reacted) -> None:
        self.tell_all({"type": "reaction", "seat": note.seat, "reaction": note.reaction})

    def _count(self) -> None:
        places = [*range(self.seats), None]
        self.presence.count_here(tuple(len(self._by_seat.get(place, ())) for place in places))

    def _announce(self, counts: Sequence[int]) -> None:
        *seated, watching = counts
        self.tell_all(
            {"type": "presence", "connected": [count > 0 for count in seated], "watching": watching}
        )
