"""Which entrants have a tournament's socket open, over every process.

It is told, repeated and forgotten as in tables/attendance.py. It has no timer, since the feed calls `update`.
"""

from fifteentwo.store.notes import Here, Note, RollCall
from fifteentwo.store.store import Store
from fifteentwo.tables.attendance import FORGET_AFTER_S, REPEAT_S


class Presence:
    def __init__(self, store: Store, channel: str) -> None:
        self._bus = store.bus
        self._clock = store.clock
        self._channel = channel
        self._own: set[int] = set()
        self._repeat_at = 0.0
        self._heard_at: dict[tuple[str, int], float] = {}  # by process and entrant
        self._bus.tell_others(RollCall(channel))

    def update(self, own: set[int]) -> set[int]:
        """Is given the entrants who are at this process, and returns those who are at any."""
        now, news = self._clock.monotonic(), own ^ self._own
        if now >= self._repeat_at:
            self._repeat_at, news = now + REPEAT_S, news | own
        for entrant in news:
            self._bus.tell_others(Here(self._channel, entrant, entrant in own))
        self._own = own
        self._heard_at = {each: at for each, at in self._heard_at.items() if now - at < FORGET_AFTER_S}
        return own | {entrant for _, entrant in self._heard_at}

    def hear(self, note: Note, sender: str) -> None:
        if isinstance(note, RollCall):
            self._repeat_at = 0
        elif isinstance(note, Here) and note.is_here:
            self._heard_at[sender, note.entrant] = self._clock.monotonic()
        elif isinstance(note, Here):
            self._heard_at.pop((sender, note.entrant), None)
