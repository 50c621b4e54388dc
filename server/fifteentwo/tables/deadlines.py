"""The tables' deadlines, for the sweeper. The rules say when each is, and what then happens."""

from fifteentwo.rules import judge
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import TABLE_DEADLINES
from fifteentwo.store.queries.tables import MoveWrite, change_to_postpone, rebuild, soonest_deadlines
from fifteentwo.store.store import Store
from fifteentwo.tables.registry import Registry


class TableDeadlines:
    channel = TABLE_DEADLINES

    def __init__(self, store: Store, tables: Registry) -> None:
        self._store = store
        self._tables = tables

    async def soonest(self, limit: int) -> list[Deadline]:
        return await soonest_deadlines(self._store, limit)

    async def act(self, deadline: Deadline) -> None:
        async with self._tables.use(deadline.id) as table:
            await table.catch_up()
            if judge.deadline(table.game) == deadline.due_at:
                await table.change(lambda game, now: MoveWrite(table.info, judge.pass_deadline(game, now)))
            else:  # It has just been moved, or the row is wrong, as after a move by the first release.
                await rebuild(self._store, deadline.id)

    async def postpone(self, deadline: Deadline, until: int) -> None:
        await self._store.commit(change_to_postpone(deadline, until))
