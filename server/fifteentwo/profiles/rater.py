"""Changes the ratings after each rated game, exactly once.

The move that ends a game also stores that it is due. One commit then clears that and changes both profiles,
so whichever process gets there first does all of it, and one that is killed does none.
"""

from fifteentwo.rules.glicko import NEWCOMER, Rating, updated
from fifteentwo.store.deadlines import Deadline
from fifteentwo.store.notes import RATING_DEADLINES
from fifteentwo.store.queries.ratings import (
    RatedSide,
    Side,
    change_to_postpone,
    change_to_rate,
    games_due,
    read_sides,
    soonest_ratings,
)
from fifteentwo.store.store import Store

GAMES_TO_RANK = 10
_OPPONENTS_TO_RANK = 5


class Rater:
    channel = RATING_DEADLINES

    def __init__(self, store: Store) -> None:
        self._store = store

    async def soonest(self, limit: int) -> list[Deadline]:
        return await soonest_ratings(self._store, limit)

    async def act(self, deadline: Deadline) -> None:
        await _rate(self._store, deadline.id)

    async def postpone(self, deadline: Deadline, until: int) -> None:
        await self._store.commit(change_to_postpone(deadline, until))


async def rate_games_of(store: Store, player_hash: str) -> None:
    """When this returns, every game of theirs that had ended has been rated."""
    for table_id in await games_due(store, [player_hash]):
        await _rate(store, table_id)


async def _rate(store: Store, table_id: str) -> None:
    """Any earlier game of either player is rated first, so that each starts from where the last ended."""
    while sides := await read_sides(store, table_id):
        due = await games_due(store, [side.player_hash for side in sides])
        if table_id in due[1:]:
            await _rate(store, due[0])
        elif await store.commit(change_to_rate(table_id, _rated(sides), store.clock.now_ms())):
            return
    # Another process has rated it, or else both players have gone and it need only be cleared.
    await store.commit(change_to_rate(table_id, [], store.clock.now_ms()))


def _rated(sides: list[Side]) -> list[RatedSide]:
    ratings = {side.seat: Rating(side.rating, side.deviation, side.volatility) for side in sides}
    rated = []
    for side in sides:
        opponent = ratings.get(1 - side.seat, NEWCOMER)  # Nothing is known of one who has been forgotten.
        new = updated(ratings[side.seat], [(opponent, float(side.won))])
        opponents = side.opponents + side.is_new_opponent
        is_ranked = side.games + 1 >= GAMES_TO_RANK and opponents >= _OPPONENTS_TO_RANK
        rated.append(RatedSide(side, new.rating, new.deviation, new.volatility, is_ranked))
    return rated
