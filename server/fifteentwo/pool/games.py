"""Opening a table from the pool, for a pairing or a rematch, and whether it is rated."""

from collections.abc import Sequence
from functools import partial

from fifteentwo.clock import DAY_MS
from fifteentwo.pool.matching import Pair
from fifteentwo.rules import judge
from fifteentwo.rules.house import HUMAN, HouseRules
from fifteentwo.rules.moves import Refusal
from fifteentwo.store.database import BadStatement, Change
from fifteentwo.store.queries.pool import Member, blocks_among, change_to_enter, read_members
from fifteentwo.store.queries.ratings import rated_games_between
from fifteentwo.store.queries.seeks import Seek, change_to_end_seek, change_to_take
from fifteentwo.store.queries.tables import TableInfo, change_for, read_seats
from fifteentwo.store.store import Store
from fifteentwo.tables import commands
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tables.opening import Person, absent_person, opening
from fifteentwo.tables.table import Table

_RULES = HouseRules(clock=30)
_RATED_GAMES_A_DAY = 3  # between the same two players


async def open_game(store: Store, secrets: Secrets, seeks: Pair) -> bool:
    """One commit takes both seeks and opens their table. False means that one of them has just changed."""
    table_id = secrets.table_id()
    table = TableInfo(table_id, secrets.secret(), public=True, series=table_id)
    people = [absent_person(seek.handle, seat, seek.player_hash) for seat, seek in enumerate(seeks)]
    rated, now = await _may_be_rated(store, seeks), store.clock.now_ms()
    change = _change_to_open(seeks, people, table, now, rated=rated)
    for seek in seeks:
        change = change.joined(change_to_take(seek.player_hash, now))
    return await store.commit(change)


async def offer_rematch(table: Table, secrets: Secrets, seat: int) -> None:
    """At a table from the pool. Two players who could not be paired now are refused."""
    try:
        await _offer_rematch(table, secrets, seat)
    except BadStatement:  # A guard failed: one of them has changed since they were read.
        await _offer_rematch(table, secrets, seat)


async def _offer_rematch(table: Table, secrets: Secrets, seat: int) -> None:
    store = table.store
    seats = await read_seats(store, table.info.id)
    members = await read_members(store, [each.player_hash for each in seats if each.player_hash])
    is_blocked = bool(await blocks_among(store, members))
    await table.catch_up()  # after those reads, or a repeated offer could take the rematch for another game
    now = store.clock.now_ms()
    if not judge.offer_rematch(table.game, seat, "", now).events:
        return
    if len(members) < 2 or is_blocked or not all(_is_free(each, table, now) for each in members.values()):
        # The same words for each cause, since a block is private.
        raise Refusal("illegal_move", "You two cannot have a rematch now. Look for a new opponent.")
    players = [members[each.player_hash or ""] for each in seats]
    people = [Person(player.handle, each) for player, each in zip(players, seats, strict=True)]
    rated = bool(table.game.rated) and await _may_be_rated(store, players)
    open_next = partial(_change_to_open, players, people, rated=rated, previous=table.info.id)
    await commands.offer_rematch(table, secrets, seat, open_next)


def _is_free(member: Member, after: Table, now: int) -> bool:
    is_elsewhere = member.is_playing and member.last_table != after.info.id
    return not (member.is_banned or is_elsewhere or member.paused_until > now)


async def _may_be_rated(store: Store, players: Sequence[Seek | Member]) -> bool:
    one, two = players
    if not (one.last_table and two.last_table):
        return True
    since = store.clock.now_ms() - DAY_MS
    return await rated_games_between(store, one.player_hash, two.player_hash, since) < _RATED_GAMES_A_DAY


def _change_to_open(
    players: Sequence[Seek | Member],
    people: Sequence[Person],
    table: TableInfo,
    now: int,
    *,
    rated: bool,
    previous: str | None = None,
) -> Change:
    change = change_for(opening(table, (HUMAN, HUMAN), people, now, _RULES, previous, rated=rated))
    for each in players:
        entry = change_to_enter(each.player_hash, table.id, each.last_table, each.blocks_made, each.handle)
        change = change.joined(entry).joined(change_to_end_seek(each.player_hash))
    return change
