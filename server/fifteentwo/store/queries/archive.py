"""Going through every table, and deleting what is old."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from fifteentwo.store.database import Change, Statement
from fifteentwo.store.notes import Deleted
from fifteentwo.store.store import Store

PAGE = 20  # A page shares a commit, which must be short: on SQLite, live moves wait behind it.
_END_OF_TIME = 2**63 - 1
# A running clock will end its own game. `prune` also works on a database from before the `clock` column.
_IDLE = """active_at < $2 AND NOT (status = 'playing' AND rules LIKE '%"clock"%')"""
# A profile with no rated game that has not been used since $2. A ban, block or report keeps it.
_UNUSED = f"""games = 0 AND NOT is_banned AND created_at < $2
    AND NOT EXISTS (SELECT 1 FROM seats JOIN tables ON id = table_id
                    WHERE seats.player_hash = profiles.player_hash AND NOT ({_IDLE}))
    AND NOT EXISTS (SELECT 1 FROM rated_seats WHERE rated_seats.player_hash = profiles.player_hash)
    AND NOT EXISTS (SELECT 1 FROM seeks WHERE seeks.player_hash = profiles.player_hash AND expires_at >= $2)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player_hash = profiles.player_hash AND blocked_at >= $2)
    AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocked_hash = profiles.player_hash)
    AND NOT EXISTS (SELECT 1 FROM reports WHERE reported_hash = profiles.player_hash)"""
# Blocks from before $2, by a key that has neither a profile nor a seat.
_ABANDONED = """blocked_at < $2
    AND NOT EXISTS (SELECT 1 FROM profiles WHERE profiles.player_hash = blocks.player_hash)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player_hash = blocks.player_hash)"""
# Attempts at the daily five, by a key that has made none since $2.
_LAPSED = """NOT EXISTS (SELECT 1 FROM daily_attempts AS later
                    WHERE later.player_hash = daily_attempts.player_hash AND later.made_at >= $2)"""


class Leftover(NamedTuple):
    """A kind of row that can grow stale."""

    noun: str
    table: str
    key: str
    condition: str  # $2 is the time before which it is stale
    expires: bool = False  # at a time of its own, so $2 is now
    dependants: tuple[str, ...] = ()  # the tables whose rows with the same key go with it


LEFTOVERS = (
    Leftover("unused profile", "profiles", "player_hash", _UNUSED, dependants=("handles", "blocks", "seeks")),
    Leftover("expired reservation", "handles", "folded", "reserved_until <= $2", expires=True),
    Leftover("abandoned block list", "blocks", "player_hash", _ABANDONED),
    Leftover("lapsed daily record", "daily_attempts", "player_hash", _LAPSED),
)


def pages_of_tables(store: Store, idle_since: int | None = None) -> AsyncIterator[list[str]]:
    """The ids of all of them, or of those that have been idle since then."""
    condition, values = ("TRUE", []) if idle_since is None else (_IDLE, [idle_since])
    return _pages(store, "tables", "id", condition, values)


def pages_of_tournaments(store: Store) -> AsyncIterator[list[str]]:
    return _pages(store, "tournaments", "id", "TRUE", [])


def pages_of_leftovers(store: Store, kind: Leftover, before: int) -> AsyncIterator[list[str]]:
    return _pages(store, kind.table, kind.key, kind.condition, [before])


def change_to_clear(kind: Leftover, key: str, before: int) -> Change:
    guard = Statement(f"DELETE FROM {kind.table} WHERE {kind.key} = $1 AND {kind.condition}", [key, before])
    writes = [Statement(f"DELETE FROM {name} WHERE {kind.key} = $1", [key]) for name in kind.dependants]
    return Change([guard], writes)


def change_to_delete(table_id: str, if_idle_since: int = _END_OF_TIME) -> Change:
    """It must work on the first release's database too. Rows in the outbox are dropped as they fall due."""
    guard = Statement(f"DELETE FROM tables WHERE id = $1 AND {_IDLE}", [table_id, if_idle_since])
    writes = [
        Statement(f"DELETE FROM {name} WHERE table_id = $1", [table_id])
        for name in ("moves", "seats", "outcomes", "reviews")
    ]
    return Change([guard], writes, [Deleted(table_id)])


async def _pages(
    store: Store, table: str, key: str, condition: str, values: list[int]
) -> AsyncIterator[list[str]]:
    """It rests after each page for as long as the caller took, which leaves half the time to the servers."""
    sql = f"SELECT DISTINCT {key} FROM {table} WHERE {key} > $1 AND {condition} ORDER BY {key} LIMIT {PAGE}"
    after = ""
    while page := [each for (each,) in await store.fetch(sql, after, *values)]:
        started = store.clock.monotonic()
        yield page
        await store.clock.sleep(store.clock.monotonic() - started)
        after = page[-1]
