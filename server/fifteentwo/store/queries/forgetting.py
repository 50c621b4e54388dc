"""Deleting all that is tied to a player's key."""

from typing import NamedTuple

from fifteentwo.store.database import Change, Statement
from fifteentwo.store.queries.tables import FORGOTTEN
from fifteentwo.store.store import Store

# A game that has not ended, a match between its games, or an offer of a rematch.
_IS_OPEN = "(status NOT IN ('won', 'closed') OR awaited != '[]')"
_TIED_TO_PLAYER = (
    "DELETE FROM profiles WHERE player_hash = $1",  # one that has been made since there was none to guard
    "DELETE FROM handles WHERE player_hash = $1",
    "DELETE FROM blocks WHERE player_hash = $1 OR blocked_hash = $1",
    "DELETE FROM reports WHERE reporter_hash = $1 OR reported_hash = $1",
    "DELETE FROM rated_seats WHERE player_hash = $1",
    "UPDATE rated_seats SET opponent_hash = NULL WHERE opponent_hash = $1",
    "DELETE FROM daily_attempts WHERE player_hash = $1",
    "DELETE FROM subscriptions WHERE player_hash = $1",
)


class HeldSeat(NamedTuple):
    table: str
    seat: int
    is_open: bool


async def some_seats(store: Store, player_hash: str, limit: int) -> list[HeldSeat]:
    sql = f"""SELECT id, seat, {_IS_OPEN} FROM seats JOIN tables ON id = table_id
              WHERE player_hash = $1 LIMIT $2"""
    return [HeldSeat(*row) for row in await store.fetch(sql, player_hash, limit)]


async def open_seats(store: Store, player_hash: str) -> list[HeldSeat]:
    sql = f"SELECT id, seat FROM seats JOIN tables ON id = table_id WHERE player_hash = $1 AND {_IS_OPEN}"
    return [HeldSeat(table_id, seat, True) for table_id, seat in await store.fetch(sql, player_hash)]


async def newest_pool_table(store: Store, player_hash: str) -> str | None:
    """None if the player has no profile."""
    rows = await store.fetch("SELECT pool_table FROM profiles WHERE player_hash = $1", player_hash)
    return rows[0][0] if rows else None


async def change_to_forget_player(store: Store, player_hash: str, pool_table: str | None) -> Change:
    """All but their seats. It fails if the pool has given them a game since `pool_table` was read."""
    sql = "DELETE FROM profiles WHERE player_hash = $1 AND pool_table = $2"
    guards = [] if pool_table is None else [Statement(sql, [player_hash, pool_table])]
    writes = [Statement(sql, [player_hash]) for sql in _TIED_TO_PLAYER]
    # By their ids, since the subscriptions may be deleted first.
    for row in await store.fetch("SELECT id FROM subscriptions WHERE player_hash = $1", player_hash):
        writes.append(Statement("DELETE FROM outbox WHERE subscription_id = $1", row))
    return Change(guards, writes)


def change_to_forget_seat(table_id: str, seat: int) -> Change:
    """To be joined with the erasure of its name. A note about the whole table may name the player too."""
    unseat = "UPDATE seats SET token_hash = $3, player_hash = NULL WHERE table_id = $1 AND seat = $2"
    return Change(
        writes=[
            Statement(unseat, [table_id, seat, FORGOTTEN]),
            Statement("DELETE FROM reports WHERE table_id = $1 AND seat = $2", [table_id, seat]),
            Statement("""UPDATE reports SET note = '""' WHERE table_id = $1 AND seat IS NULL""", [table_id]),
        ]
    )
