"""Taking a name, or a table, out of everyone's sight."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from fifteentwo.profiles.handles import folded
from fifteentwo.safety.batches import in_batches
from fifteentwo.safety.renaming import replace_handle
from fifteentwo.store.queries.archive import pages_of_tournaments
from fifteentwo.store.queries.erasures import NamedTable, change_to_revise, read_names, scan_names
from fifteentwo.store.queries.moderation import change_to_hide, is_hidden
from fifteentwo.store.queries.profiles import read_by_handle, seated_profiles
from fifteentwo.store.queries.tournament_listings import names_in
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tournaments.director import Director
from fifteentwo.tournaments.entries import erase_names


class Hidden(NamedTuple):
    tables: int  # at which the name was erased
    tournaments: int  # and in which
    new_handle: str | None  # of the player whose handle it was


async def allowed_name(store: Store, name: str) -> str:
    """The empty text in place of a hidden name, so that a program that sends one can still play."""
    return "" if name and await is_hidden(store, folded(name)) else name


async def handles_shown(store: Store, table: NamedTable) -> dict[int, str]:
    """By seat. The page of a table from the pool shows these in place of the names that it has stored."""
    profiles = await seated_profiles(store, table.id) if table.is_from_pool else {}
    return {seat: profile.handle for seat, profile in profiles.items()}


async def is_in_use(store: Store, name: str) -> bool:
    """Whether any table has it."""
    is_the_name = _matcher_of(name)
    async for table in scan_names(store, only_unfinished=False):
        if _seats(table, is_the_name):
            return True
    return False


async def hide_name(store: Store, secrets: Secrets, name: str) -> Hidden:
    hidden = folded(name)
    await store.commit(change_to_hide(hidden, store.clock.now_ms()))
    profile = await read_by_handle(store, hidden)
    new_handle = (await replace_handle(store, secrets, profile)).handle if profile else None
    is_the_name = _matcher_of(name)
    tournaments = await _erase_in_tournaments(store, secrets, is_the_name)  # first, since they open tables
    count = await _erase_everywhere(store, is_the_name, only_unfinished=True)
    count += await _erase_everywhere(store, is_the_name, only_unfinished=False)
    # A rematch may have carried the name to a new table, among those that had been searched.
    while carried := await _erase_everywhere(store, is_the_name, only_unfinished=True):
        count += carried
    return Hidden(count, tournaments, new_handle)


async def hide_table(store: Store, table_id: str) -> None:
    """Whoever has its link can still watch it."""
    await revise(store, table_id, lambda name: True, unlist=True)


async def revise(store: Store, table_id: str, is_erased: Callable[[str], bool], *, unlist: bool) -> None:
    while table := await read_names(store, table_id):
        seats, public = _seats(table, is_erased), table.public and not unlist
        if not seats and public == table.public:
            return
        if await store.commit(await change_to_revise(store, table, seats, public=public)):
            return


async def _erase_everywhere(store: Store, is_erased: Callable[[str], bool], *, only_unfinished: bool) -> int:
    tables = scan_names(store, only_unfinished=only_unfinished)
    table_ids = [table.id async for table in tables if _seats(table, is_erased)]
    await in_batches(store.clock, table_ids, partial(revise, store, is_erased=is_erased, unlist=False))
    return len(table_ids)


async def _erase_in_tournaments(store: Store, secrets: Secrets, is_erased: Callable[[str], bool]) -> int:
    director, count = Director(store, secrets), 0
    async for page in pages_of_tournaments(store):
        for tournament_id in {each for each, name in await names_in(store, page) if is_erased(name)}:
            await director.revise_if_kept(tournament_id, partial(erase_names, is_erased=is_erased))
            count += 1
    return count


def _matcher_of(name: str) -> Callable[[str], bool]:
    wanted = folded(name)
    return lru_cache(maxsize=10_000)(lambda other: folded(other) == wanted)


def _seats(table: NamedTable, is_erased: Callable[[str], bool]) -> list[int]:
    return [seat for seat, name in table.names.items() if name and is_erased(name)]
