"""What the host's commands share: the site's database, and finding whom or what the host has pasted."""

import asyncio
import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Awaitable, Callable

from fifteentwo.cli.terminal import Failure, plain
from fifteentwo.profiles.profiles import find_profile
from fifteentwo.rules.moves import Refusal
from fifteentwo.rules.variant import MOST_SEATS
from fifteentwo.settings import CannotStart, database_url
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.queries.erasures import NamedTable, read_names
from fifteentwo.store.queries.tables import read_seats
from fifteentwo.store.store import Store, existing_store

_TABLE = re.compile(
    r"""[\s<("']*(?:(?:\S*/)?(?:t|watch|review|ws|tables)/)?(?P<id>[a-z0-9]{1,32})(?:[/?#]\S*)?[\s>)"'.,]*"""
)


def run_on_site(command: Callable[[Store, Namespace], Awaitable[None]], options: Namespace) -> int:
    async def run() -> None:
        async with existing_store(database_url(os.environ)) as store:
            if not store.database.is_up_to_date:
                raise CannotStart("the database is in an older format: start this version's server first")
            await command(store, options)

    try:
        asyncio.run(run())
    except (CannotStart, StorageFailed) as problem:
        raise Failure(str(problem), status=1) from None
    except Refusal as refusal:
        raise Failure(str(refusal), status=2 if refusal.code == "bad_request" else 1) from None
    return 0


def add_player(parser: ArgumentParser) -> None:
    player_help = "a handle or a profile's link; or, with --seat, a table's id or link"
    parser.add_argument("player", metavar="PLAYER", type=readable, help=player_help)
    add_seat(parser)


def add_seat(parser: ArgumentParser) -> None:
    seat_help = "the seat at that table; whoever opened it from the page is in 0"
    parser.add_argument("--seat", type=int, choices=range(MOST_SEATS), help=seat_help)


def readable(text: str) -> str:
    """Names are compared without the bytes that could not be decoded, so another name might match."""
    if re.search("[\udc80-\udcff]", text):
        raise ArgumentTypeError("it is not text in this locale: use a UTF-8 terminal, and set PYTHONUTF8=1")
    return text


async def find_table(store: Store, text: str) -> NamedTable | None:
    match = _TABLE.fullmatch(text.lower())
    return await read_names(store, match["id"]) if match else None


async def table_with_seat(store: Store, text: str, seat: int) -> NamedTable:
    if not (table := await find_table(store, text)):
        raise Failure(f"there is no table {text!r}", status=1)
    if seat not in table.names:
        raise Failure(f"no person is in seat {seat}: {_seating(table)}", status=1)
    return table


async def key_at(store: Store, table_id: str, seat: int) -> str | None:
    """The hash of the player's key. A program may have sat down without one."""
    return next((each.player_hash for each in await read_seats(store, table_id) if each.seat == seat), None)


async def find_player(store: Store, text: str, seat: int | None) -> str:
    """The hash of their key."""
    if seat is not None:
        table = await table_with_seat(store, text, seat)
        if player_hash := await key_at(store, table.id, seat):
            return player_hash
        raise Failure("that seat was taken without a key, or its player has been forgotten", status=1)
    if profile := await find_profile(store, text):
        return profile.player_hash
    if found := await find_table(store, text):
        raise Failure(f"that is a table, so say which player with --seat: {_seating(found)}")
    raise Failure(f"no player has the handle {text!r}; for a typed name, give its table and --seat", status=1)


def say(text: str) -> None:
    print(plain(text))


def quoted(name: str | None) -> str:
    """So that a name cannot pass for the words around it."""
    return repr(name) if name else "no name"


def _seating(table: NamedTable) -> str:
    return ", ".join(f"seat {seat} has {quoted(name)}" for seat, name in table.names.items()) or "it has none"
