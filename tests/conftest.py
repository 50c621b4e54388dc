import gc
import logging
import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from fifteentwo.computer.worker import WORKER_ENVIRONMENT  # noqa: E402
from fifteentwo.process.system import new_loop  # noqa: E402
from scripts.postgres import find  # noqa: E402
from tests.support.servers import SHARED_WORKER, ServerProcess, serving  # noqa: E402

os.environ.update(WORKER_ENVIRONMENT)  # before any test loads numpy
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs PostgreSQL or a server process is slow."""
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if {"postgres", "server"} & set(item.fixturenames) or parameters.get(
            "each_database_url"
        ) == "postgres":
            item.add_marker(pytest.mark.slow)


def pytest_asyncio_loop_factories():
    return {"as served": new_loop}


def pytest_collection_finish():
    """What is loaded by now stays, and to search it for garbage again and again would slow every test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
async def shared_worker():
    yield
    await SHARED_WORKER.aclose()


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(scope="session")
def postgres():
    if (programs := find()) is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("POSTGRESQL IS NOT TESTED: its server is not installed (try: python scripts/postgres.py)")
    from tests.support.postgres import PostgresServer

    with PostgresServer(programs) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    return postgres.empty_database()


@pytest.fixture(params=["sqlite", "postgres"])
def each_database_url(request, tmp_path):
    """Runs a test once on each store."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
async def site(database_url, caplog):
    """A server in this event loop. The test fails if it logs an error."""
    async with serving(database_url) as site:
        yield site
    records = caplog.get_records("call") + caplog.records
    assert not [record for record in records if record.levelno >= logging.ERROR]


@pytest.fixture
async def service():
    """A stand-in push service."""
    from tests.support.push import push_service

    async with push_service() as service:
        yield service


@pytest.fixture
def server(tmp_path):
    """A server in a process of its own. The test fails if it logs a traceback."""
    with ServerProcess(tmp_path) as server:
        yield server
    assert "Traceback" not in server.log_file.read_text()
