"""One socket that seeks, and the frames that it is sent."""

import asyncio
from typing import Literal, NamedTuple, Protocol

from fifteentwo.profiles.profiles import described
from fifteentwo.rules.events import JsonObject
from fifteentwo.store.queries.pool import Member, Place
from fifteentwo.store.queries.profiles import Profile
from fifteentwo.tables.audience import Viewer, encode
from fifteentwo.tables.credentials import Ticket, ticket_for

Reason = Literal["another_game", "banned", "forgotten"]

_COUNTS_EVERY_S = 1


class Counts(NamedTuple):
    seeking: int
    playing: int


class Line(Viewer, Protocol):
    def finish(self) -> None:
        """Closes normally, after what has been sent."""


class Seeker:
    def __init__(self, line: Line, key: str, profile: Profile) -> None:
        self.line = line
        self.player_hash = profile.player_hash
        self.greeted = asyncio.Event()
        self._key = key
        self._profile = profile
        self._last_table: str | None = None  # the player's, as it was greeted
        self._counts: Counts | None = None
        self._counted_at = 0.0

    def outcome(self, member: Member | None) -> Place | Reason | None:
        """What has become of its seek, from the player as they are stored. None means that it goes on."""
        if member is None or member.created_at != self._profile.created_at:
            return "forgotten"
        if member.is_banned:
            return "banned"
        is_greeted = self.greeted.is_set()
        # A table that is new to it may have closed already. Its other sockets were still sent there.
        if member.is_playing or (is_greeted and member.place and member.last_table != self._last_table):
            return member.place
        return "another_game" if is_greeted and member.has_seek_ended else None

    def ticket(self, place: Place) -> Ticket:
        return ticket_for(place.table, place.seat, self._key)

    def greet(self, member: Member, counts: Counts, now: int, monotonic: float) -> None:
        """Only the first time."""
        if not self.greeted.is_set():
            self.greeted.set()
            self._last_table, self._counts, self._counted_at = member.last_table, counts, monotonic
            times = {"paused_until": member.paused_until if member.paused_until > now else None, "now": now}
            self._send({"type": "seeking", **described(self._profile), **times, **counts._asdict()})

    def tell_counts(self, counts: Counts, monotonic: float) -> None:
        if counts != self._counts and monotonic - self._counted_at >= _COUNTS_EVERY_S:
            self._counts, self._counted_at = counts, monotonic
            self._send({"type": "counts", **counts._asdict()})

    def end(self, outcome: Place | Reason) -> None:
        if isinstance(outcome, Place):
            self._send({"type": "paired", **self.ticket(outcome)._asdict()})
        else:
            self._send({"type": "seek_ended", "reason": outcome})
        self.line.finish()

    def _send(self, frame: JsonObject) -> None:
        self.line.send(encode(frame))
