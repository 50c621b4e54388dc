"""How long news stays true, and when a row is next looked at. Nothing here waits or writes.

A function that returns a row gives what it is to hold next, or None if it is to be deleted.
"""

import re
from datetime import UTC
from email.utils import parsedate_to_datetime

from fifteentwo.clock import DAY_MS
from fifteentwo.rules.news import warning_time
from fifteentwo.store.queries.outbox import Notification

MOST_TRIES = 8
_FIRST_RETRY_MS = 10_000  # and three times as long after each failure, which comes to three hours
_SECOND_LOOK_MS = 60_000  # A dead socket is noticed within 40 s.
_LIVE_JOIN_MS = 60 * 60 * 1000
_WEEK_MS = 7 * DAY_MS
_CALLS_TO_ACT = ("turn", "timed_out", "warning", "next_game")  # worth telling even to one who has seen them


def true_until(row: Notification) -> int:
    """When the news stops being worth telling. It is 0 if the table has moved on."""
    table = row.table
    match row.kind:
        case "joined":
            # A player who was there has seen it, unless their socket was dead, and then nothing is dealt.
            has_seen = row.was_held and (row.seat not in table.awaited or table.is_under_way)
            if table.status != "playing" or has_seen:
                return 0
            return table.due if table.rules.is_slow and table.due else row.queued_at + _LIVE_JOIN_MS
        case "round":
            return (table.due or 0) if row.seat in table.awaited and not table.is_under_way else 0
        case "turn" | "timed_out" | "warning":
            return _own_due(row)
        case "next_game" if row.seat not in table.awaited:
            return 0
    return row.queued_at + _WEEK_MS


def true_from(row: Notification) -> int:
    return warning_time(row.table.rules.clock, _own_due(row)) if row.kind == "warning" else row.queued_at


def as_warning(row: Notification, now: int) -> Notification | None:
    """What a row becomes once its news has been told or given up, if there is a turn to warn of."""
    if row.kind == "warning" or not (due := _own_due(row)):
        return None
    warn_at = max(now, warning_time(row.table.rules.clock, due))
    return row._replace(kind="warning", due_at=warn_at, failures=0, was_held=False)


def is_stale(row: Notification, at: int) -> bool:
    """Whether by then the news is out of date, or it is time for the warning, which says more."""
    warning = as_warning(row, at)
    return at >= true_until(row) or (warning is not None and warning.due_at <= at)


def put_off(row: Notification, now: int, until: int) -> Notification | None:
    return as_warning(row, now) if is_stale(row, until) else row._replace(due_at=until)


def after_holding(row: Notification, now: int) -> Notification | None:
    """The player is at the table. But their socket may be dead, or they may leave without moving."""
    if row.was_held and row.kind not in _CALLS_TO_ACT:
        return as_warning(row, now)
    # Each wait is as long as all before it, so a page left open for days costs a dozen looks.
    wait_ms = max(_SECOND_LOOK_MS, now - true_from(row))
    return put_off(row._replace(was_held=True), now, until=now + wait_ms)


def after_failure(row: Notification, now: int, not_before: int) -> Notification | None:
    if row.failures + 1 == MOST_TRIES:
        return as_warning(row, now)
    retry_at = max(not_before, now + _FIRST_RETRY_MS * 3**row.failures)
    return put_off(row._replace(failures=row.failures + 1), now, until=retry_at)


def retry_time(retry_after: str, now: int) -> int:
    """From a Retry-After of seconds or of a date. It is 0 for any other, and at most a week away."""
    try:
        if re.fullmatch("[0-9]+", retry_after):
            at = now + 1000 * int(retry_after)
        else:
            date = parsedate_to_datetime(retry_after)
            at = round(1000 * date.replace(tzinfo=date.tzinfo or UTC).timestamp())
    except (ValueError, OverflowError):
        return 0
    return min(at, now + _WEEK_MS)


def _own_due(row: Notification) -> int:
    """When the player's turn at a slow table runs out, or 0 if it is not their turn."""
    table = row.table
    is_awaited = table.rules.is_slow and table.status == "playing" and row.seat in table.awaited
    return (table.due or 0) if is_awaited else 0
