"""The coach's reviews, each kept once it has been worked out."""

import orjson

from fifteentwo.store.database import Change, Statement
from fifteentwo.store.store import Store


async def read_review(store: Store, table_id: str, version: int) -> str | None:
    sql = "SELECT review FROM reviews WHERE table_id = $1 AND version >= $2"
    return next((text for (text,) in await store.fetch(sql, table_id, version)), None)


def change_to_keep(table_id: str, version: int, review: str, given_up: list[float]) -> Change:
    sql = """INSERT INTO reviews (table_id, version, given_up, review) VALUES ($1, $2, $3, $4)
             ON CONFLICT (table_id) DO UPDATE SET version = $2, given_up = $3, review = $4"""
    return Change(writes=[Statement(sql, [table_id, version, orjson.dumps(given_up).decode(), review])])
