"""When to look for reference cycles. Each look stops every table, for as long as it takes.

Python counts allocations, and so walks the whole heap whenever enough objects have been replaced, which
every move does. Here young objects are checked a few at a time, and the whole heap only when it has grown.
"""

import asyncio
import gc
import sys
from typing import NoReturn

YOUNG_EVERY_S = 0.25
YOUNG_FOR_EACH_WEIGHING = 20
GROWTH_ALLOWED = 1.5


async def collect_garbage() -> NoReturn:
    gc.freeze()  # What has been imported stays for good, so it need never be walked.
    gc.disable()
    tidy_size = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(YOUNG_FOR_EACH_WEIGHING):
                await asyncio.sleep(YOUNG_EVERY_S)
                gc.collect(generation=0)
            if sys.getallocatedblocks() > GROWTH_ALLOWED * tidy_size:
                gc.collect()
                tidy_size = sys.getallocatedblocks()
    finally:
        gc.enable()
