"""Count players and games by day, in UTC. A table counts on the day of its last event."""

import json
import time
from argparse import ArgumentParser, Namespace

from fifteentwo.cli.hosting import run_on_site
from fifteentwo.cli.terminal import Failure
from fifteentwo.clock import DAY_MS
from fifteentwo.store.queries.moderation import Counts, counts_by_day
from fifteentwo.store.store import Store

_MOST_DAYS = 3660


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--days", metavar="N", type=int, default=14, help="how many, ending today (14)")
    parser.add_argument("--json", action="store_true", help="print each day as a line of JSON")


def run(options: Namespace) -> int:
    if not 1 <= options.days <= _MOST_DAYS:
        raise Failure(f"--days must be from 1 to {_MOST_DAYS}")
    return run_on_site(_count, options)


async def _count(store: Store, options: Namespace) -> None:
    today = store.clock.now_ms() // DAY_MS
    headings = [name.replace("_", " ") for name in Counts._fields]
    if not options.json:
        print(f"{'day':10}", *headings, sep="  ")
    for day, counts in (await counts_by_day(store, today - options.days + 1, today)).items():
        date = time.strftime("%Y-%m-%d", time.gmtime(day * DAY_MS / 1000))
        if options.json:
            print(json.dumps({"day": date} | counts._asdict()))
        else:
            print(date, *(f"{n:>{len(name)}}" for n, name in zip(counts, headings, strict=True)), sep="  ")
