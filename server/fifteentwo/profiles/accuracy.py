"""Has the coach review rated games and tournaments' games in the background, and keeps its verdicts."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import orjson

from fifteentwo.coach.accounts import LUCK
from fifteentwo.coach.coach import Coach
from fifteentwo.coach.deals import deals_in
from fifteentwo.rules.events import Event, TableOpened
from fifteentwo.rules.game import SEATS
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.tournament import Verdict
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import REVIEW_DEADLINES
from fifteentwo.store.queries import accuracy as stored
from fifteentwo.store.queries.tables import read_log
from fifteentwo.store.queries.tournaments import change_to_keep_verdicts
from fifteentwo.store.store import Store
from fifteentwo.tables.registry import no_such_table

MAX_BACKLOG = 10_000  # games; beyond that, the oldest are never counted
_LEASE_MS = 60_000
_RENEW_EVERY_S = 20  # A review may stand still for any length of time, behind those that were asked for.
# When the worker cannot do it: for that game, and for the next.
_RETRY_MS = 10 * 60 * 1000
_REST_S = 10

log = logging.getLogger(__name__)


class Reviewer:
    """A `Timed`. It gives its Sweeper one game at a time, and acts until that is counted."""

    channel = REVIEW_DEADLINES

    def __init__(self, store: Store, coach: Coach) -> None:
        self._store = store
        self._clock = store.clock
        self._coach = coach

    async def soonest(self, limit: int) -> list[Deadline]:
        return await stored.soonest_review(self._store)

    async def act(self, deadline: Deadline) -> None:
        await self._trim_backlog()
        if not await self._store.commit(stored.change_to_lease(deadline, self._clock.now_ms() + _LEASE_MS)):
            return
        try:
            await self._count_under_lease(deadline.id)
        except Refusal as refusal:
            if refusal.code == "not_found":
                await self._store.commit(stored.change_to_drop(deadline.id))
            else:
                await self.postpone(deadline, self._clock.now_ms() + _RETRY_MS)
                await self._clock.sleep(_REST_S)

    async def postpone(self, deadline: Deadline, until: int) -> None:
        await self._store.commit(stored.change_to_postpone(deadline.id, until))

    async def _count_under_lease(self, table_id: str) -> None:
        renewing = asyncio.create_task(self._renew_lease(table_id))
        try:
            await self._count(table_id)
        finally:
            renewing.cancel()

    async def _count(self, table_id: str) -> None:
        if not (events := await read_log(self._store, table_id)):
            raise no_such_table()
        verdicts = await self._verdicts(table_id, events)
        change = await stored.change_to_count(self._store, table_id, verdicts)
        if isinstance(opened := events[0], TableOpened) and opened.tournament:
            change = change.joined(change_to_keep_verdicts(opened.tournament, table_id, verdicts))
        await self._store.commit(change)

    async def _verdicts(self, table_id: str, events: Sequence[Event]) -> list[Verdict]:
        if not (choices := await asyncio.to_thread(_choices_in, events)):
            return [Verdict(0, 0.0, 0.0) for _ in SEATS]
        review = orjson.loads(await self._coach.review_in_background(table_id))
        verdicts = []
        for seat, account in enumerate(review["accounts"]["points"]):
            losses = [it["loss"] for it in review["decisions"] if it["seat"] == seat and it["seq"] in choices]
            verdicts.append(Verdict(len(losses), sum(losses, 0.0), sum(account[part] for part in LUCK)))
        return verdicts

    async def _renew_lease(self, table_id: str) -> NoReturn:
        while True:
            await self._clock.sleep(_RENEW_EVERY_S)
            with suppress(StorageFailed):  # At worst, another process does the work too.
                await self._store.commit(
                    stored.change_to_postpone(table_id, self._clock.now_ms() + _LEASE_MS)
                )
                await self._trim_backlog()

    async def _trim_backlog(self) -> None:
        if await stored.drop_all_but_newest(self._store, MAX_BACKLOG):
            log.warning("The coach is too far behind, so some games will not count towards accuracy")


def _choices_in(events: Sequence[Event]) -> set[int]:
    return {event.seq for deal in deals_in(events) for event, _ in deal.choices()}
