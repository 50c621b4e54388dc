"""The rated games and tournaments' games that wait for the coach, and what it found in them."""

from collections.abc import Sequence

from fifteentwo.rules.tournament import Verdict
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import REVIEW_DEADLINES, Due
from fifteentwo.store.store import Store

_REVIEW_AFTER_MS = 20_000  # Players often ask for the review themselves, and theirs then serves.

# Forgetting deletes the seat, so a game is never counted into a new profile that the same key has made since.
_ADD_TO_PROFILE = """
    UPDATE profiles SET decisions = decisions + $3, given_up = given_up + $4
    WHERE player_hash = (SELECT player_hash FROM rated_seats WHERE table_id = $1 AND seat = $2)"""
_SET_IN_SEAT = "UPDATE rated_seats SET decisions = $3, given_up = $4 WHERE table_id = $1 AND seat = $2"


def change_to_queue_review(table_id: str, now: int) -> Change:
    due_at = now + _REVIEW_AFTER_MS
    queue = Statement("INSERT INTO reviews_due (table_id, due_at) VALUES ($1, $2)", [table_id, due_at])
    return Change(writes=[queue], notes=[Due(REVIEW_DEADLINES, due_at)])


async def soonest_review(store: Store) -> list[Deadline]:
    rows = await store.fetch("SELECT table_id, due_at FROM reviews_due ORDER BY due_at LIMIT 1")
    return [Deadline(*row) for row in rows]


def change_to_lease(deadline: Deadline, until: int) -> Change:
    """One process wins. If it then dies, the review falls due again."""
    sql = "UPDATE reviews_due SET due_at = $3 WHERE table_id = $1 AND due_at = $2"
    return Change([Statement(sql, [*deadline, until])])


def change_to_postpone(table_id: str, until: int) -> Change:
    return Change([Statement("UPDATE reviews_due SET due_at = $2 WHERE table_id = $1", [table_id, until])])


def change_to_drop(table_id: str) -> Change:
    return Change([Statement("DELETE FROM reviews_due WHERE table_id = $1", [table_id])])


async def drop_all_but_newest(store: Store, keep: int) -> bool:
    """Says whether there were any to drop."""
    rows = await store.fetch("SELECT due_at FROM reviews_due ORDER BY due_at DESC LIMIT 1 OFFSET $1", keep)
    if rows:
        await store.commit(
            Change(writes=[Statement("DELETE FROM reviews_due WHERE due_at <= $1", [*rows[0]])])
        )
    return bool(rows)


async def change_to_count(store: Store, table_id: str, by_seat: Sequence[Verdict]) -> Change:
    """It is made only once, since it takes the game off the queue."""
    seats = await store.fetch("SELECT player_hash, seat FROM rated_seats WHERE table_id = $1", table_id)
    # In the order of their keys, as guards are, so that this does not deadlock with a rating.
    values = [
        [table_id, seat, by_seat[seat].decisions, by_seat[seat].given_up]
        for _, seat in sorted(map(tuple, seats))
    ]
    writes = [Statement(sql, each) for sql in (_ADD_TO_PROFILE, _SET_IN_SEAT) for each in values]
    return change_to_drop(table_id).joined(Change(writes=writes))
