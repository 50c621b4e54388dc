"""Seeks: rows that expire unless the process that has their sockets renews them."""

from collections.abc import Iterable
from typing import NamedTuple

from fifteentwo.rules.events import TableClosed
from fifteentwo.rules.step import Step
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.notes import POOL, SeeksChanged
from fifteentwo.store.store import Store

_LIFE_MS = 6000  # short enough that whoever was matched with a dead seek is still paired within 10 s
_PAUSE_MS = 60_000
_KEPT_MS = 60_000  # after expiring, in case its process is only slow


class Seek(NamedTuple):
    player_hash: str
    handle: str
    rating: float
    since: int
    last_table: str = ""
    paused_until: int = 0
    blocks_made: int = 0


_WAKE = [SeeksChanged(POOL)]
_ROW = "player_hash = $1 AND process = $2"
_ADD = """
    INSERT INTO seeks (player_hash, process, since, expires_at, last_table) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player_hash, process) DO UPDATE
    SET since = $3, expires_at = $4, last_table = $5, is_ended = FALSE"""
_END = "UPDATE seeks SET is_ended = TRUE WHERE player_hash = $1"
_END_AT_TABLE = """
    UPDATE seeks SET is_ended = TRUE
    WHERE player_hash IN (SELECT player_hash FROM seats WHERE table_id = $1)"""
_PAUSE = """
    UPDATE profiles SET paused_until = $3
    WHERE player_hash = (SELECT player_hash FROM seats WHERE table_id = $1 AND seat = $2)"""


async def live_seeks(store: Store, now: int) -> list[Seek]:
    """One for each key, however many processes it is at."""
    sql = """SELECT profiles.player_hash, handle, rating, MIN(since), pool_table, paused_until, blocks_made
             FROM seeks JOIN profiles ON profiles.player_hash = seeks.player_hash
             WHERE expires_at > $1 AND last_table = pool_table AND NOT is_ended AND NOT is_banned
             GROUP BY profiles.player_hash"""
    return [Seek(*row) for row in await store.fetch(sql, now)]


def change_to_add(player_hash: str, process: str, last_table: str, now: int) -> Change:
    return Change([Statement(_ADD, [player_hash, process, now, now + _LIFE_MS, last_table])], notes=_WAKE)


def change_to_renew(player_hash: str, process: str, now: int) -> Change:
    sql = f"UPDATE seeks SET expires_at = $3 WHERE {_ROW}"
    return Change([Statement(sql, [player_hash, process, now + _LIFE_MS])])


def change_to_leave(player_hash: str, process: str) -> Change:
    return Change([Statement(f"DELETE FROM seeks WHERE {_ROW}", [player_hash, process])], notes=_WAKE)


def change_to_take(player_hash: str, now: int) -> Change:
    """For a pairing. Its guard holds only if they still seek."""
    sql = "DELETE FROM seeks WHERE player_hash = $1 AND expires_at > $2 AND NOT is_ended"
    return Change([Statement(sql, [player_hash, now])])


def change_to_end_seek(player_hash: str) -> Change:
    """It must come with a reason that the sockets can read in the profile: a ban, a table, or its end."""
    return Change(writes=[Statement("DELETE FROM seeks WHERE player_hash = $1", [player_hash])], notes=_WAKE)


def change_to_sweep(now: int) -> Change:
    """Deletes what killed processes left."""
    return Change(writes=[Statement("DELETE FROM seeks WHERE expires_at < $1", [now - _KEPT_MS])])


def change_to_seekers(
    table_id: str, step: Step, mover: int | None, seated: Iterable[str | None]
) -> Change | None:
    """What a step at any table means for the pool. `seated` has the keys that it seats, not yet stored."""
    game, last = step.game, step.events[-1]
    if game.is_from_pool:
        if not isinstance(last, TableClosed):
            return None
        at_fault = step.before.awaited if last.reason == "aborted" else () if mover is None else (mover,)
        return Change(writes=[Statement(_PAUSE, [table_id, seat, game.at + _PAUSE_MS]) for seat in at_fault])
    has_filled = step.before.status == "waiting" and game.status == "playing"
    if has_filled and game.is_between_people and not game.rules.is_slow:
        ends = [Statement(_END_AT_TABLE, [table_id]), *(Statement(_END, [each]) for each in seated if each)]
        return Change(writes=ends, notes=_WAKE)
    return None
