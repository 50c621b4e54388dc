"""When to search for reference cycles. Each search stops every table, for as long as it takes.

Python searches when the number of objects has grown. Moves replace objects without adding many, so whatever
its thresholds, a great many young ones gather for one long search. Here they are searched often, and the
whole heap only when it has grown. docs/performance.md has the measurements.
"""

import asyncio
import gc
import sys
from typing import NoReturn

YOUNG_EVERY_S = 0.25
YOUNG_FOR_EACH_SIZE_CHECK = 20
GROWTH_ALLOWED = 1.5


async def collect_garbage() -> NoReturn:
    gc.freeze()  # What has been imported stays for good, so it need never be searched.
    gc.disable()
    size_after_search = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(YOUNG_FOR_EACH_SIZE_CHECK):
                await asyncio.sleep(YOUNG_EVERY_S)
                gc.collect(generation=0)
            if sys.getallocatedblocks() > GROWTH_ALLOWED * size_after_search:
                gc.collect()
                size_after_search = sys.getallocatedblocks()
    finally:
        gc.enable()
