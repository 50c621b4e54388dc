"""Which days a player may play, and their streak. A day is the player's own, from midnight where they are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, timedelta

from fifteentwo.rules.events import JsonObject
from fifteentwo.store.queries.daily import Attempt

POSITIONS_A_DAY = 5
DAYS_BACK = timedelta(days=365)

_ONE_DAY = timedelta(days=1)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)  # of the world's time zones


def believable_today(claimed: date, now_ms: int) -> date:
    """The nearest date that is today somewhere, so that a wrong clock opens no day early."""
    now = datetime.fromtimestamp(now_ms / 1000, UTC)
    return min(max(claimed, (now + _WESTMOST).date()), (now + _EASTMOST).date())


def streak_of(attempts: Sequence[Attempt], today: date) -> JsonObject:
    """A day counts if it was begun on the day, and is finished."""
    answered = Counter(attempt.day for attempt in attempts)
    begun_on_the_day = {attempt.day for attempt in attempts if attempt.is_on_the_day}
    run_ending: dict[date, int] = {}
    for day in sorted(day for day in begun_on_the_day if answered[day] == POSITIONS_A_DAY):
        run_ending[day] = run_ending.get(day - _ONE_DAY, 0) + 1
    # Yesterday's run can still grow today. Someone who has flown west may have played tomorrow already.
    current = max((run for day, run in run_ending.items() if day >= today - _ONE_DAY), default=0)
    return {"current": current, "best": max(run_ending.values(), default=0)}


def marks_by_day(attempts: Iterable[Attempt], since: date) -> dict[str, list[bool | None]]:
    """For each position of each day that was begun: right, wrong, or not yet answered."""
    marks: dict[str, list[bool | None]] = {}
    for attempt in attempts:
        if attempt.day >= since:
            of_day = marks.setdefault(attempt.day.isoformat(), [None] * POSITIONS_A_DAY)
            of_day[attempt.number] = attempt.is_best
    return marks
