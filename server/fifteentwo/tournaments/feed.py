"""Those who follow a tournament in this process. It is read once for them all, and only while there are any.

The whole state is sent whenever its version has risen. A socket that has said hello is also told what is
live, such as the scores, and from then on gets only the `changes` to both.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, NoReturn, Protocol

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.tournament import Tournament
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.notes import Changed, Note, tournament_channel
from fifteentwo.store.queries.tournament_listings import games_in_play
from fifteentwo.store.queries.tournaments import read_tournament, read_version
from fifteentwo.store.store import Store
from fifteentwo.tables.attendance import REPEAT_S
from fifteentwo.tables.audience import encode
from fifteentwo.tournaments.changes import changes_between
from fifteentwo.tournaments.presence import Presence
from fifteentwo.tournaments.state import described_game, state_of

# Between frames. A crowd hears less often.
_SHORTEST_REST_S, _LONGEST_REST_S = 0.25, 1
_FRAMES_PER_S = 200
# Sending to a crowd pauses. To yield is not enough, since SQLite's thread needs the GIL to store a move.
_LEAST_SENT_AT_ONCE, _MOST_PAUSES, _PAUSE_S = 8, 80, 0.008

log = logging.getLogger(__name__)


class Socket(Protocol):
    @property
    def is_behind(self) -> bool: ...

    def when_emptied(self, callback: Callable[[], None]) -> None: ...

    def send(self, frame: str) -> None: ...

    def ask_to_reconnect(self) -> None:
        """Storage has failed."""

    def lose_tournament(self) -> None:
        """It has been deleted."""


@dataclass(eq=False)
class Follower:
    socket: Socket
    has_greeted: bool = False
    player_hash: str | None = None
    # What it was last sent.
    version: int = 0
    live: JsonObject | None = None


class _Reading(NamedTuple):
    """One version of the tournament, ready to send."""

    tournament: Tournament
    entrants: dict[str | None, int]  # by their keys' hashes
    state: JsonObject
    frame: str
    changes: dict[int, JsonObject]  # by the version that they are from: this one, and the one read before it


class Feed:
    def __init__(self, store: Store, tournament_id: str) -> None:
        self.followers: dict[Follower, None] = {}  # in the order that they came
        self._store = store
        self._id = tournament_id
        self._channel = tournament_channel(tournament_id)
        self._presence = Presence(store, self._channel)
        self._reading: _Reading | None = None
        self._games: list[JsonObject] = []
        self._here: list[int] = []
        self._is_stale = True
        self._woken = asyncio.Event()
        store.bus.listen(self._channel, self._hear)
        self._task = asyncio.create_task(self._run())

    def add(self, follower: Follower) -> None:
        self.followers[follower] = None
        self._tell(follower)

    def greet(self, follower: Follower, player_hash: str | None) -> None:
        follower.has_greeted, follower.player_hash = True, player_hash
        self._update_presence()
        self._tell(follower)
        self._woken.set()

    def remove(self, follower: Follower) -> None:
        del self.followers[follower]
        self._woken.set()

    def read_again(self) -> None:
        self._is_stale = True
        self._woken.set()

    def close(self) -> None:
        self._task.cancel()
        self._presence.update(set())
        self._store.bus.stop_listening(self._channel, self._hear)

    async def _run(self) -> NoReturn:
        clock = self._store.clock
        while True:
            self._woken.clear()
            if self._is_stale:
                await self._refresh()
            self._update_presence()
            rest_s = min(max(len(self.followers) / _FRAMES_PER_S, _SHORTEST_REST_S), _LONGEST_REST_S)
            await asyncio.gather(self._tell_all(), clock.sleep(rest_s))
            await clock.wait(self._woken, REPEAT_S)

    async def _refresh(self) -> None:
        self._is_stale = False
        try:
            await self._read()
        except Exception as error:
            if not isinstance(error, StorageFailed):
                log.exception("A tournament could not be read")
            self._is_stale = True
            for follower in self.followers:
                follower.socket.ask_to_reconnect()

    async def _read(self) -> None:
        store, reading = self._store, self._reading
        if not reading or reading.tournament.version != await read_version(store, self._id):
            if not (tournament := await read_tournament(store, self._id)):
                for follower in self.followers:
                    follower.socket.lose_tournament()
                return
            reading = _reading_of(tournament, await state_of(store, tournament), last=reading)
        self._games = [described_game(game) for game in await games_in_play(store, self._id)]
        self._reading = reading

    def _entrant(self, follower: Follower) -> int | None:
        return self._reading.entrants.get(follower.player_hash) if self._reading else None

    def _update_presence(self) -> None:
        own = {number for number in map(self._entrant, self.followers) if number is not None}
        self._here = sorted(self._presence.update(own))

    async def _tell_all(self) -> None:
        """Entrants first, since it may call them to a table."""
        followers = sorted(self.followers, key=lambda each: self._entrant(each) is None)
        at_once = max(_LEAST_SENT_AT_ONCE, len(followers) // _MOST_PAUSES)
        for count, follower in enumerate(followers, start=1):
            self._tell(follower)
            if count % at_once == 0:
                await self._store.clock.sleep(_PAUSE_S)

    def _tell(self, follower: Follower) -> None:
        """One that is behind is passed over, and gets only the newest once it has caught up."""
        if not (reading := self._reading):
            return
        socket, tournament = follower.socket, reading.tournament
        if socket.is_behind:
            socket.when_emptied(self._woken.set)
            return
        live = self._live_for(follower, tournament) if follower.has_greeted else None
        if live and follower.live and follower.version in reading.changes:
            changes = {
                "state": reading.changes[follower.version],
                "live": changes_between(follower.live, live),
            }
            if any(changes.values()):
                socket.send(encode({"type": "changes", "now": self._store.clock.now_ms(), **changes}))
        else:
            if follower.version != tournament.version:
                socket.send(reading.frame)
            if live:
                socket.send(encode({"type": "live", "now": self._store.clock.now_ms(), **live}))
        follower.version, follower.live = tournament.version, live

    def _live_for(self, follower: Follower, tournament: Tournament) -> JsonObject:
        return {
            "entrant": self._entrant(follower),
            "is_organiser": bool(follower.player_hash) and follower.player_hash == tournament.organiser_hash,
            "here": self._here,
            "games": self._games,
        }

    def _hear(self, note: Note, sender: str) -> None:
        self._is_stale |= isinstance(note, Changed)
        self._presence.hear(note, sender)
        self._woken.set()


def _reading_of(tournament: Tournament, state: JsonObject, last: _Reading | None) -> _Reading:
    entrants: dict[str | None, int] = {
        it.player_hash: it.number for it in tournament.entrants if it.player_hash
    }
    changes: dict[int, JsonObject] = {tournament.version: {}}
    if last:
        changes[last.tournament.version] = changes_between(last.state, state)
    return _Reading(tournament, entrants, state, encode({"type": "tournament", **state}), changes)


class Feeds:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._feeds: dict[str, Feed] = {}
        store.bus.when_notes_are_missed(self._read_again)

    def __contains__(self, tournament_id: str) -> bool:
        return tournament_id in self._feeds

    @contextmanager
    def followed_by(self, tournament_id: str, follower: Follower) -> Iterator[Feed]:
        if not (feed := self._feeds.get(tournament_id)):
            feed = self._feeds[tournament_id] = Feed(self._store, tournament_id)
        feed.add(follower)
        try:
            yield feed
        finally:
            feed.remove(follower)
            if not feed.followers:
                self._feeds.pop(tournament_id).close()

    async def _read_again(self) -> None:
        for feed in self._feeds.values():
            feed.read_again()
