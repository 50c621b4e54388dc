"""What a public profile shows of a player's rated games. Each read is a range of one index."""

from typing import NamedTuple

from fifteentwo.store.store import Store

_IS_RATED = "ended_at IS NOT NULL"


class RatedGame(NamedTuple):
    table: str | None  # None once it has been pruned or hidden, and so are its scores
    scores: str | None  # as JSON
    seat: int
    ended_at: int
    won: bool
    opponent: str | None  # None if they are forgotten or banned
    rating_before: float
    rating_after: float
    outcome: str | None  # as JSON, and None with the table
    awaits_review: bool


async def recent_games(store: Store, player_hash: str, skip: int, limit: int) -> list[RatedGame]:
    """The newest first. The page is cut before the joins, so that a row that is skipped costs none."""
    sql = f"""SELECT id, scores, seat, ended_at, won, handle, rating_before, rating_after, outcome,
                  EXISTS (SELECT 1 FROM reviews_due WHERE reviews_due.table_id = page.table_id)
              FROM (SELECT * FROM rated_seats WHERE player_hash = $1 AND {_IS_RATED}
                    ORDER BY dealt_at DESC LIMIT $2 OFFSET $3) page
              LEFT JOIN tables ON id = page.table_id AND public
              LEFT JOIN outcomes ON outcomes.table_id = id
              LEFT JOIN profiles ON profiles.player_hash = opponent_hash AND NOT is_banned
              ORDER BY dealt_at DESC"""
    return [RatedGame(*row) for row in await store.fetch(sql, player_hash, limit, skip)]


async def recent_ratings(store: Store, player_hash: str, limit: int) -> list[tuple[int, float]]:
    """When each game ended, and the rating after it. The newest first."""
    sql = f"""SELECT ended_at, rating_after FROM rated_seats WHERE player_hash = $1 AND {_IS_RATED}
              ORDER BY dealt_at DESC LIMIT $2"""
    return [(at, rating) for at, rating in await store.fetch(sql, player_hash, limit)]


async def tally_against(store: Store, player_hash: str, opponent_hash: str) -> tuple[int, int]:
    """The games between them, and how many the first won."""
    sql = f"""SELECT count(*), count(*) FILTER (WHERE won) FROM rated_seats
              WHERE opponent_hash = $2 AND player_hash = $1 AND {_IS_RATED}"""
    [(games, wins)] = await store.fetch(sql, player_hash, opponent_hash)
    return games, wins


async def rating_changes(store: Store, table_id: str) -> dict[int, tuple[float, float]]:
    """The rating before and after, by seat. There are none until the game has been rated."""
    sql = f"SELECT seat, rating_before, rating_after FROM rated_seats WHERE table_id = $1 AND {_IS_RATED}"
    return {seat: (before, after) for seat, before, after in await store.fetch(sql, table_id)}
