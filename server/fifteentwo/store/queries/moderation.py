"""What the host does to names and players, and the host's counts."""

from collections import defaultdict
from typing import NamedTuple

from fifteentwo.clock import DAY_MS
from fifteentwo.store.database import Change, Statement
from fifteentwo.store.queries.listings import IS_BETWEEN_PEOPLE
from fifteentwo.store.store import Store

_NOBODY = ""


class Counts(NamedTuple):
    players: int = 0  # different keys, at the tables whose last event was on that day
    new_profiles: int = 0
    games: int = 0  # that were won
    between_people: int = 0
    rated: int = 0


async def is_hidden(store: Store, folded: str) -> bool:
    return bool(await store.fetch("SELECT 1 FROM hidden_names WHERE folded = $1", folded))


def change_to_hide(folded: str, now: int) -> Change:
    sql = "INSERT INTO hidden_names (folded, hidden_at) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    return Change(writes=[Statement(sql, [folded, now])])


def change_to_unhide(folded: str) -> Change:
    return Change([Statement("DELETE FROM hidden_names WHERE folded = $1", [folded])])


def change_to_withhold(folded: str, until: int) -> Change:
    """Reserves a free handle for nobody."""
    sql = """INSERT INTO handles (folded, player_hash, reserved_until) VALUES ($1, $2, $3)
             ON CONFLICT DO NOTHING"""
    return Change(writes=[Statement(sql, [folded, _NOBODY, until])])


def change_to_grant(folded: str, player_hash: str) -> Change:
    """If the handle is withheld, it becomes that player's to take."""
    sql = "UPDATE handles SET player_hash = $2 WHERE folded = $1 AND player_hash = $3"
    return Change(writes=[Statement(sql, [folded, player_hash, _NOBODY])])


def change_to_ban(player_hash: str, *, is_banned: bool) -> Change:
    sql = "UPDATE profiles SET is_banned = $2 WHERE player_hash = $1"
    return Change([Statement(sql, [player_hash, is_banned])])


async def public_invitations(store: Store, player_hash: str) -> list[str]:
    sql = """SELECT id FROM seats JOIN tables ON id = table_id
             WHERE player_hash = $1 AND public AND status = 'waiting'"""
    return [table_id for (table_id,) in await store.fetch(sql, player_hash)]


async def counts_by_day(store: Store, first_day: int, last_day: int) -> dict[int, Counts]:
    """Days are numbered from 1970, in UTC. Exhibitions are left out."""
    queries = {
        ("players",): f"""SELECT active_at / {DAY_MS}, COUNT(DISTINCT player_hash)
            FROM tables JOIN seats ON id = table_id WHERE active_at >= $1 GROUP BY 1""",
        ("new_profiles",): f"""SELECT created_at / {DAY_MS}, COUNT(*)
            FROM profiles WHERE created_at >= $1 GROUP BY 1""",
        ("games", "between_people", "rated"): f"""SELECT active_at / {DAY_MS}, COUNT(*),
                COUNT(*) FILTER (WHERE {IS_BETWEEN_PEOPLE}), COUNT(*) FILTER (WHERE rated)
            FROM tables WHERE active_at >= $1 AND status IN ('won', 'between_games')
                AND players LIKE '%"human"%' GROUP BY 1""",
    }
    found: dict[int, dict[str, int]] = defaultdict(dict)
    for names, sql in queries.items():
        for day, *figures in await store.fetch(sql, first_day * DAY_MS):
            found[day].update(zip(names, figures, strict=True))
    return {day: Counts(**found[day]) for day in range(first_day, last_day + 1)}
