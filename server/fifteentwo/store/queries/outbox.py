"""Notifications that wait to be sent: at most one for each table and browser.

A row names only the kind of news. Its words come from the table's row as that is when it is sent.
"""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from fifteentwo.rules.events import JsonObject
from fifteentwo.rules.game import Game
from fifteentwo.rules.house import HUMAN, SLOW_CLOCK, HouseRules
from fifteentwo.rules.news import Kind, News
from fifteentwo.store.database import Change, Statement, placeholders
from fifteentwo.store.notes import OUTBOX, Due
from fifteentwo.store.queries import subscriptions
from fifteentwo.store.queries.listings import IS_BETWEEN_PEOPLE, is_under_way
from fifteentwo.store.queries.subscriptions import Subscription
from fifteentwo.store.store import Store


class RowKey(NamedTuple):
    table: str
    subscription: str


class TableSummary(NamedTuple):
    """A table as it is now. It holds no card."""

    status: str
    is_under_way: bool
    players: list[str]
    names: list[str]
    scores: list[int]
    awaited: list[int]  # the people alone
    rules: HouseRules
    outcome: JsonObject | None
    due: int | None


class Notification(NamedTuple):
    """A row, with all that is needed to send it."""

    key: RowKey
    # The sender may change these four.
    kind: Kind
    due_at: int
    failures: int
    was_held: bool  # because the player was at the table

    seq: int  # the newest event when it was queued
    queued_at: int
    seat: int
    not_before: int  # from the service's Retry-After
    subscription: Subscription
    table: TableSummary


_INSERT = "INSERT INTO outbox (table_id, subscription_id, service, kind, seq, queued_at, due_at)"
# While a row is leased its successor waits, so that the two arrive in order. A hidden page shuffles by
# itself, and the warning for that move must not replace the news that a friend has joined.
_QUEUE = f"""
    {_INSERT}
    SELECT CAST($1 AS TEXT), id, service, CAST($3 AS TEXT), CAST($4 AS INTEGER), CAST($5 AS BIGINT),
           CAST($6 AS BIGINT)
    FROM subscriptions WHERE player_hash = {{player}} ORDER BY id
    ON CONFLICT (table_id, subscription_id) DO UPDATE
    SET kind = excluded.kind, seq = excluded.seq, queued_at = excluded.queued_at,
        failures = 0, was_held = FALSE,
        due_at = CASE WHEN outbox.lease > excluded.due_at THEN outbox.lease ELSE excluded.due_at END
    WHERE excluded.kind != 'warning' OR outbox.kind != 'joined' OR outbox.was_held"""
_PLAYER_AT_SEAT = "(SELECT player_hash FROM seats WHERE table_id = $1 AND seat = $2)"
_QUEUE_FOR_SEAT = _QUEUE.format(player=_PLAYER_AT_SEAT)
_QUEUE_FOR_PLAYER = _QUEUE.format(player="$2")
_QUEUE_WARNINGS = f"""
    {_INSERT}
    SELECT id, CAST($2 AS TEXT), CAST($3 AS TEXT), 'warning', seq, active_at, CAST($4 AS BIGINT)
    FROM seats JOIN tables ON id = table_id
    WHERE player_hash = $1 AND status = 'playing' AND clock >= {SLOW_CLOCK}
        AND {IS_BETWEEN_PEOPLE} AND replaced IS NULL
        AND awaited LIKE '%' || CAST(seat AS TEXT) || '%'
    ON CONFLICT DO NOTHING"""
_DROP_ENDING = f"""
    DELETE FROM outbox WHERE table_id = $1 AND kind IN ('result', 'aborted', 'cancelled')
        AND subscription_id IN (SELECT id FROM subscriptions WHERE player_hash = {_PLAYER_AT_SEAT})"""
_ROW = "table_id = $1 AND subscription_id = $2"
_READ = f"""
    SELECT kind, outbox.due_at, failures, was_held, outbox.seq, queued_at, seat, not_before,
           status, tables.seq, outcome, tables.due_at, players, names, scores, awaited, rules,
           {subscriptions.COLUMNS}
    FROM outbox
    JOIN subscriptions ON subscriptions.id = subscription_id
    JOIN seats ON seats.table_id = outbox.table_id AND seats.player_hash = subscriptions.player_hash
    JOIN tables ON tables.id = outbox.table_id
    LEFT JOIN outcomes ON outcomes.table_id = outbox.table_id
    WHERE outbox.table_id = $1 AND subscription_id = $2"""


