"""What players have reported to the host."""

from collections.abc import Iterable
from typing import NamedTuple

import orjson

from fifteentwo.clock import DAY_MS
from fifteentwo.store.database import Change, Row, Statement, json_text
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import REPORT_DEADLINES, Due
from fifteentwo.store.store import Store

MOST_FOR_A_PLAYER = 20
MOST_IN_ALL = 5000
KEPT_FOR_DAYS = 90
KEPT_FOR_MS = KEPT_FOR_DAYS * DAY_MS


class Subject(NamedTuple):
    """A handle, a seat or a whole table."""

    name: str | None  # as it was, or None for a whole table
    player_hash: str | None
    table: str | None = None
    seat: int | None = None


class Report(NamedTuple):
    """As the host sees it."""

    id: str
    at: int
    reason: str
    note: str
    name: str | None
    table: str | None
    seat: int | None
    names: list[str | None] | None  # at the table now, unless it has been pruned
    handle: str | None  # of the reported player now
    is_banned: bool
    reporter: str | None  # their handle


_HAS_ROOM = f"""EXISTS (SELECT 1 FROM reports WHERE id = $1)
    OR (SELECT COUNT(*) FROM reports WHERE reporter_hash = $2) < {MOST_FOR_A_PLAYER}
        AND (SELECT COUNT(*) FROM reports) < {MOST_IN_ALL}"""
_ADD = f"""
    INSERT INTO reports (id, reporter_hash, reason, note, name, reported_hash, table_id, seat, reported_at)
    SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS TEXT), CAST($4 AS TEXT), CAST($5 AS TEXT),
           CAST($6 AS TEXT), CAST($7 AS TEXT), CAST($8 AS INTEGER), CAST($9 AS BIGINT)
    WHERE {_HAS_ROOM}
    ON CONFLICT (id) DO UPDATE SET note = CASE WHEN $4 = '""' THEN reports.note ELSE $4 END"""
_READ = """
    SELECT reports.id, reported_at, reason, note, name, table_id, seat, names,
           reported.handle, reported.is_banned, reporter.handle
    FROM reports LEFT JOIN tables ON tables.id = table_id
    LEFT JOIN profiles AS reported ON reported.player_hash = reported_hash
    LEFT JOIN profiles AS reporter ON reporter.player_hash = reporter_hash
    WHERE reported_at > $1 ORDER BY reported_at, reports.id"""


def change_to_report(
    report_id: str, reporter_hash: str, reason: str, note: str, subject: Subject, now: int
) -> Change:
    """It fails at either limit. A report that is repeated stays one, with its newest note."""
    texts = [json_text(note), json_text(subject.name)]
    guard = Statement(_ADD, [report_id, reporter_hash, reason, *texts, *subject[1:], now])
    return Change([guard], notes=[Due(REPORT_DEADLINES, now + KEPT_FOR_MS)])


def guard_for_revision(table_id: str, revision: int) -> Statement:
    """So that a report cannot keep a name that was erased as it was being made."""
    return Statement("UPDATE tables SET revision = $2 WHERE id = $1 AND revision = $2", [table_id, revision])


async def has_room(store: Store, report_id: str, reporter_hash: str) -> bool:
    return bool(await store.fetch(f"SELECT 1 WHERE {_HAS_ROOM}", report_id, reporter_hash))


async def read_reports(store: Store) -> list[Report]:
    """The oldest first."""
    return [_report(row) for row in await store.fetch(_READ, store.clock.now_ms() - KEPT_FOR_MS)]


async def soonest_expiries(store: Store, limit: int) -> list[Deadline]:
    rows = await store.fetch("SELECT id, reported_at FROM reports ORDER BY reported_at LIMIT $1", limit)
    return [Deadline(report_id, at + KEPT_FOR_MS) for report_id, at in rows]


def change_to_dismiss(report_ids: Iterable[str]) -> Change:
    return Change(writes=[Statement("DELETE FROM reports WHERE id = $1", [each]) for each in report_ids])


def change_to_redate(report_id: str, expires_at: int) -> Change:
    sql = "UPDATE reports SET reported_at = $2 WHERE id = $1"
    return Change([Statement(sql, [report_id, expires_at - KEPT_FOR_MS])])


def _report(row: Row) -> Report:
    report_id, at, reason, note, name, table, seat, names, handle, is_banned, reporter = row
    note, name, names = (text and orjson.loads(text) for text in (note, name, names))
    return Report(report_id, at, reason, note, name, table, seat, names, handle, bool(is_banned), reporter)
