"""A player's profile, and the handle that finds it."""

from typing import NamedTuple

from fifteentwo.store.database import Change, Statement
from fifteentwo.store.store import Store


class Profile(NamedTuple):
    player_hash: str
    handle: str
    created_at: int
    rating: float
    deviation: float
    volatility: float
    games: int = 0
    wins: int = 0
    is_ranked: bool = False
    is_banned: bool = False
    decisions: int = 0
    given_up: float = 0


_COLUMNS = ", ".join(f"profiles.{name}" for name in Profile._fields)

_CREATE = """
    INSERT INTO profiles (player_hash, handle, created_at, rating, deviation, volatility)
    VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"""
# In these three, $1 is the folded handle, $2 the player who wants it, and $3 the time.
_IS_HIDDEN = "EXISTS (SELECT 1 FROM hidden_names WHERE folded = $1)"
_CAN_BE_TAKEN = "(handles.player_hash = $2 OR handles.reserved_until <= $3)"
_TAKE = f"""
    INSERT INTO handles (folded, player_hash) SELECT $1, $2 WHERE NOT {_IS_HIDDEN}
    ON CONFLICT (folded) DO UPDATE SET player_hash = $2, reserved_until = NULL WHERE {_CAN_BE_TAKEN}"""
_RENAME = "UPDATE profiles SET handle = $3 WHERE player_hash = $1 AND handle = $2"
_RESERVE = "UPDATE handles SET reserved_until = $3 WHERE folded = $1 AND player_hash = $2"
_RELEASE = "DELETE FROM handles WHERE folded = $1 AND player_hash = $2"
_RELEASE_EXPIRED = "DELETE FROM handles WHERE player_hash = $1 AND reserved_until <= $2"


async def read_profile(store: Store, player_hash: str) -> Profile | None:
    rows = await store.fetch(f"SELECT {_COLUMNS} FROM profiles WHERE player_hash = $1", player_hash)
    return Profile(*rows[0]) if rows else None


async def read_by_handle(store: Store, folded: str, caller_hash: str | None = None) -> Profile | None:
    """A handle that was given up finds nobody, unless it was the caller's."""
    sql = f"""SELECT {_COLUMNS} FROM handles JOIN profiles USING (player_hash)
              WHERE folded = $1 AND (reserved_until IS NULL OR player_hash = $2)"""
    rows = await store.fetch(sql, folded, caller_hash)
    return Profile(*rows[0]) if rows else None


async def best_profiles(store: Store, limit: int) -> list[Profile]:
    sql = f"""SELECT {_COLUMNS} FROM profiles WHERE is_ranked AND NOT is_banned
              ORDER BY rating DESC, player_hash LIMIT $1"""
    return [Profile(*row) for row in await store.fetch(sql, limit)]


async def seated_profiles(store: Store, table_id: str) -> dict[int, Profile]:
    """By seat. A player who is forgotten or banned is left out."""
    sql = f"""SELECT seat, {_COLUMNS} FROM seats JOIN profiles USING (player_hash)
              WHERE table_id = $1 AND NOT is_banned"""
    return {seat: Profile(*row) for seat, *row in await store.fetch(sql, table_id)}


async def is_handle_free(store: Store, folded: str, player_hash: str, now: int) -> bool:
    sql = f"""SELECT {_IS_HIDDEN}
                  OR EXISTS (SELECT 1 FROM handles WHERE folded = $1 AND {_CAN_BE_TAKEN} IS NOT TRUE)"""
    [(is_taken,)] = await store.fetch(sql, folded, player_hash, now)
    return not is_taken


async def reserved_handles(store: Store, player_hash: str, now: int) -> list[str]:
    sql = "SELECT folded FROM handles WHERE player_hash = $1 AND reserved_until > $2"
    return [folded for (folded,) in await store.fetch(sql, player_hash, now)]


def guard_for_profile(player_hash: str) -> Statement:
    """Holds the profile's row, so that nothing can be tied to a player as they are being forgotten."""
    return Statement("UPDATE profiles SET created_at = created_at WHERE player_hash = $1", [player_hash])


def change_to_create(profile: Profile, folded: str) -> Change:
    """It fails if the player has a profile, or the handle is not free."""
    take = Statement(_TAKE, [folded, profile.player_hash, profile.created_at])
    return Change([Statement(_CREATE, profile[:6]), take])


def change_to_rename(
    profile: Profile, handle: str, folded: tuple[str, str], now: int, reserve_until: int | None
) -> Change:
    """`folded` is the old handle and the new. It fails if the one has changed, or the other is not free."""
    (old, new), player_hash = folded, profile.player_hash
    guards = [
        Statement(_RENAME, [player_hash, profile.handle, handle]),
        Statement(_TAKE, [new, player_hash, now]),
    ]
    writes = [Statement(_RELEASE_EXPIRED, [player_hash, now])]
    if old != new and reserve_until is None:
        writes.append(Statement(_RELEASE, [old, player_hash]))
    elif old != new:
        writes.append(Statement(_RESERVE, [old, player_hash, reserve_until]))
    return Change(guards, writes)
