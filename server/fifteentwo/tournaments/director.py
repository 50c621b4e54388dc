"""Stores each change to a tournament, and keeps its games going with nobody connected.

Whatever needs following up, such as a result, is stored together with a deadline of now. So it is followed up
by some process even after a kill, and the tournament's version lets only one do it.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from fifteentwo.clock import DAY_MS
from fifteentwo.rules.game import Game
from fifteentwo.rules.house import HUMAN, HouseRules
from fifteentwo.rules.moves import Refusal, Resign
from fifteentwo.rules.tournament import Pairing, Tournament
from fifteentwo.store.database import Change, json_text
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import TOURNAMENT_DEADLINES
from fifteentwo.store.queries import tournaments as stored
from fifteentwo.store.queries.tables import TableInfo, change_for
from fifteentwo.store.queries.tournament_listings import count_waiting, next_after, tournaments_of
from fifteentwo.store.store import Store
from fifteentwo.tables.commands import move_in_absence
from fifteentwo.tables.credentials import Secrets, id_from
from fifteentwo.tables.opening import absent_person, opening
from fifteentwo.tournaments import entries
from fifteentwo.tournaments.progress import advanced, seats_to_resign

_EXPIRES_AFTER_MS = 30 * DAY_MS  # if it has not started. Next week's is opened a week ahead, or more.
MOST_WAITING = 20  # for one organiser
_TRY_AGAIN_MS = 10_000
_COMPUTER = "classic"


def no_such_tournament() -> Refusal:
    return Refusal("not_found", "There is no such tournament.")


class Director:
    """A `Timed`."""

    channel = TOURNAMENT_DEADLINES

    def __init__(self, store: Store, secrets: Secrets) -> None:
        self._store = store
        self._secrets = secrets
        # Or each of a crowd that enters at once would lose a race to all the others.
        self._one_at_a_time = WeakValueDictionary[str, asyncio.Lock]()

    async def create(
        self, organiser_hash: str, name: str, games: int, rules: HouseRules, nonce: str | None
    ) -> str:
        """Asked again with the same nonce and settings, as after a lost answer, it gives the same one."""
        request = json_text([organiser_hash, name, games, rules, nonce])
        new_id = id_from(request) if nonce else self._secrets.table_id()
        while not await stored.read_version(self._store, new_id):
            await self._create(new_id, organiser_hash, name, games, rules, previous=None)
        return new_id

    async def create_next(self, tournament_id: str, player_hash: str) -> str:
        """With the same settings. A tournament has one next, however often this is asked."""
        last = await self.read(tournament_id)
        entries.require_organiser(last, player_hash)
        if last.status != "finished":
            raise Refusal("in_play", "The next can be opened when this tournament has ended.")
        while not (made := await next_after(self._store, last.id)):
            await self._create(
                self._secrets.table_id(), player_hash, last.name, last.games, last.rules, previous=last.id
            )
        return made

    async def read(self, tournament_id: str) -> Tournament:
        if not (tournament := await stored.read_tournament(self._store, tournament_id)):
            raise no_such_tournament()
        return tournament

    async def revise(self, tournament_id: str, edit: Callable[[Tournament], Tournament]) -> Tournament:
        """Stores the edit, and what follows from it. It is made again if another change comes first."""
        async with self._lock(tournament_id):
            while True:
                after = edit(before := await self.read(tournament_id))
                if after == before or await self._store.commit(stored.change_between(before, after)):
                    break
        if after.due_at != before.due_at:
            await self._follow_up(tournament_id)  # The sweeper would too, but only after the caller's answer.
        return after

    async def revise_if_kept(self, tournament_id: str, edit: Callable[[Tournament], Tournament]) -> None:
        """For an edit that refuses nothing, of a tournament that may just have been deleted."""
        with suppress(Refusal):
            await self.revise(tournament_id, edit)

    async def cancel(self, tournament_id: str, player_hash: str) -> None:
        while True:
            tournament = await self.read(tournament_id)
            entries.require_organiser(tournament, player_hash)
            entries.require_waiting(tournament)
            if await self._store.commit(stored.change_to_delete(tournament)):
                return

    async def forget(self, player_hash: str) -> None:
        edit = partial(entries.forget, player_hash=player_hash, now=self._store.clock.now_ms())
        for tournament_id in await tournaments_of(self._store, player_hash):
            await self.revise_if_kept(tournament_id, edit)

    async def soonest(self, limit: int) -> list[Deadline]:
        return await stored.soonest_tournaments(self._store, limit)

    async def act(self, deadline: Deadline) -> None:
        await self._follow_up(deadline.id)

    async def postpone(self, deadline: Deadline, until: int) -> None:
        """Only briefly, since people are waiting for their tables."""
        until = min(until, self._store.clock.now_ms() + _TRY_AGAIN_MS)
        await self._store.commit(stored.change_to_postpone(deadline, until))

    async def _create(
        self, new_id: str, organiser_hash: str, name: str, games: int, rules: HouseRules, previous: str | None
    ) -> None:
        if await count_waiting(self._store, organiser_hash) >= MOST_WAITING:
            raise Refusal(
                "too_many", f"You have {MOST_WAITING} tournaments that have not started. Cancel one."
            )
        now = self._store.clock.now_ms()
        new = Tournament(
            new_id, organiser_hash, name, games, rules, now, previous, due_at=now + _EXPIRES_AFTER_MS
        )
        await self._store.commit(stored.change_to_create(new))

    async def _follow_up(self, tournament_id: str) -> None:
        async with self._lock(tournament_id):
            while (tournament := await stored.read_tournament(self._store, tournament_id)) and (
                tournament.due_at is not None
            ):
                if tournament.status != "waiting":
                    await self._advance(tournament)
                elif tournament.due_at <= self._store.clock.now_ms():
                    await self._store.commit(stored.change_to_delete(tournament))
                else:
                    return

    async def _advance(self, before: Tournament) -> None:
        for table_id, seat in seats_to_resign(before):
            if await move_in_absence(self._store, table_id, seat, _resignation):
                return  # That is a new result, which the caller must read.
        now = self._store.clock.now_ms()
        after = advanced(before, self._secrets.table_id, now)
        change = stored.change_between(before, after)
        for was, pairing in zip(before.pairings, after.pairings, strict=True):
            if pairing.table != was.table:
                change = change.joined(self._change_to_open(after, pairing, now))
        await self._store.commit(change)

    def _change_to_open(self, tournament: Tournament, pairing: Pairing, now: int) -> Change:
        """It has no guard: if one held while the tournament's failed, a whole batch would be undone."""
        assert pairing.table
        table = TableInfo(pairing.table, self._secrets.secret(), public=False, series=pairing.table)
        players = tuple(_COMPUTER if number is None else HUMAN for number in pairing.entrants)
        people = [
            absent_person(each.name, pairing.entrants.index(each.number), each.player_hash)
            for each in tournament.entrants
            if each.number in pairing.entrants and each.player_hash
        ]
        change = change_for(opening(table, players, people, now, tournament.rules, tournament=tournament.id))
        return Change(writes=[*change.guards, *change.writes], notes=change.notes)

    def _lock(self, tournament_id: str) -> asyncio.Lock:
        return self._one_at_a_time.setdefault(tournament_id, asyncio.Lock())


def _resignation(game: Game, seat: int) -> Resign | None:
    return None if game.is_over else Resign()
