"""Erasing names from a table, which is the one change ever made to a stored log.

It raises the table's revision. Each move is guarded by that, so a process that still has the name in memory
must read the table again before it can store anything. The log is edited as JSON, so any format will do.
"""

from collections.abc import AsyncIterator, Collection
from typing import NamedTuple

import orjson

from fifteentwo.rules.house import HUMAN
from fifteentwo.rules.variant import MOST_SEATS
from fifteentwo.store.database import Change, Row, Statement, json_text
from fifteentwo.store.notes import LOBBY, Changed, Note, Revised
from fifteentwo.store.store import Store

_SCANNED_AT_ONCE = 2000
_LAST_SEATED = 1 + MOST_SEATS  # Only the opening comes before them.
_COLUMNS = "id, revision, public, players, names, rated"
_REVISE = """UPDATE tables SET revision = revision + 1, names = $4, public = $5
             WHERE id = $1 AND revision = $2 AND names = $3"""


class NamedTable(NamedTuple):
    id: str
    revision: int
    public: bool
    names: dict[int, str]  # of the people, by seat
    stored_names: str
    is_from_pool: bool


async def read_names(store: Store, table_id: str) -> NamedTable | None:
    rows = await store.fetch(f"SELECT {_COLUMNS} FROM tables WHERE id = $1", table_id)
    return _named_table(rows[0]) if rows else None


async def scan_names(store: Store, *, only_unfinished: bool) -> AsyncIterator[NamedTable]:
    condition = "status IN ('waiting', 'playing', 'between_games')" if only_unfinished else "TRUE"
    sql = f"SELECT {_COLUMNS} FROM tables WHERE id > $1 AND {condition} ORDER BY id LIMIT {_SCANNED_AT_ONCE}"
    after_id = ""
    while rows := await store.fetch(sql, after_id):
        for row in rows:
            yield _named_table(row)
        after_id = rows[-1][0]


async def change_to_revise(
    store: Store, table: NamedTable, erased: Collection[int], *, public: bool
) -> Change:
    """Erases the names at those seats. It fails if someone has sat down since, but not for any other move."""
    writes = []
    sql = "SELECT seq, events FROM moves WHERE table_id = $1 AND seq <= $2"
    for seq, text in await store.fetch(sql, table.id, _LAST_SEATED):
        events = orjson.loads(text)
        if seated := [each for each in events if each["type"] == "seated" and each["seat"] in erased]:
            for event in seated:
                event["name"] = ""
            rewrite = "UPDATE moves SET events = $3 WHERE table_id = $1 AND seq = $2"
            writes.append(Statement(rewrite, [table.id, seq, json_text(events)]))
    names = ["" if seat in erased else name for seat, name in enumerate(orjson.loads(table.stored_names))]
    values = [table.id, table.revision, table.stored_names, json_text(names), public]
    notes: list[Note] = [Revised(table.id, table.revision + 1)]
    if table.public:
        notes.append(Changed(LOBBY, 0))
    return Change([Statement(_REVISE, values)], writes, notes)


def _named_table(row: Row) -> NamedTable:
    table_id, revision, public, players, names, rated = row
    seats = enumerate(zip(orjson.loads(players), orjson.loads(names), strict=True))
    # A computer is named for its level, but one that has replaced a person keeps their name.
    people = {
        seat: name
        for seat, (player, name) in seats
        if name is not None and (player == HUMAN or name != player)
    }
    return NamedTable(table_id, revision, bool(public), people, names, rated is not None)
