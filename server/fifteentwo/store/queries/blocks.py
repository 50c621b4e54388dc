"""Who has blocked whom."""

from fifteentwo.store.database import Change, Statement
from fifteentwo.store.queries.profiles import guard_for_profile
from fifteentwo.store.store import Store


async def blocked_by(store: Store, player_hash: str) -> dict[str, str]:
    """Their handles by their hashes, the newest block first."""
    sql = """SELECT blocked_hash, handle FROM blocks JOIN profiles ON profiles.player_hash = blocked_hash
             WHERE blocks.player_hash = $1 ORDER BY blocked_at DESC, handle"""
    return {row[0]: row[1] for row in await store.fetch(sql, player_hash)}


async def has_blocked(store: Store, player_hash: str, other_hash: str) -> bool:
    sql = "SELECT 1 FROM blocks WHERE player_hash = $1 AND blocked_hash = $2"
    return bool(await store.fetch(sql, player_hash, other_hash))


async def is_blocked_either_way(store: Store, one_hash: str, other_hash: str) -> bool:
    sql = """SELECT 1 FROM blocks
             WHERE player_hash = $1 AND blocked_hash = $2 OR player_hash = $2 AND blocked_hash = $1"""
    return bool(await store.fetch(sql, one_hash, other_hash))


def change_to_block(player_hash: str, blocked_hash: str, now: int, limit: int) -> Change:
    """It fails if the block is there already, the list is full, or the other player is gone."""
    sql = """INSERT INTO blocks (player_hash, blocked_hash, blocked_at)
             SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), CAST($3 AS BIGINT)
             WHERE (SELECT COUNT(*) FROM blocks WHERE player_hash = $1) < $4 ON CONFLICT DO NOTHING"""
    return Change([Statement(sql, [player_hash, blocked_hash, now, limit]), guard_for_profile(blocked_hash)])


def change_to_unblock(player_hash: str, blocked_hash: str) -> Change:
    sql = "DELETE FROM blocks WHERE player_hash = $1 AND blocked_hash = $2"
    return Change(writes=[Statement(sql, [player_hash, blocked_hash])])
