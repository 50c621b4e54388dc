"""Telling the host of a name or a game."""

import orjson

from fifteentwo.profiles.profiles import find_profile, no_such_player
from fifteentwo.rules.moves import Refusal
from fifteentwo.safety.bans import require_not_banned
from fifteentwo.safety.hiding import handles_shown
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import REPORT_DEADLINES
from fifteentwo.store.queries import reports
from fifteentwo.store.queries.erasures import read_names
from fifteentwo.store.queries.profiles import guard_for_profile
from fifteentwo.store.queries.reports import Subject
from fifteentwo.store.queries.tables import read_seats
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import hashed
from fifteentwo.tables.registry import no_such_table

LONGEST_NOTE = 300
_ID_LENGTH = 10  # short enough to type

Target = str | tuple[str, int | None]  # a handle, or a table and perhaps a seat


async def report(store: Store, reporter_hash: str, reason: str, note: str, target: Target) -> None:
    await require_not_banned(store, reporter_hash, "send reports")
    while True:
        subject, is_unchanged = await _find(store, target)
        report_id = hashed(orjson.dumps([reporter_hash, reason, *subject]).decode())[:_ID_LENGTH]
        if not await reports.has_room(store, report_id, reporter_hash):
            raise Refusal("too_many", "Too many reports are waiting for the host. Try again later.")
        change = reports.change_to_report(
            report_id, reporter_hash, reason, note, subject, store.clock.now_ms()
        )
        if await store.commit(change.joined(Change([is_unchanged]))):
            return


async def _find(store: Store, target: Target) -> tuple[Subject, Statement]:
    """With a guard that fails if its player has been forgotten since."""
    if isinstance(target, str):
        if not (profile := await find_profile(store, target)):
            raise no_such_player()
        return Subject(profile.handle, profile.player_hash), guard_for_profile(profile.player_hash)
    table_id, seat = target
    if not (table := await read_names(store, table_id)):
        raise no_such_table()
    guard = reports.guard_for_revision(table_id, table.revision)
    if seat is None:
        return Subject(None, None, table_id), guard
    if seat not in table.names:
        raise Refusal("not_found", "No person is in that seat.")
    hashes = {each.seat: each.player_hash for each in await read_seats(store, table_id)}
    names = table.names | await handles_shown(store, table)
    return Subject(names[seat], hashes.get(seat), table_id, seat), guard


class ReportDeadlines:
    """For the sweeper, which deletes each report as it expires."""

    channel = REPORT_DEADLINES

    def __init__(self, store: Store) -> None:
        self._store = store

    async def soonest(self, limit: int) -> list[Deadline]:
        return await reports.soonest_expiries(self._store, limit)

    async def act(self, deadline: Deadline) -> None:
        await self._store.commit(reports.change_to_dismiss([deadline.id]))

    async def postpone(self, deadline: Deadline, until: int) -> None:
        await self._store.commit(reports.change_to_redate(deadline.id, until))
