"""Addresses, migrations, and the settings on which durability rests."""

import asyncio
import sqlite3
from contextlib import closing

import asyncpg
import pytest

from fifteentwo.clock import Clock
from fifteentwo.settings import CannotStart
from fifteentwo.store import postgres, sqlite
from fifteentwo.store.database import migrations_after
from fifteentwo.store.store import open_store


async def opens(url):
    store = await open_store(url, Clock())
    try:
        await store.check()
        return store.totals.commits == 1
    finally:
        await store.aclose()


async def test_processes_that_start_together_migrate_once(each_database_url):
    assert all(await asyncio.gather(*(opens(each_database_url) for _ in range(6))))


async def test_a_new_file_that_another_process_is_setting_up_is_waited_for(tmp_path, monkeypatch):
    file = tmp_path / "games.db"
    with closing(sqlite3.connect(file, isolation_level=None, check_same_thread=False)) as other:
        other.execute("PRAGMA user_version = 0")
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda _: other.rollback())
        assert await opens(f"sqlite:///{file}")


async def test_a_migration_is_all_or_nothing_and_a_newer_database_is_refused(each_database_url, monkeypatch):
    newest = len(migrations_after(0))

    def upgrade_with(*statements):
        for module in (postgres, sqlite):
            monkeypatch.setattr(
                module, "migrations_after", lambda version: [(newest + 1, statements)] * (version == newest)
            )

    assert await opens(each_database_url)
    upgrade_with("CREATE TABLE extra (id INTEGER)", "nonsense")
    with pytest.raises(CannotStart, match="nonsense"):
        await opens(each_database_url)
    upgrade_with("CREATE TABLE extra (id INTEGER)")
    assert await opens(each_database_url)
    monkeypatch.undo()
    with pytest.raises(CannotStart, match=f"format {newest + 1}, and this program reads up to {newest}"):
        await opens(each_database_url)


async def test_sqlite_flushes_every_commit_to_disk(tmp_path):
    database = sqlite.Sqlite(tmp_path / "games.db")
    full = 2
    assert await database._writer.run(lambda own: own.execute("PRAGMA synchronous").fetchone()) == (full,)
    await database.close()
    with closing(sqlite3.connect(tmp_path / "games.db")) as outside:
        assert outside.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql"])
@pytest.mark.parametrize("query", ["", "?sslmode=disable&channel_binding=prefer&pgbouncer=true"])
async def test_urls_as_hosts_give_them(postgres_url, scheme, query):
    assert await opens(postgres_url.replace("postgresql", scheme) + query)


async def test_sslmode_require_is_encrypted_and_verify_full_checks_the_certificate(postgres, postgres_url):
    store = await open_store(postgres_url + "?sslmode=require", Clock())
    assert await store.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") == [(True,)]
    await store.aclose()
    by_number = f"{postgres_url}?sslmode=verify-full&sslrootcert={postgres.certificate}"
    assert await opens(by_number.replace("127.0.0.1", "localhost"))
    with pytest.raises(CannotStart, match="certificate"):
        await opens(by_number)


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda url: url + "_missing", "does not exist"),
        (lambda url: url + "?sslmode=maybe", "sslmode"),
        (lambda url: url.replace("@", "/more@"), "must look like"),
        (lambda url: url.replace("postgresql", "mysql"), "must look like"),
    ],
)
async def test_a_bad_url_gets_one_line_without_the_password(postgres_url, damage, problem):
    with pytest.raises(CannotStart, match=problem) as refusal:
        await opens(damage(postgres_url.replace("cribbage@", "cribbage:hunter2@")))
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


async def test_a_database_that_only_reads_fails_the_health_check(postgres_url):
    store = await open_store(postgres_url, Clock())
    outside = await asyncpg.connect(postgres_url)
    await outside.execute("ALTER DATABASE postgres SET default_transaction_read_only = on")
    await outside.close()
    store.database.connections.close()  # The setting holds only for new ones.
    assert await store.fetch("SELECT id FROM tables") == []
    with pytest.raises(postgres.StorageFailed, match="read-only"):
        await store.check()
    await store.aclose()
