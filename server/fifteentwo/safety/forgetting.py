"""Forgetting a player.

Each step finds its work by the key's hash, and a seat loses that hash in the commit that erases its name.
So whatever a kill leaves undone is found when the request is repeated.
"""

from functools import partial

from fifteentwo.profiles.rater import rate_games_of
from fifteentwo.rules.game import Game
from fifteentwo.rules.moves import Cancel, Move, Resign, Withdraw
from fifteentwo.safety.batches import in_batches
from fifteentwo.store.queries.erasures import change_to_revise, read_names
from fifteentwo.store.queries.forgetting import (
    HeldSeat,
    change_to_forget_player,
    change_to_forget_seat,
    newest_pool_table,
    open_seats,
    some_seats,
)
from fifteentwo.store.queries.seeks import change_to_end_seek
from fifteentwo.store.store import Store
from fifteentwo.tables.commands import move_in_absence
from fifteentwo.tournaments.director import Director

_SEATS_READ_AT_ONCE = 500


async def forget(store: Store, director: Director, player_hash: str) -> int:
    """Returns the number of seats that were theirs."""
    await director.forget(player_hash)  # first, so that no tournament opens another table for them
    while not await _delete_profile(store, player_hash):
        pass
    # A rematch that is made meanwhile has the same hash in its seat, and so comes up in a later read.
    count = 0
    while seats := await some_seats(store, player_hash, _SEATS_READ_AT_ONCE):
        await in_batches(store.clock, seats, partial(forget_seat, store))
        count += len(seats)
    return count


async def forget_seat(store: Store, held: HeldSeat) -> None:
    if held.is_open:
        await _leave(store, held)
    while table := await read_names(store, held.table):
        erasure = await change_to_revise(store, table, [held.seat], public=table.public)
        if await store.commit(erasure.joined(change_to_forget_seat(held.table, held.seat))):
            return


async def _delete_profile(store: Store, player_hash: str) -> bool:
    """Their games are ended and rated first, since that needs the profile. False if a new one has begun."""
    pool_table = await newest_pool_table(store, player_hash)
    await in_batches(store.clock, await open_seats(store, player_hash), partial(_leave, store))
    await rate_games_of(store, player_hash)
    change = await change_to_forget_player(store, player_hash, pool_table)
    return await store.commit(change.joined(change_to_end_seek(player_hash)))


async def _leave(store: Store, held: HeldSeat) -> None:
    await move_in_absence(store, held.table, held.seat, _way_out)


def _way_out(game: Game, seat: int) -> Move | None:
    if game.departure_of(seat):
        return None
    if not game.is_over:
        return Resign() if game.deal.number else Cancel()
    has_offered = seat in game.rematch_offers and game.yet_to_offer
    return Withdraw() if has_offered or game.awaits_next_game else None
