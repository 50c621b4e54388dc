"""What is read across tournaments, or between a tournament and its tables."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from fifteentwo.rules.game import SEATS
from fifteentwo.rules.tournament import Status, status_of
from fifteentwo.store.database import placeholders
from fifteentwo.store.queries.listings import is_under_way
from fifteentwo.store.store import Store

_IDS_OF_PLAYER = """
    SELECT id FROM tournaments WHERE organiser_hash = $1
    UNION SELECT tournament_id FROM entrants WHERE player_hash = $1"""
_CURRENT_PAIRING = """
    FROM pairings
    WHERE pairings.tournament_id = tournaments.id AND result IS NULL AND entrant IN (seat_0, seat_1)
    ORDER BY round LIMIT 1"""
_OWN_TOURNAMENTS = f"""
    SELECT id, tournaments.name, started_at, finished_at, organiser_hash = $1, withdrawn IS NOT NULL,
        games, entrant, created_at,
        (SELECT count(*) FROM entrants AS others WHERE others.tournament_id = tournaments.id),
        (SELECT round {_CURRENT_PAIRING}), (SELECT table_id {_CURRENT_PAIRING}),
        (SELECT id FROM tournaments AS later WHERE later.previous = tournaments.id)
    FROM tournaments LEFT JOIN entrants ON tournament_id = id AND player_hash = $1
    WHERE id IN ({_IDS_OF_PLAYER}) AND (finished_at IS NULL OR finished_at > $2)
    ORDER BY started_at IS NOT NULL AND finished_at IS NULL DESC, created_at DESC LIMIT $3"""


class OwnTournament(NamedTuple):
    """One that a player organises or has entered."""

    tournament: str
    name: str
    status: Status
    is_organiser: bool
    withdrawn: bool
    games: int
    entrant: int | None
    created_at: int
    entrants: int
    round: int | None  # of their first game that is undecided
    table: str | None  # of that game, once it is open
    next: str | None


class GameInPlay(NamedTuple):
    table: str
    scores: list[int]
    is_dealt: bool
    awaited: list[int]
    due: int


async def own_tournaments(
    store: Store, player_hash: str, finished_since: int, limit: int
) -> list[OwnTournament]:
    """Those in play come first, and then the newest."""
    rows = await store.fetch(_OWN_TOURNAMENTS, player_hash, finished_since, limit)
    return [
        OwnTournament(
            tournament, orjson.loads(name), status_of(started, finished), bool(organises), bool(is_out), *rest
        )
        for tournament, name, started, finished, organises, is_out, *rest in rows
    ]


async def tournaments_of(store: Store, player_hash: str) -> list[str]:
    return [each for (each,) in await store.fetch(_IDS_OF_PLAYER, player_hash)]


async def latest_entrant_name(store: Store, player_hash: str) -> str:
    sql = """SELECT entrants.name FROM entrants JOIN tournaments ON id = tournament_id
             WHERE player_hash = $1 ORDER BY created_at DESC LIMIT 1"""
    return next((orjson.loads(name) for (name,) in await store.fetch(sql, player_hash)), "")


async def is_of_tournament(store: Store, table_id: str) -> bool:
    return bool(await store.fetch("SELECT 1 FROM pairings WHERE table_id = $1", table_id))


async def count_waiting(store: Store, organiser_hash: str) -> int:
    sql = "SELECT count(*) FROM tournaments WHERE organiser_hash = $1 AND started_at IS NULL"
    return int((await store.fetch(sql, organiser_hash))[0][0])


async def next_after(store: Store, tournament_id: str) -> str | None:
    rows = await store.fetch("SELECT id FROM tournaments WHERE previous = $1", tournament_id)
    return rows[0][0] if rows else None


async def names_in(store: Store, tournament_ids: Sequence[str]) -> list[tuple[str, str]]:
    """Their own names and their entrants', each with its tournament's id."""
    ids = placeholders(tournament_ids)
    sql = f"""SELECT id, name FROM tournaments WHERE id IN ({ids})
              UNION SELECT tournament_id, name FROM entrants WHERE tournament_id IN ({ids})"""
    return [(each, orjson.loads(name)) for each, name in await store.fetch(sql, *tournament_ids)]


async def pruned_tables(store: Store, tournament_id: str) -> set[str]:
    sql = """SELECT table_id FROM pairings LEFT JOIN tables ON id = table_id
             WHERE tournament_id = $1 AND table_id IS NOT NULL AND id IS NULL"""
    return {each for (each,) in await store.fetch(sql, tournament_id)}


async def games_in_play(store: Store, tournament_id: str) -> list[GameInPlay]:
    sql = """SELECT id, scores, status, seq, awaited, due_at FROM pairings JOIN tables ON id = table_id
             WHERE tournament_id = $1 AND result IS NULL ORDER BY round, seat_0"""
    return [
        GameInPlay(
            table, orjson.loads(scores), is_under_way(status, seq, len(SEATS)), orjson.loads(awaited), due
        )
        for table, scores, status, seq, awaited, due in await store.fetch(sql, tournament_id)
    ]
