"""Finding a table to sit at or to watch."""

from fifteentwo.rules import judge
from fifteentwo.store.queries.archive import change_to_delete
from fifteentwo.store.queries.listings import (
    Listing,
    OwnListing,
    public_tables,
    tables_named,
    unfinished_tables,
)
from fifteentwo.store.queries.tables import TableInfo, store_move
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets, hashed
from fifteentwo.tables.opening import opening

LIST_LENGTH = 50
LOBBY_MS = 10 * 60 * 1000
LIVELY_MS = 60 * 1000

EXHIBITION_PLAYERS = ("expert", "expert")
EXHIBITIONS_KEPT = 3
_EXHIBITION = "exhibition"  # No random id starts with this, since they have no vowels.


async def lobby(store: Store) -> list[Listing]:
    return await public_tables(store, store.clock.now_ms() - LOBBY_MS, LIST_LENGTH)


async def unfinished(store: Store, player_key: str) -> list[OwnListing]:
    waiting_since = store.clock.now_ms() - judge.EXPIRES_AFTER_MS
    return await unfinished_tables(store, hashed(player_key), waiting_since, LIST_LENGTH)


async def on_tv(store: Store, secrets: Secrets) -> str:
    """The id of a public game that is moving, or else of the exhibition."""
    for listing in await public_tables(store, store.clock.now_ms() - LIVELY_MS, LIST_LENGTH):
        if listing.status == "playing":
            return listing.table
    return await _exhibition(store, secrets)


async def _exhibition(store: Store, secrets: Secrets) -> str:
    """Exhibitions are numbered, so viewers who race to open the next all open the same one."""
    earlier = await tables_named(store, _EXHIBITION)
    if earlier and earlier[-1].status == "playing":
        return earlier[-1].table
    number = int(earlier[-1].table.removeprefix(_EXHIBITION)) + 1 if earlier else 1
    table_id = f"{_EXHIBITION}{number:08}"
    table = TableInfo(table_id, secrets.secret(), public=False, series=table_id)
    await store_move(store, opening(table, EXHIBITION_PLAYERS, [], store.clock.now_ms()))
    kept_beside_it = EXHIBITIONS_KEPT - 1
    for listing in earlier[:-kept_beside_it]:
        await store.commit(change_to_delete(listing.table))
    return table_id
