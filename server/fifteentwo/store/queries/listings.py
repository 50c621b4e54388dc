"""Lists of tables, from their rows alone. Those in a newer format are left out."""

from typing import NamedTuple

import orjson

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.house import NEWEST_FORMAT
from fifteentwo.store.database import Row
from fifteentwo.store.store import Store

_COLUMNS = "id, status, players, names, scores, rules"


class Listing(NamedTuple):
    table: str
    status: str  # the game's, or `between_games` for one that is won while its match waits to go on
    players: list[str]
    names: list[str | None]
    scores: list[int]
    rules: JsonObject


class OwnListing(NamedTuple):
    """A table at which a player has a seat."""

    listing: Listing
    seat: int
    wins: list[int] | None  # the tally of the match, between its games


async def public_tables(store: Store, active_since: int, limit: int) -> list[Listing]:
    sql = f"""SELECT {_COLUMNS} FROM tables
              WHERE public AND status IN ('waiting', 'playing') AND active_at >= $1 AND format <= $2
              ORDER BY active_at DESC LIMIT $3"""
    return [_listing(row) for row in await store.fetch(sql, active_since, NEWEST_FORMAT, limit)]


async def unfinished_tables(
    store: Store, player_hash: str, waiting_since: int, limit: int
) -> list[OwnListing]:
    """Games in play, and tables that have waited for a game since no earlier than that."""
    sql = f"""SELECT seat, outcome, {_COLUMNS}
              FROM seats JOIN tables ON id = seats.table_id LEFT JOIN outcomes ON id = outcomes.table_id
              WHERE player_hash = $1 AND format <= $2
                  AND (status = 'playing' OR status IN ('waiting', 'between_games') AND active_at > $3)
              ORDER BY active_at DESC LIMIT $4"""
    return [
        OwnListing(_listing(row), seat, orjson.loads(outcome)["wins"] if outcome else None)
        for seat, outcome, *row in await store.fetch(sql, player_hash, NEWEST_FORMAT, waiting_since, limit)
    ]


async def tables_named(store: Store, prefix: str) -> list[Listing]:
    # A range, unlike LIKE, uses the key's index.
    sql = f"SELECT {_COLUMNS} FROM tables WHERE id >= $1 AND id < $2 ORDER BY id"
    return [
        _listing(row) for row in await store.fetch(sql, prefix, prefix + "z") if row[0].startswith(prefix)
    ]


def _listing(row: Row) -> Listing:
    table_id, status, *json_columns = row
    return Listing(table_id, status, *map(orjson.loads, json_columns))