def change_to_queue(table_id: str, game: Game, news: Sequence[News], seated: dict[int, str | None]) -> Change:
    """Part of a move's change. It writes a row for each browser of each seat that has news.

    `seated` has the players whose seats this same change stores, since its writes run in any order.
    """
    writes = []
    for seat, kind, tell_at in news:
        sql, who = (_QUEUE_FOR_PLAYER, seated[seat]) if seat in seated else (_QUEUE_FOR_SEAT, seat)
        writes.append(Statement(sql, [table_id, who, kind, game.seq, game.at, tell_at]))
    return Change(writes=writes, notes=[Due(OUTBOX, min(each.tell_at for each in news))])


def change_to_queue_warnings(subscription: Subscription) -> Change:
    """For the turns that were open before the browser subscribed. The sender works out when each is due."""
    now = subscription.renewed_at
    values = [subscription.player_hash, subscription.id, subscription.service, now]
    return Change(writes=[Statement(_QUEUE_WARNINGS, values)], notes=[Due(OUTBOX, now)])


def change_to_drop_ending(table_id: str, seat: int) -> Change:
    return Change(writes=[Statement(_DROP_ENDING, [table_id, seat])])


async def soonest_rows(store: Store, but_for: Sequence[str], limit: int) -> list[tuple[int, str, str, str]]:
    """Each one's time, service and key, leaving out the services that are named."""
    condition = f"service NOT IN ({placeholders(but_for, first=2)})" if but_for else "TRUE"
    sql = f"""SELECT due_at, service, table_id, subscription_id FROM outbox
              WHERE {condition} ORDER BY due_at LIMIT $1"""
    return sorted(tuple(row) for row in await store.fetch(sql, limit, *but_for))


def change_to_lease(key: RowKey, due_at: int, until: int) -> Change:
    """One process wins. If it then dies, the row falls due again."""
    sql = f"UPDATE outbox SET due_at = $4, lease = $4 WHERE {_ROW} AND due_at = $3"
    return Change([Statement(sql, [*key, due_at, until])])


def change_to_postpone(key: RowKey, due_at: int, until: int) -> Change:
    sql = f"UPDATE outbox SET due_at = $4 WHERE {_ROW} AND due_at = $3"
    return Change([Statement(sql, [*key, due_at, until])], notes=[Due(OUTBOX, until)])


async def read_notification(store: Store, key: RowKey) -> Notification | None:
    """None if the table or the subscription has gone, or that has passed to someone with no seat there."""
    if not (rows := await store.fetch(_READ, *key)):
        return None
    kind, due_at, failures, was_held, seq, queued_at, seat, not_before, *rest = rows[0]
    status, newest, outcome, due, *rest = rest
    (players, names, scores, awaited, rules), subscription = map(orjson.loads, rest[:5]), rest[5:]
    table = TableSummary(
        status,
        is_under_way(status, newest, len(players)),
        players,
        names,
        scores,
        [each for each in awaited if players[each] == HUMAN],
        HouseRules(**rules),
        outcome and orjson.loads(outcome),
        due,
    )
    to = Subscription(*subscription)
    return Notification(
        key, kind, due_at, failures, bool(was_held), seq, queued_at, seat, not_before, to, table
    )


def change_to_finish(row: Notification, lease: int, then: Notification | None) -> Change:
    """Ends a lease, and with None deletes the row. It is not made if newer news has taken the row's place."""
    condition, values = f"{_ROW} AND lease = $3 AND seq = $4", [*row.key, lease, row.seq]
    if then is None:
        return Change([Statement(f"DELETE FROM outbox WHERE {condition}", values)])
    sql = f"""UPDATE outbox SET kind = $5, due_at = $6, failures = $7, was_held = $8, lease = 0
              WHERE {condition}"""
    values += [then.kind, then.due_at, then.failures, then.was_held]
    return Change([Statement(sql, values)], notes=[Due(OUTBOX, then.due_at)])


def change_to_release(key: RowKey, lease: int, now: int) -> Change:
    """Ends a lease, for newer news that was waiting behind it."""
    sql = f"UPDATE outbox SET due_at = $4, lease = 0 WHERE {_ROW} AND lease = $3"
    return Change([Statement(sql, [*key, lease, now])], notes=[Due(OUTBOX, now)])


def change_to_drop(key: RowKey, lease: int) -> Change:
    return Change([Statement(f"DELETE FROM outbox WHERE {_ROW} AND lease = $3", [*key, lease])])
