"""Work out every table's summary, deadline and outcome again from its log. Servers may keep running."""

import asyncio
import os
from argparse import ArgumentParser, Namespace

from fifteentwo.cli.terminal import Failure, complain
from fifteentwo.settings import CannotStart, database_url
from fifteentwo.store.database import NewerFormat, StorageFailed
from fifteentwo.store.queries.archive import pages_of_tables
from fifteentwo.store.queries.tables import rebuild
from fifteentwo.store.store import Store, existing_store


def configure(parser: ArgumentParser) -> None:
    """It has no arguments."""


def run(options: Namespace) -> int:
    try:
        count = asyncio.run(_rebuild_all())
    except (CannotStart, StorageFailed) as problem:
        raise Failure(str(problem), status=1) from None
    print(f"rebuilt {count} table{'' if count == 1 else 's'}")
    return 0


async def _rebuild_all() -> int:
    count = 0
    async with existing_store(database_url(os.environ)) as store:
        if not store.database.is_up_to_date:
            raise CannotStart("the database is in an older format: start this version's server first")
        async for page in pages_of_tables(store):
            count += sum(await asyncio.gather(*(_rebuild(store, table_id) for table_id in page)))
    return count


async def _rebuild(store: Store, table_id: str) -> bool:
    try:
        if await rebuild(store, table_id):
            return True
        problem = "it has just moved, or has no log"
    except (NewerFormat, ValueError) as error:
        problem = str(error)
    complain(f"table {table_id} is left alone: {problem}")
    return False
