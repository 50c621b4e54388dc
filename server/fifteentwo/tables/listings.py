"""A player's own tables and tournaments, and how any table is described in a list."""

from collections.abc import Sequence

from fifteentwo.clock import DAY_MS
from fifteentwo.rules import judge
from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.house import HUMAN
from fifteentwo.store.queries.listings import Listing, OwnListing, ended_tables, unfinished_tables
from fifteentwo.store.queries.tournament_listings import own_tournaments
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import hashed

LIST_LENGTH = 50
_TOURNAMENTS_LISTED = 20
_FINISHED_TOURNAMENT_MS = 8 * DAY_MS  # so that last week's leads to this week's


def described(listing: Listing) -> JsonObject:
    row: JsonObject = {
        "table": listing.table,
        "status": listing.status,
        "players": listing.players,
        "names": listing.names,
        "scores": listing.scores,
        "rules": listing.rules,
    }
    if listing.rated is not None:
        row["rated"] = listing.rated
    if listing.ratings:
        row["ratings"] = [each and each.rating for each in listing.ratings]
        row["provisional"] = [each and each.is_provisional for each in listing.ratings]
    return row


async def unfinished(store: Store, player_key: str, with_variants: bool) -> list[JsonObject]:
    tables = await _unfinished(store, hashed(player_key), with_variants)
    return [_described_for_player(table) for table in tables]


async def count_turns(store: Store, player_hash: str) -> int:
    """How many games wait for the player, as the home page counts them in its list."""
    tables = await _unfinished(store, player_hash, with_variants=True)
    return sum(own.seat in own.awaited and _keeps_turns(own) for own in tables)


async def _unfinished(store: Store, player_hash: str, with_variants: bool) -> list[OwnListing]:
    waiting_since = store.clock.now_ms() - judge.EXPIRES_AFTER_MS
    return await unfinished_tables(store, player_hash, waiting_since, LIST_LENGTH, with_variants)


def _keeps_turns(own: OwnListing) -> bool:
    """As `keepsTurns` in the page: another person waits there, or a clock runs on against computers."""
    players, rules = own.listing.players, own.listing.rules
    return players.count(HUMAN) > 1 or ("variant" in rules and "clock" in rules) or bool(own.tournament)


async def ended(
    store: Store, player_key: str, table_ids: Sequence[str], with_variants: bool
) -> list[JsonObject]:
    tables = await ended_tables(store, hashed(player_key), table_ids, with_variants)
    return [_described_for_player(table) for table in tables]


async def tournaments(store: Store, player_key: str) -> list[JsonObject]:
    since = store.clock.now_ms() - _FINISHED_TOURNAMENT_MS
    return [
        each._asdict()
        for each in await own_tournaments(store, hashed(player_key), since, _TOURNAMENTS_LISTED)
    ]


def _described_for_player(own: OwnListing) -> JsonObject:
    outcome = {name: (own.outcome or {}).get(name) for name in ("wins", "winner", "reason")}
    progress = {"seat": own.seat, "dealt": own.is_dealt, "awaited": own.awaited, "due": own.due}
    departure = {"replaced": own.replaced} if own.replaced else {}
    tournament = {"tournament": own.tournament} if own.tournament else {}
    return described(own.listing) | outcome | progress | departure | tournament
