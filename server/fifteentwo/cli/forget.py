"""Resign a player's games, and delete their name and all that is tied to their key, for good."""

from argparse import ArgumentParser, Namespace

from fifteentwo.cli.hosting import add_player, find_player, key_at, run_on_site, say, table_with_seat
from fifteentwo.cli.terminal import Failure, counted
from fifteentwo.safety.forgetting import forget, forget_seat
from fifteentwo.store.queries.forgetting import HeldSeat
from fifteentwo.store.queries.tables import FORGOTTEN, read_seats
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets
from fifteentwo.tournaments.director import Director


def configure(parser: ArgumentParser) -> None:
    add_player(parser)


def run(options: Namespace) -> int:
    return run_on_site(_forget, options)


async def _forget(store: Store, options: Namespace) -> None:
    if options.seat is not None:
        table = await table_with_seat(store, options.player, options.seat)
        seats = await read_seats(store, table.id)
        if any(each.seat == options.seat and each.token_hash == FORGOTTEN for each in seats):
            raise Failure("the player in that seat has been forgotten already", status=1)
        if not await key_at(store, table.id, options.seat):
            await forget_seat(store, HeldSeat(table.id, options.seat, is_open=True))
            say("forgot that seat, which no key ties to any other")
            return
    player_hash = await find_player(store, options.player, options.seat)
    count = await forget(store, Director(store, Secrets()), player_hash)
    say(f"forgot that player, and erased their name at {counted(count, 'table')}")
