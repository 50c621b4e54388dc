"""The seekers at this process. Each round stores their seeks, tells them what is stored, and pairs them.

A round makes the same few reads however many seek, and trusts no note: while anyone here seeks there is one
every second, and a note only brings it forward.
"""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from secrets import token_hex
from typing import NoReturn

from fifteentwo.pool.games import open_game
from fifteentwo.pool.matching import Blocks, Pair, count_opponents, pair
from fifteentwo.pool.seeker import Counts, Reason, Seeker
from fifteentwo.store.database import Change, StorageFailed
from fifteentwo.store.notes import POOL, Note
from fifteentwo.store.queries import seeks
from fifteentwo.store.queries.pool import Member, Place, blocks_among, count_playing, read_members
from fifteentwo.store.queries.seeks import Seek
from fifteentwo.store.queries.tables import Seat, change_to_settle
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets, hashed

_ROUND_S = 1
_GATHER_S = 0.05  # between rounds, however many arrive
_RENEW_WITH_MS_LEFT = 4000

log = logging.getLogger(__name__)

Outcomes = dict[Seeker, Place | Reason | None]


class Pool:
    def __init__(self, store: Store, secrets: Secrets) -> None:
        self.pairings = 0  # that this process has made
        self._store = store
        self._clock = store.clock
        self._secrets = secrets
        self._process = token_hex(8)
        self._seekers: dict[str, list[Seeker]] = {}  # by their key's hash
        self._stored: set[str] = set()  # the keys for which this process may have a row
        self._has_work = asyncio.Event()
        store.bus.when_notes_are_missed(self._read_again)

    def __len__(self) -> int:
        return len(self._seekers)

    def sockets_of(self, player_hash: str) -> int:
        return len(self._seekers.get(player_hash, ()))

    @contextmanager
    def joined_by(self, seeker: Seeker) -> Iterator[None]:
        if not self._seekers:
            self._store.bus.listen(POOL, self._hear)
        self._seekers.setdefault(seeker.player_hash, []).append(seeker)
        self._has_work.set()
        try:
            yield
        finally:
            self._seekers[seeker.player_hash].remove(seeker)
            if not self._seekers[seeker.player_hash]:
                del self._seekers[seeker.player_hash]
                self._has_work.set()
            if not self._seekers:
                self._store.bus.stop_listening(POOL, self._hear)

    async def run(self) -> NoReturn:
        while True:
            is_idle = not (self._seekers or self._stored)
            await (self._has_work.wait() if is_idle else self._clock.wait(self._has_work, _ROUND_S))
            self._has_work.clear()
            try:
                await self._round()
            except StorageFailed as error:
                log.warning("Seekers must come again, as storage failed: %s", error)
                for seeker in self._everyone():
                    seeker.line.ask_to_reconnect()
            await self._clock.sleep(_GATHER_S)

    async def close(self) -> None:
        """So that after a deploy nobody is paired with a seek whose socket has gone."""
        with suppress(StorageFailed):
            await self._commit(seeks.change_to_leave(each, self._process) for each in self._stored)

    async def _round(self) -> None:
        seekers = self._everyone()  # One who arrives during the round waits for the next.
        members = await read_members(self._store, {each.player_hash for each in seekers}, self._process)
        outcomes = {each: each.outcome(members.get(each.player_hash)) for each in seekers}
        staying = {each.player_hash: members[each.player_hash] for each in seekers if not outcomes[each]}
        self._stored |= staying.keys()
        await self._commit([*self._changes_to_seeks(staying), *_changes_to_settle(outcomes)])
        self._stored = set(staying)
        if seekers:
            live = await seeks.live_seeks(self._store, self._clock.now_ms())
            playing = await count_playing(self._store)
            keys = [seek.player_hash for seek in live]
            blocks = await blocks_among(self._store, keys) if len(keys) > 1 else set()
            pairs = self._pairs_among(live, blocks)
            others = count_opponents(
                {each.player_hash for each in seekers}, live, blocks, self._clock.now_ms()
            )
            self._tell(outcomes, members, others, playing, pairs)
            made = await _all_of(open_game(self._store, self._secrets, each) for each in pairs)
            self.pairings += sum(made)

    def _changes_to_seeks(self, staying: dict[str, Member]) -> Iterator[Change]:
        now = self._clock.now_ms()
        if staying and not any(member.seek_expires_at for member in staying.values()):
            yield seeks.change_to_sweep(now)
        for player_hash in self._stored - staying.keys():
            yield seeks.change_to_leave(player_hash, self._process)
        for player_hash, member in staying.items():
            if member.seek_expires_at is None or member.has_seek_ended:
                yield seeks.change_to_add(player_hash, self._process, member.last_table, now)
            elif member.seek_expires_at - now <= _RENEW_WITH_MS_LEFT:
                yield seeks.change_to_renew(player_hash, self._process, now)

    def _pairs_among(self, live: list[Seek], blocks: Blocks) -> list[Pair]:
        """Those in which the one who has waited longer is here, so that processes do not race for a pair."""
        just_left = self._stored - self._seekers.keys()
        pairs = pair(
            [seek for seek in live if seek.player_hash not in just_left], blocks, self._clock.now_ms()
        )
        return [both for both in pairs if both[0].player_hash in self._stored]

    def _tell(
        self,
        outcomes: Outcomes,
        members: dict[str, Member],
        others: Mapping[str, int],
        playing: int,
        pairs: list[Pair],
    ) -> None:
        now, monotonic = self._clock.now_ms(), self._clock.monotonic()
        about_to_play = {seek.player_hash for both in pairs for seek in both}
        for seeker, outcome in outcomes.items():
            counts = Counts(1 + others[seeker.player_hash], playing)
            if not isinstance(outcome, str):
                seeker.greet(members[seeker.player_hash], counts, now, monotonic)
            if outcome:
                seeker.end(outcome)
            elif seeker.player_hash not in about_to_play:
                seeker.tell_counts(counts, monotonic)

    async def _commit(self, changes: Iterable[Change]) -> None:
        await _all_of(self._store.commit(change) for change in changes)

    def _everyone(self) -> list[Seeker]:
        return [seeker for seekers in self._seekers.values() for seeker in seekers]

    def _hear(self, note: Note, sender: str) -> None:
        self._has_work.set()

    async def _read_again(self) -> None:
        self._has_work.set()


def _changes_to_settle(outcomes: Outcomes) -> Iterator[Change]:
    """A token is stored before it is sent, so that it works at any process."""
    for seeker, place in outcomes.items():
        if isinstance(place, Place) and not place.has_token:
            seat = Seat(place.seat, hashed(seeker.ticket(place).token), seeker.player_hash)
            yield change_to_settle(place.table.id, seat)


async def _all_of(commits: Iterable[Awaitable[bool]]) -> list[bool]:
    """They are started together, and so share a transaction. A failure is raised only once all have ended."""
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, BaseException):
            raise outcome
    return [outcome is True for outcome in outcomes]
