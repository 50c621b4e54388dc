"""Erase a name from every table and keep it from coming back, or take a table out of public view."""

from argparse import ArgumentParser, Namespace
from collections.abc import Collection

from fifteentwo.cli.hosting import add_seat, find_table, quoted, readable, run_on_site, say, table_with_seat
from fifteentwo.cli.terminal import Failure, counted
from fifteentwo.profiles.handles import folded, handle_in_link
from fifteentwo.safety.hiding import handles_shown, hide_name, hide_table, is_in_use
from fifteentwo.store.queries.erasures import NamedTable
from fifteentwo.store.queries.moderation import change_to_unhide, is_hidden
from fifteentwo.store.queries.tournament_listings import is_of_tournament
from fifteentwo.store.queries.tournaments import read_version
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets


def configure(parser: ArgumentParser) -> None:
    what_help = (
        "a name in quotes, a profile's link, or a table's id or link; with --seat, the name in that seat"
    )
    parser.add_argument("what", metavar="NAME|TABLE", type=readable, help=what_help)
    add_seat(parser)
    parser.add_argument("--undo", action="store_true", help="allow a name again; what was erased stays so")


def run(options: Namespace) -> int:
    if options.undo and options.seat is not None:
        raise Failure("--undo needs the name itself, since it has been erased from that seat")
    return run_on_site(_undo if options.undo else _hide, options)


async def _hide(store: Store, options: Namespace) -> None:
    text = options.what
    if options.seat is not None:
        await _hide_seat(store, await table_with_seat(store, text, options.seat), options.seat)
    elif table := await find_table(store, text):
        await hide_table(store, table.id)
        say(f"hid table {table.id}: it is not listed, and its names are erased")
        await _mention_handles(store, table, table.names)
        if await is_of_tournament(store, table.id):
            say("its tournament still shows those names: hide each of them by name")
    elif "/tournament/" in text.lower() or await read_version(store, text.strip().lower()):
        raise Failure("that is a tournament: give its name, or an entrant's", status=1)
    elif any(f"/{page}/" in text.lower() for page in ("t", "watch", "review")):
        raise Failure(f"there is no table {text!r}", status=1)
    else:
        await _hide_name(store, await _name_in(store, text))


async def _hide_seat(store: Store, table: NamedTable, seat: int) -> None:
    if folded(table.names[seat]):
        await _hide_name(store, table.names[seat])
    else:
        say("nothing to hide: that seat has no name, or its name has been erased already")
    await _mention_handles(store, table, [seat])


async def _mention_handles(store: Store, table: NamedTable, seats: Collection[int]) -> None:
    for seat, handle in sorted((await handles_shown(store, table)).items()):
        if seat in seats:
            say(f"seat {seat} shows its player's current handle, {handle}")


async def _hide_name(store: Store, name: str) -> None:
    if not folded(name):
        raise Failure("that name is blank, so there is nothing to hide", status=1)
    was_hidden = await is_hidden(store, folded(name))
    tables, tournaments, new_handle = await hide_name(store, Secrets(), name)
    if tables or tournaments or new_handle:
        elsewhere = f" and in {counted(tournaments, 'tournament')}" if tournaments else ""
        say(f"hid the name {quoted(name)}, and erased it at {counted(tables, 'table')}{elsewhere}")
    elif was_hidden:
        say(f"the name {quoted(name)} is hidden already")
    else:
        say(f"hid the name {quoted(name)}, but found no such name, handle or table, so nothing was erased")
        say("a name must match whole; to be sure of one, give its table and --seat")
    if new_handle:
        say(f"the player who had it as a handle is now {new_handle}")


async def _undo(store: Store, options: Namespace) -> None:
    name = await _name_in(store, options.what)
    if await store.commit(change_to_unhide(folded(name))):
        say(f"the name {quoted(name)} is allowed again")
    elif await find_table(store, options.what):
        raise Failure("that is a table, and a table that is hidden stays so", status=1)
    else:
        raise Failure(f"{options.what!r} is not a hidden name", status=1)


async def _name_in(store: Store, text: str) -> str:
    """A profile's link or `@handle` stands for the handle, which its player may have given up since."""
    if (linked := handle_in_link(text)) is not None:
        return linked.strip("/.,>) ")
    name = text.strip()
    # A typed name can begin with @ too.
    if name.startswith("@") and not (await is_hidden(store, folded(name)) or await is_in_use(store, name)):
        return name.strip("@.,")
    return name
