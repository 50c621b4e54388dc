"""What people ask of a table, each put to the rules with what the rules cannot know."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fifteentwo.rules import judge
from fifteentwo.rules.game import Game, fold
from fifteentwo.rules.house import HUMAN, HouseRules, require_understood
from fifteentwo.rules.moves import Move, Refusal
from fifteentwo.store.database import Change, StorageFailed
from fifteentwo.store.queries.tables import (
    NO_TOKEN,
    MoveWrite,
    Seat,
    TableInfo,
    change_for,
    change_to_settle,
    read_log,
    read_seats,
    read_table,
    store_move,
)
from fifteentwo.store.store import Store
from fifteentwo.tables.credentials import Secrets, Ticket, hashed, issue_ticket, ticket_for
from fifteentwo.tables.opening import Person, opening
from fifteentwo.tables.table import Table

# After a start or an outage, the other player may be on the way back too.
_CLAIM_GRACE_S = 30


async def host_table(
    store: Store,
    secrets: Secrets,
    players: tuple[str, ...],
    name: str,
    player_key: str | None,
    rules: HouseRules,
    *,
    public: bool,
) -> Ticket:
    """Opens a table with the caller in its first human seat."""
    table_id = secrets.table_id()
    table = TableInfo(table_id, secrets.secret(), public, series=table_id)
    ticket, seat = issue_ticket(table, players.index(HUMAN), player_key, secrets)
    if not await store_move(
        store, opening(table, players, [Person(name, seat)], store.clock.now_ms(), rules)
    ):
        raise StorageFailed("a new table's id was already taken")
    return ticket


async def join(
    table: Table,
    secrets: Secrets,
    name: str,
    player_key: str | None,
    understands: frozenset[str],
    wanted: int | None = None,
) -> Ticket:
    """Gives the player the seat they already have, or else the one `wanted`, or else the first free one."""
    await table.catch_up()
    while (game := table.game).status != "closed":
        if own := await own_ticket(table, player_key):
            return own
        if not (free_seats := [seat for seat in game.free_seats if wanted in (None, seat)]):
            break
        require_understood(game.rules, understands, "table")
        ticket, seat = issue_ticket(table.info, free_seats[0], player_key, secrets)
        with suppress(Refusal):
            await table.change(partial(_sit_down, table, game, seat, name))
            return ticket
    problem = "That seat is taken." if table.game.free_seats else "This table has no free seat."
    raise Refusal("table_full", problem)


def _sit_down(table: Table, seen: Game, seat: Seat, name: str, game: Game, now: int) -> MoveWrite:
    """Whoever has sat down since `seen` may be this same player, with a double click."""
    if game.free_seats != seen.free_seats:
        raise Refusal("table_full", "Someone was quicker.")
    return MoveWrite(table.info, judge.join(game, seat.seat, name, now), (seat,), mover=seat.seat)


async def own_ticket(table: Table, player_key: str | None) -> Ticket | None:
    if player_key is None:
        return None
    for seat in await read_seats(table.store, table.info.id):
        if seat.player_hash == hashed(player_key):
            ticket = ticket_for(table.info, seat.seat, player_key)
            if seat.token_hash == NO_TOKEN:
                await table.store.commit(
                    change_to_settle(table.info.id, seat._replace(token_hash=hashed(ticket.token)))
                )
            return ticket
    return None


async def make_move(table: Table, seat: int, move: Move) -> None:
    def write(game: Game, now: int) -> MoveWrite:
        judge.check_person(game, seat)
        return MoveWrite(table.info, judge.make_move(game, seat, move, now), mover=seat)

    await table.change(write)


async def move_in_absence(
    store: Store, table_id: str, seat: int, choose: Callable[[Game, int], Move | None]
) -> bool:
    """Moves for a seat until `choose` has no more, and says whether it did.

    A table in memory hears of it, as it would from another process.
    """
    has_moved = False
    while (found := await read_table(store, table_id)) and (log := await read_log(store, table_id)):
        game = fold(Game(found[0].secret), log)
        if not (move := choose(game, seat)):
            break
        step = judge.make_move(game, seat, move, store.clock.now_ms())
        has_moved |= await store_move(store, MoveWrite(found[0], step, mover=seat, is_in_absence=True))
    return has_moved


async def mark_hinted(table: Table, seat: int, turn: int) -> None:
    await table.change(lambda game, now: MoveWrite(table.info, judge.take_hint(game, seat, turn, now)))


async def claim(table: Table, seat: int, claim_after_s: float) -> None:
    def write(game: Game, now: int) -> MoveWrite:
        step = judge.claim(game, seat, now, round(claim_after_s * 1000))
        if table.store.uptime.seconds() < min(claim_after_s, _CLAIM_GRACE_S):
            raise Refusal("illegal_move", "The server was away, so the other player has a little longer.")
        return MoveWrite(table.info, step)

    await table.change(write)


async def offer_rematch(
    table: Table, secrets: Secrets, seat: int, open_next: Callable[[TableInfo, int], Change] | None = None
) -> None:
    """The last offer and the new table are stored as one, so there is never a link to nowhere.

    `open_next` is given the new table and the time. Without it, that table is like this one.
    """
    rematch_id, secret = secrets.table_id(), secrets.secret()
    seats = await read_seats(table.store, table.info.id)

    def write(game: Game, now: int) -> MoveWrite:
        if table.gone:
            raise Refusal("illegal_move", "A player has left for good, so there can be no rematch.")
        rematch = table.info._replace(id=rematch_id, secret=secret, revision=0)
        step = judge.offer_rematch(game, seat, rematch.id, now)
        if game.yet_to_offer != (seat,):
            return MoveWrite(table.info, step, mover=seat)
        if open_next:
            return MoveWrite(table.info, step, together_with=open_next(rematch, now), mover=seat)
        people = [Person(game.names[each.seat] or "", each) for each in seats]
        opened = opening(
            rematch, game.players, people, now, game.rules, table.info.id, judge.next_match(game)
        )
        return MoveWrite(table.info, step, together_with=change_for(opened._replace(mover=seat)), mover=seat)

    await table.change(write)
