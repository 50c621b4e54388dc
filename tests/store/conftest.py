from contextlib import aclosing

import pytest

from fifteentwo.store.store import open_store
from tests.support.clock import StillClock


@pytest.fixture
async def store(each_database_url):
    async with aclosing(await open_store(each_database_url, StillClock())) as store:
        yield store


@pytest.fixture
async def rival(each_database_url, store):
    """The same database, as another process has it."""
    async with aclosing(await open_store(each_database_url, store.clock)) as rival:
        yield rival
