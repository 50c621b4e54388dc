"""The coach's reviews, each kept once it has been worked out."""

from fifteentwo.store.database import Change, Statement, json_text
from fifteentwo.store.store import Store


async def read_review(store: Store, table_id: str, version: int) -> str | None:
    sql = "SELECT review FROM reviews WHERE table_id = $1 AND version >= $2"
    return next((text for (text,) in await store.fetch(sql, table_id, version)), None)


def change_to_keep(
    table_id: str, version: int, review: str, given_up: list[float], points_lost: list[float]
) -> Change:
    """It is not made if the table has been deleted meanwhile."""
    guard = Statement("UPDATE tables SET seq = seq WHERE id = $1", [table_id])
    sql = """INSERT INTO reviews (table_id, version, review, given_up, points_lost)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (table_id)
             DO UPDATE SET version = $2, review = $3, given_up = $4, points_lost = $5"""
    by_seat = [json_text(given_up), json_text(points_lost)]
    return Change([guard], [Statement(sql, [table_id, version, review, *by_seat])])
