"""What the TV shows: a public game that is moving, or else an exhibition."""

from fifteentwo.rules.house import HUMAN
from fifteentwo.store.queries.archive import change_to_delete
from fifteentwo.store.queries.listings import tables_with_prefix
from fifteentwo.store.queries.tables import TableInfo, store_move
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tables.lobby import Lobby
from fifteentwo.tables.opening import opening

EXHIBITION_PLAYERS = ("expert", "expert")
EXHIBITIONS_KEPT = 3
_EXHIBITION = "exhibition"  # No random id starts with this, since they have no vowels.


async def on_tv(store: Store, lobby: Lobby, secrets: Secrets, with_variants: bool) -> tuple[str, int]:
    """The table, and how many people are playing at it."""
    if game := await lobby.liveliest(with_variants):
        return game.table, game.players.count(HUMAN)
    return await _exhibition(store, secrets), 0


async def _exhibition(store: Store, secrets: Secrets) -> str:
    """Exhibitions are numbered, so viewers who race to open the next all open the same one."""
    earlier = await tables_with_prefix(store, _EXHIBITION)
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
