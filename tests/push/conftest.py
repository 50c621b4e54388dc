import logging

import pytest

from tests.support.servers import serving


@pytest.fixture
async def site(database_url, service, caplog):
    """A server that may send to the stand-in. The test fails if it logs an error or an endpoint."""
    caplog.set_level(logging.INFO)
    async with serving(database_url, push_hosts=(service.host,), metrics_token="secret") as site:
        yield site
    records = caplog.get_records("call") + caplog.records
    assert not [each for each in records if each.levelno >= logging.ERROR]
    assert not [each for each in records if f"{service.host}/push" in each.getMessage()]
