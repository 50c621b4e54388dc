"""The tables' deadlines, for the sweeper. The rules say when each is, and what then happens."""

from fifteentwo.rules import judge
from fifteentwo.rules.clock import awaited_people
from fifteentwo.rules.game import Game
from fifteentwo.rules.step import Step
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import TABLE_DEADLINES
from fifteentwo.store.queries.deadlines import change_to_postpone, overdue_deadlines, soonest_deadlines
from fifteentwo.store.queries.tables import TIME_FOR_COMPUTER_MS, MoveWrite, rebuild
from fifteentwo.store.store import Store
from fifteentwo.tables.registry import Registry

# After a start or an outage, players have this long to come back, or their table's clock if that is less.
_GRACE_S = 60
_LOOK_AGAIN_MS = 1000  # while the grace lasts


class TableDeadlines:
    channel = TABLE_DEADLINES

    def __init__(self, store: Store, tables: Registry) -> None:
        self._store = store
        self._tables = tables

    async def soonest(self, limit: int) -> list[Deadline]:
        deadlines = await soonest_deadlines(self._store, limit)
        now, up_s = self._store.clock.now_ms(), self._store.uptime.seconds()
        if up_s >= _GRACE_S or not deadlines or deadlines[0].due_at > now:
            return deadlines
        # The grace is not stored, since a process that has been up for longer need not wait.
        past_grace = await overdue_deadlines(self._store, now, longest_clock=int(up_s), limit=limit)
        return past_grace or [Deadline(deadlines[0].id, now + _LOOK_AGAIN_MS)]

    async def act(self, deadline: Deadline) -> None:
        async with self._tables.use(deadline.id) as table:
            await table.catch_up()
            due, now = judge.deadline(table.game), self._store.clock.now_ms()
            if due is None or due > now:
                # It has just been moved, or had only to be loaded so that a computer would move.
                # Or the row is wrong, as after a move by the first release.
                await rebuild(self._store, deadline.id)
            elif table.game.awaited and not awaited_people(table.game):
                # A kill cut off the computer's reply. Loading the table has set it thinking again.
                await self.postpone(deadline, now + TIME_FOR_COMPUTER_MS)
            else:
                await table.change(lambda game, now: MoveWrite(table.info, self._pass_deadline(game, now)))

    async def postpone(self, deadline: Deadline, until: int) -> None:
        await self._store.commit(change_to_postpone(deadline, until))

    def _pass_deadline(self, game: Game, now: int) -> Step:
        is_in_grace = self._store.uptime.seconds() < min(game.rules.clock, _GRACE_S)
        return Step(game, now) if is_in_grace else judge.pass_deadline(game, now)
