"""What the seats of one player's key add up to. Tables in a newer format are left out."""

import orjson

from fifteentwo.rules.house import NEWEST_FORMAT
from fifteentwo.store.store import Store

_TABLES_SEARCHED_FOR_A_NAME = 50


async def count_in_play(store: Store, player_hash: str) -> int:
    sql = """SELECT COUNT(*) FROM seats JOIN tables ON id = seats.table_id
             WHERE player_hash = $1 AND format <= $2 AND status = 'playing' AND replaced IS NULL"""
    [(count,)] = await store.fetch(sql, player_hash, NEWEST_FORMAT)
    return int(count)


async def latest_name(store: Store, player_hash: str) -> str:
    """The empty text if the player has given none lately."""
    sql = """SELECT seat, names FROM seats JOIN tables ON id = seats.table_id
             WHERE player_hash = $1 AND format <= $2 ORDER BY active_at DESC, id LIMIT $3"""
    rows = await store.fetch(sql, player_hash, NEWEST_FORMAT, _TABLES_SEARCHED_FOR_A_NAME)
    return next(filter(None, (orjson.loads(names)[seat] for seat, names in rows)), "")
