"""Bans, and whom a public table is closed to: a player who is banned, or is across a block."""

from itertools import combinations

from fifteentwo.profiles.profiles import profile_of
from fifteentwo.rules.moves import Refusal
from fifteentwo.safety.hiding import revise
from fifteentwo.store.queries.blocks import is_blocked_either_way
from fifteentwo.store.queries.moderation import change_to_ban, public_invitations
from fifteentwo.store.queries.profiles import Profile, read_profile
from fifteentwo.store.queries.seeks import change_to_end_seek
from fifteentwo.store.queries.tables import read_seats
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tables.table import Table


async def ban(store: Store, secrets: Secrets, player_hash: str) -> Profile:
    """A player with no profile is given one, to hold the ban. Their games in play go on."""
    profile = await profile_of(store, secrets, player_hash)
    await store.commit(change_to_ban(player_hash, is_banned=True).joined(change_to_end_seek(player_hash)))
    for table_id in await public_invitations(store, player_hash):
        await revise(store, table_id, lambda name: False, unlist=True)
    return profile


async def require_not_banned(store: Store, player_hash: str | None, action: str) -> None:
    if await _is_banned(store, player_hash):
        raise Refusal("banned", f"The host has banned you, so you cannot {action}.")


async def require_welcome(table: Table, player_hash: str | None) -> None:
    """Before a join. Anyone can still get back a seat that is theirs."""
    if not (table.info.public and player_hash) or not table.game.free_seats:
        return
    seated = [seat.player_hash for seat in await read_seats(table.store, table.info.id)]
    if player_hash not in seated:
        await require_not_banned(table.store, player_hash, "join a public table")
        for other_hash in filter(None, seated):
            if await is_blocked_either_way(table.store, player_hash, other_hash):
                # The usual refusal, so that nobody is told that they are blocked.
                raise Refusal("table_full", "This table has no free seat.")


async def require_rematch_allowed(table: Table) -> None:
    """The rematch of a public table is public too."""
    if not table.info.public:
        return
    hashes = [seat.player_hash for seat in await read_seats(table.store, table.info.id) if seat.player_hash]
    is_blocked = any([await is_blocked_either_way(table.store, *two) for two in combinations(hashes, 2)])
    if is_blocked or any([await _is_banned(table.store, each) for each in hashes]):
        raise Refusal("illegal_move", "There can be no rematch at this table.")


async def _is_banned(store: Store, player_hash: str | None) -> bool:
    profile = await read_profile(store, player_hash) if player_hash else None
    return profile is not None and profile.is_banned
