"""A player's finished games."""

from typing import NamedTuple

from fifteentwo.rules.house import NEWEST_FORMAT
from fifteentwo.store.queries.listings import is_listed
from fifteentwo.store.store import Store


class FinishedGame(NamedTuple):
    """There may be thousands, so all after `rated` is left as JSON."""

    table: str
    seat: int
    replaced: str | None  # why the computer took the seat, if it did
    rated: bool | None  # None unless the table is from the pool
    players: str
    names: str
    scores: str
    rules: str
    outcome: str
    given_up: str | None  # by seat, once the game has been reviewed
    points_lost: str | None  # the same, but None too if the first release reviewed it


async def finished_games(store: Store, player_hash: str, with_variants: bool) -> list[FinishedGame]:
    """Those that ended before a deal are here too. The most recently active is first."""
    sql = f"""SELECT id, seat, replaced, rated, players, names, scores, rules, outcome, given_up, points_lost
             FROM seats JOIN tables ON id = seats.table_id JOIN outcomes ON id = outcomes.table_id
             LEFT JOIN reviews ON id = reviews.table_id
             WHERE player_hash = $1 AND format <= $2 AND {is_listed(with_variants)}
             ORDER BY active_at DESC, id"""
    return [FinishedGame(*row) for row in await store.fetch(sql, player_hash, NEWEST_FORMAT)]
