"""The little that the store needs from a database."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any, NamedTuple, Protocol

import msgspec

from fifteentwo.settings import CannotStart
from fifteentwo.store.notes import Note

Row = Sequence[Any]

# A file manager may leave other files beside them, such as ._001_tables.sql or "001_tables 2.sql".
_MIGRATION = re.compile(r"\d{3}_\w+\.sql")


class StorageFailed(Exception):
    """The database did not do what was asked. A write may have been made all the same."""


class DatabaseSilent(StorageFailed):
    """It did not answer in time."""


class BadStatement(StorageFailed):
    """The database is well, but refused a statement, as for a broken constraint. Nothing was written."""


class Deadlocked(BadStatement):
    """The transaction was undone to let another process's through. It can be tried again."""


class NewerFormat(StorageFailed):
    """A later version wrote this. Its message is fit for a client to read."""


class PartlyGuarded(Exception):
    """Some of a change's guards held and some did not, so the whole transaction was undone."""


class Statement(NamedTuple):
    sql: str  # with $1, $2… for the values
    values: Sequence[Any]


class Change(NamedTuple):
    """All or nothing. It is made only if every guard changes a row, which is how a race is settled.

    A guard's first value is the key of its row. The guards run in any order, and then so do the writes.
    The notes go on the bus if the change is made.
    """

    guards: Sequence[Statement] = ()
    writes: Sequence[Statement] = ()
    notes: Sequence[Note] = ()

    def joined(self, other: "Change") -> "Change":
        return Change(
            [*self.guards, *other.guards], [*self.writes, *other.writes], [*self.notes, *other.notes]
        )


class Database(Protocol):
    """Any method may raise StorageFailed, and none blocks the event loop."""

    is_up_to_date: bool  # False only if it was opened without its migrations
    readers: int  # how many reads it can be given at once

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]: ...

    async def write(self, changes: Sequence[Change]) -> list[bool]:
        """Commits the changes together, durably, and says of each whether it was made.

        If it raises PartlyGuarded or BadStatement, none was.
        """

    async def written_by_others(self) -> bool:
        """False only if no other process can have written since this was last asked. It is for the bus."""

    async def close(self) -> None: ...


def all_held(guards: Sequence[bool]) -> bool:
    """Whether a change is to be made, from whether each of its guards changed a row."""
    if all(guards):
        return True
    if any(guards):
        raise PartlyGuarded
    return False


def by_sql(statements: Iterable[Statement]) -> dict[str, list[Sequence[Any]]]:
    """Each SQL text with all its lists of values, for one call to run."""
    groups = defaultdict(list)
    for sql, values in statements:
        groups[sql].append(values)
    return groups


def json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def placeholders(values: Sequence[object], first: int = 1) -> str:
    """As in `id IN ($1, $2, $3)`."""
    return ", ".join(f"${first + index}" for index in range(len(values)))


def migrations_after(version: int) -> list[tuple[int, list[str]]]:
    """The numbered lists of statements that bring a database from `version` up to date."""
    folder = files("fifteentwo.store") / "migrations"
    names = sorted(each.name for each in folder.iterdir())
    scripts = [folder / name for name in names if _MIGRATION.fullmatch(name)]
    if version > len(scripts):
        raise CannotStart(
            f"the database is in format {version}, and this program reads up to {len(scripts)}: upgrade it"
        )
    numbered = enumerate(scripts[version:], start=version + 1)
    return [(number, _statements_in(script.read_text("utf-8"))) for number, script in numbered]


def is_newest(version: int) -> bool:
    """Whether a database needs no migration. One that has had none is refused."""
    if not version:
        raise CannotStart("no server has used this database: set DATABASE_URL as the server has it")
    return not migrations_after(version)


def _statements_in(script: str) -> list[str]:
    return [statement for statement in script.split(";\n") if statement.strip()]
