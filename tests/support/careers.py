"""Players with a long past, written straight into a database, for tests and pictures of their pages."""

from random import Random

from fifteentwo.profiles.handles import folded
from fifteentwo.rules.glicko import NEWCOMER, updated
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.queries.profiles import Profile, change_to_create
from fifteentwo.tables.credentials import hashed
from tests.support.rated import key_of

HOUR_MS = 3_600_000
_ADD_GAME = """
    INSERT INTO rated_seats
        (table_id, seat, player_hash, opponent_hash, dealt_at, ended_at, won, rating_before, rating_after)
    VALUES ($1, 0, $2, $3, $4, $4, $5, $6, $7)"""


async def store_career(store, handle, games=0, opponents=(), **facts):
    """A profile for `key_of(handle)`, which won about half of its games against those handles, in turn.

    The games' tables have been pruned. `facts` are fields of the Profile.
    """
    dice, player_hash, rating, wins, writes = Random(handle), hashed(key_of(handle)), NEWCOMER, 0, []
    start = store.clock.now_ms() - (games + 1) * 7 * HOUR_MS
    for game in range(games if opponents else 0):
        won, before = dice.random() < 0.5, rating
        rating, wins = updated(before, [(NEWCOMER, won)]), wins + won
        opponent, at = hashed(key_of(opponents[game % len(opponents)])), start + (game + 1) * 7 * HOUR_MS
        row = [f"{handle}{game}", player_hash, opponent, at, won, before.rating, rating.rating]
        writes.append(Statement(_ADD_GAME, row))
    profile = Profile(player_hash, handle, start, *rating)
    facts = {"games": games, "wins": wins, "opponents": len(opponents), **facts}
    columns = ", ".join(f"{name} = ${number}" for number, name in enumerate(facts, start=2))
    writes.append(
        Statement(f"UPDATE profiles SET {columns} WHERE player_hash = $1", [player_hash, *facts.values()])
    )
    assert await store.commit(change_to_create(profile, folded(handle)))
    assert await store.commit(Change(writes=writes))
