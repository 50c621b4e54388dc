"""Lists of tables, which read no log. They leave out newer formats, and variants unless asked for them."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.glicko import is_provisional
from fifteentwo.rules.house import NEWEST_FORMAT
from fifteentwo.store.database import Row, placeholders
from fifteentwo.store.store import Store

# A condition on a row of `tables`, as `Game.is_between_people`. Only a person has a row in `seats`.
IS_BETWEEN_PEOPLE = "(SELECT COUNT(*) FROM seats AS taken WHERE taken.table_id = tables.id) > 1"

_COLUMNS = "id, status, seq, rated, players, names, scores, rules"
_IS_ON_THE_CLOCK = "(clock > 0 AND status = 'playing')"
_DUE = f"CASE WHEN {_IS_ON_THE_CLOCK} THEN due_at END"
_PUBLIC_TABLES = f"""SELECT {_COLUMNS} FROM tables
                     WHERE public AND status IN ('waiting', 'playing') AND active_at >= $1 AND format <= $2"""
_RATED_PLAYERS = "seats JOIN profiles USING (player_hash) WHERE NOT is_banned"
_TOURNAMENT = "(SELECT tournament_id FROM pairings WHERE pairings.table_id = id)"
_OWN_TABLES = f"""SELECT seat, replaced, outcome, awaited, {_DUE}, {_TOURNAMENT}, {_COLUMNS}
                  FROM seats JOIN tables ON id = seats.table_id LEFT JOIN outcomes ON id = outcomes.table_id
                  WHERE player_hash = $1 AND format <= $2"""


class ListedRating(NamedTuple):
    rating: int
    is_provisional: bool


class Listing(NamedTuple):
    table: str
    status: str  # the game's, or `between_games` for one that is won while its match waits to go on
    players: list[str]
    names: list[str | None]
    scores: list[int]
    rules: JsonObject
    is_under_way: bool  # dealt, and not yet over
    rated: bool | None  # None unless the table is from the pool
    ratings: list[ListedRating | None] | None = None  # None at a seat whose player is forgotten or banned


class OwnListing(NamedTuple):
    """A table at which a player has a seat."""

    listing: Listing
    seat: int
    replaced: str | None  # why the computer took the seat, if it has
    outcome: JsonObject | None  # once its game has been won
    awaited: list[int]  # for a turn, the next game of a match, or an answer to the offer of a rematch
    due: int | None  # when its clock runs out
    tournament: str | None

    @property
    def is_dealt(self) -> bool:
        return bool(self.outcome["deals"]) if self.outcome else self.listing.is_under_way


def is_listed(with_variants: bool) -> str:
    """A condition in SQL. A program that has not said that it understands variants would misread one."""
    return "TRUE" if with_variants else """rules NOT LIKE '%"variant"%'"""


async def public_tables(store: Store, active_since: int, limit: int, with_variants: bool) -> list[Listing]:
    sql = f"{_PUBLIC_TABLES} AND {is_listed(with_variants)} ORDER BY active_at DESC LIMIT $3"
    return [_listing(row) for row in await store.fetch(sql, active_since, NEWEST_FORMAT, limit)]


async def best_rated_tables(store: Store, active_since: int, limit: int) -> list[Listing]:
    """The public ones that are rated, by the sum of their players' ratings."""
    ratings = f"SELECT coalesce(sum(rating), 0) FROM {_RATED_PLAYERS} AND table_id = id"
    sql = f"{_PUBLIC_TABLES} AND rated ORDER BY ({ratings}) DESC, id LIMIT $3"
    return [_listing(row) for row in await store.fetch(sql, active_since, NEWEST_FORMAT, limit)]


async def with_ratings(store: Store, listings: Sequence[Listing]) -> list[Listing]:
    """Fills in `ratings` at the tables that are from the pool."""
    by_seat: dict[str, list[ListedRating | None]] = {
        each.table: [None] * len(each.players) for each in listings if each.rated is not None
    }
    if by_seat:
        sql = f"""SELECT table_id, seat, rating, deviation FROM {_RATED_PLAYERS}
                  AND table_id IN ({placeholders(list(by_seat))})"""
        for table_id, seat, rating, deviation in await store.fetch(sql, *by_seat):
            by_seat[table_id][seat] = ListedRating(round(rating), is_provisional(deviation))
    return [each._replace(ratings=by_seat.get(each.table)) for each in listings]


async def waiting_tables(store: Store, table_ids: Sequence[str], with_variants: bool) -> list[Listing]:
    """Those of them that are public and have a free seat, the longest wait first."""
    if not table_ids:
        return []
    sql = f"""SELECT {_COLUMNS} FROM tables
              WHERE public AND status = 'waiting' AND format <= $1 AND {is_listed(with_variants)}
                  AND id IN ({placeholders(table_ids, first=2)})
              ORDER BY active_at, id"""
    return [_listing(row) for row in await store.fetch(sql, NEWEST_FORMAT, *table_ids)]


async def unfinished_tables(
    store: Store, player_hash: str, waiting_since: int, limit: int, with_variants: bool
) -> list[OwnListing]:
    """Games in play, and tables that have waited for a game since no earlier than that.

    Those with a running clock come first, so that the limit never hides one behind newer tables.
    """
    sql = f"""{_OWN_TABLES} AND {is_listed(with_variants)} AND replaced IS NULL
                  AND (status = 'playing' OR status IN ('waiting', 'between_games') AND active_at > $3)
              ORDER BY {_IS_ON_THE_CLOCK} DESC, active_at DESC LIMIT $4"""
    return _own_listings(await store.fetch(sql, player_hash, NEWEST_FORMAT, waiting_since, limit))


async def ended_tables(
    store: Store, player_hash: str, table_ids: Sequence[str], with_variants: bool
) -> list[OwnListing]:
    """Those of them at which the player had a seat, and which have ended for them with nothing to follow."""
    if not table_ids:
        return []
    sql = f"""{_OWN_TABLES} AND {is_listed(with_variants)}
                  AND (status IN ('won', 'closed') OR replaced IS NOT NULL)
                  AND id IN ({placeholders(table_ids, first=3)})
              ORDER BY active_at DESC"""
    return _own_listings(await store.fetch(sql, player_hash, NEWEST_FORMAT, *table_ids))


async def tables_with_prefix(store: Store, prefix: str) -> list[Listing]:
    # A range, unlike LIKE, uses the key's index.
    sql = f"SELECT {_COLUMNS} FROM tables WHERE id >= $1 AND id < $2 ORDER BY id"
    return [
        _listing(row) for row in await store.fetch(sql, prefix, prefix + "z") if row[0].startswith(prefix)
    ]


def is_under_way(status: str, seq: int, seats: int) -> bool:
    # Before the deal come the opening, each seat's `seated`, one turn, and every `shuffled` but the last.
    return status == "playing" and seq > 2 * seats + 1


def _listing(row: Row) -> Listing:
    table_id, status, seq, rated, *json_columns = row
    players, names, scores, rules = map(orjson.loads, json_columns)
    under_way, rated = is_under_way(status, seq, len(players)), None if rated is None else bool(rated)
    return Listing(table_id, status, players, names, scores, rules, under_way, rated)


def _own_listings(rows: Sequence[Row]) -> list[OwnListing]:
    return [
        OwnListing(
            _listing(row),
            seat,
            replaced,
            outcome and orjson.loads(outcome),
            orjson.loads(awaited),
            due,
            tournament,
        )
        for seat, replaced, outcome, awaited, due, tournament, *row in rows
    ]
