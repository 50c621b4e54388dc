"""Who is at a table, counted over every process. None of it is stored, so it travels by the bus alone."""

from collections.abc import Callable, Sequence

from fifteentwo.clock import Clock, Timer
from fifteentwo.store.bus import Bus
from fifteentwo.store.notes import PROCESSES, Alive, Note, Present, RollCall

_ANNOUNCE_AFTER_S = 0.2  # Arrivals are announced together, or a crowd of n would cost n² frames.
_HEARTBEAT_S = 2
_SILENT_BEATS = 3  # before a process is taken to have died


class Presence:
    """Counts are by place: each seat, and then the spectators. Others' are kept only while anyone is here."""

    __slots__ = ("_announce", "_channel", "_elsewhere", "_here", "_peers", "_reported", "_timer")

    def __init__(self, channel: str, peers: "Peers", announce: Callable[[Sequence[int]], None]) -> None:
        self._channel = channel
        self._peers = peers
        self._announce = announce
        self._here: tuple[int, ...] = ()
        self._reported: tuple[int, ...] = ()
        self._elsewhere: dict[str, tuple[int, ...]] = {}  # by process
        self._timer: Timer | None = None

    def count_here(self, counts: tuple[int, ...]) -> None:
        if any(counts) and not any(self._here):
            self._peers.bus.tell_others(RollCall(self._channel))
        self._here = counts
        if not any(counts):
            self._forget_all()
        self._announce_soon()

    def hear(self, note: Note, sender: str) -> None:
        if not any(self._here):
            return
        if isinstance(note, RollCall):
            self._report()
        elif isinstance(note, Present):
            if any(note.counts) and sender not in self._elsewhere:
                self._report()  # It may have taken this process for dead.
            self._count_elsewhere(sender, note.counts)

    def start_afresh(self) -> None:
        """For when notes may have been missed, in either direction."""
        self._forget_all()
        self._report()
        if any(self._here):
            self._peers.bus.tell_others(RollCall(self._channel))

    def forget(self, process: str) -> None:
        """If it was only slow, it answers the roll call and is counted again."""
        self._count_elsewhere(process, ())
        self._peers.bus.tell_others(RollCall(self._channel))

    def _forget_all(self) -> None:
        for process in list(self._elsewhere):
            self._count_elsewhere(process, ())

    def _count_elsewhere(self, process: str, counts: tuple[int, ...]) -> None:
        before = self._elsewhere.pop(process, None)
        if any(counts):
            self._elsewhere[process] = counts
            self._peers.share(process, self)
        elif before:
            self._peers.stop_sharing(process, self)
        if self._elsewhere.get(process) != before:
            self._announce_soon()

    def _report(self) -> None:
        self._reported = self._here
        self._peers.bus.tell_others(Present(self._channel, self._here))

    def _announce_soon(self) -> None:
        if self._timer is None:
            self._timer = self._peers.clock.call_later(_ANNOUNCE_AFTER_S, self._announce_now)

    def _announce_now(self) -> None:
        self._timer = None
        if self._here != self._reported:
            self._report()
        self._announce([sum(place) for place in zip(self._here, *self._elsewhere.values(), strict=True)])


class Peers:
    """The other processes that have viewers at this one's tables. With none, there is no heartbeat."""

    def __init__(self, bus: Bus, clock: Clock) -> None:
        self.bus = bus
        self.clock = clock
        self._shared: dict[str, set[Presence]] = {}
        self._silent_beats: dict[str, int] = {}
        self._timer: Timer | None = None
        bus.listen_always(PROCESSES, self._hear)

    def share(self, process: str, presence: Presence) -> None:
        self._shared.setdefault(process, set()).add(presence)
        self._silent_beats[process] = 0
        self._beat_later()

    def stop_sharing(self, process: str, presence: Presence) -> None:
        self._shared[process].remove(presence)
        if not self._shared[process]:
            del self._shared[process], self._silent_beats[process]

    def _hear(self, note: Note, sender: str) -> None:
        if sender in self._silent_beats:
            self._silent_beats[sender] = 0

    def _beat_later(self) -> None:
        if self._shared and self._timer is None:
            self._timer = self.clock.call_later(_HEARTBEAT_S, self._beat)

    def _beat(self) -> None:
        self._timer = None
        if self._shared:
            self.bus.tell_others(Alive(PROCESSES))
        for process in list(self._shared):
            self._silent_beats[process] += 1
            if self._silent_beats[process] > _SILENT_BEATS:
                for presence in list(self._shared[process]):
                    presence.forget(process)
                self.bus.read_again_soon()  # The first release could die between a move and its note.
        self._beat_later()
