"""PostgreSQL, for any number of processes. A commit takes a few round trips, whatever it holds."""

import secrets
import ssl
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from fifteentwo.clock import Clock
from fifteentwo.settings import CannotStart
from fifteentwo.store.connections import ANSWER_WITHIN_S, Connection, Connections
from fifteentwo.store.database import (
    Change,
    Deadlocked,
    Row,
    StorageFailed,
    all_held,
    by_sql,
    is_newest,
    migrations_after,
)
from fifteentwo.store.notes import Note

_MIGRATE_WITHIN_S = 50
NOTIFY_CHANNEL = "fifteentwo"
NOTIFY = f"SELECT pg_notify('{NOTIFY_CHANNEL}', payload) FROM unnest($1::text[]) AS payload"

_NOTES_AT_ONCE = 64  # A payload is under 8,000 bytes, so a note must be under 120.
_RETRIES_AFTER_DEADLOCK = 2
_VERSION = "SELECT coalesce(max(number), 0) FROM migrations"
_MIGRATION_LOCK = 15_2  # any number that every process agrees on
# The limit frees the rows of a process that freezes, or loses its network, in mid-transaction.
_BEGIN = f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '{ANSWER_WITHIN_S}s'"


class Postgres:
    def __init__(self, url: str, connections: int, clock: Clock) -> None:
        self.process_name = secrets.token_hex(8)
        self.connections = Connections(url, connections, clock)
        self.readers = max(1, connections - 1)  # so that a crowd of readers cannot keep a move waiting

    async def open(self, *, migrate: bool) -> None:
        """Connects, and makes the tables or brings them up to date."""
        try:
            async with self.connections.borrow(_MIGRATE_WITHIN_S) as connection:
                if migrate:
                    await _migrate(connection)
                is_set_up = await connection.fetchval("SELECT to_regclass('migrations') IS NOT NULL")
                self.is_up_to_date = is_newest(await connection.fetchval(_VERSION) if is_set_up else 0)
        except (ValueError, IndexError):  # Its message may quote the password.
            example = "postgresql://user:password@host:5432/name?sslmode=require"
            raise CannotStart(f"DATABASE_URL must look like {example}") from None
        except StorageFailed as error:
            raise CannotStart(f"cannot open the PostgreSQL database: {_cause_of(error)}") from None

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        async with self.connections.borrow() as connection:
            return [tuple(row) for row in await connection.fetch(sql, *values)]

    async def write(self, changes: Sequence[Change]) -> list[bool]:
        # Only guards are locked in order, and a move writes rows of the outbox that are a sender's guards.
        for _ in range(_RETRIES_AFTER_DEADLOCK):
            with suppress(Deadlocked):
                return await self._write(changes)
        return await self._write(changes)

    async def _write(self, changes: Sequence[Change]) -> list[bool]:
        async with self.connections.borrow() as connection:
            await connection.execute(_BEGIN)
            outcomes = [all_held(guards) for guards in await _run_guards(connection, changes)]
            made = [change for change, is_made in zip(changes, outcomes, strict=True) if is_made]
            for sql, values in by_sql(each for change in made for each in change.writes).items():
                await connection.executemany(sql, values)
            # Inside the transaction, so that no kill can come between a change and its notes.
            if notes := [note for change in made for note in change.notes]:
                await connection.execute(NOTIFY, self.payloads(notes))
            await connection.execute("COMMIT")
        return outcomes

    def payloads(self, notes: Sequence[Note]) -> list[str]:
        """For NOTIFY. Each is this process's name, and some of the notes."""
        parts = (notes[start : start + _NOTES_AT_ONCE] for start in range(0, len(notes), _NOTES_AT_ONCE))
        return [msgspec.json.encode([self.process_name, part]).decode() for part in parts]

    async def written_by_others(self) -> bool:
        return True

    async def close(self) -> None:
        self.connections.close()


def _cause_of(error: StorageFailed) -> str:
    if isinstance(cause := error.__cause__, ssl.SSLCertVerificationError):
        remedy = "use the host name that it is for, and set sslrootcert to its authority's file"
        return f"its certificate is not trusted ({cause.verify_message.rstrip('.')}): {remedy}"
    return str(error)


async def _run_guards(connection: Connection, changes: Sequence[Change]) -> list[list[bool]]:
    """For each change, whether each of its guards changed a row."""
    numbered = [(guard, number) for number, change in enumerate(changes) for guard in change.guards]
    # Every process locks its rows in the same order, so that no two deadlock.
    numbered.sort(key=lambda each: (each[0].sql, each[0].values[0]))
    counts = []
    for sql, values in by_sql(guard for guard, _ in numbered).items():
        counting = f"WITH guard AS ({sql} RETURNING 1) SELECT count(*) FROM guard"
        counts += [count for (count,) in await connection.fetchmany(counting, values)]
    held: list[list[bool]] = [[] for _ in changes]
    for (_, number), count in zip(numbered, counts, strict=True):
        held[number].append(count > 0)
    return held


async def _migrate(connection: Connection) -> None:
    await connection.execute(f"{_BEGIN}; SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    await connection.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
    for number, statements in migrations_after(await connection.fetchval(_VERSION)):
        for statement in statements:
            await connection.execute(statement)
        await connection.execute("INSERT INTO migrations VALUES ($1)", number)
    await connection.execute("COMMIT")
