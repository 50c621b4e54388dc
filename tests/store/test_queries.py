"""What both databases must do alike with tables."""

import asyncio
from random import Random

import pytest

from fifteentwo.rules import events as ev
from fifteentwo.rules.game import Game
from fifteentwo.rules.step import Step
from fifteentwo.store.database import StorageFailed
from fifteentwo.store.queries.archive import change_to_delete
from fifteentwo.store.queries.listings import public_tables, tables_with_prefix, unfinished_tables
from fifteentwo.store.queries.tables import (
    MoveWrite,
    Seat,
    TableInfo,
    change_for,
    newest_events,
    read_moves,
    read_seats,
    read_table,
    store_move,
)

PLAYERS = ("human", "classic")


def move(table, *seqs, name="", public=False, status="playing", at=1, seats=(), rematch=None):
    step = Step(Game("secret", seqs[-1], at, status, PLAYERS, names=(name, None), scores=(0, seqs[-1])), at)
    step.events = [ev.Seated(0, name, seq=seq, at=at) for seq in seqs]
    return MoveWrite(
        TableInfo(table, "secret", public, "series"), step, seats, rematch and change_for(rematch)
    )


async def ids(listings):
    return [each.table for each in await listings]


async def test_moves_come_back_in_order_from_any_event(store):
    moves = [move("a", 1, 2), move("a", 3, 4, 5), move("a", 6)]
    for each in moves:
        assert await store_move(store, each)
    assert await read_table(store, "a") == (moves[0].table, ())
    assert await read_moves(store, "a") == [each.step.events for each in moves]
    assert await read_moves(store, "a", after=4) == [each.step.events for each in moves[1:]]
    assert await read_moves(store, "a", after=6) == []
    assert await newest_events(store, ["a", "b"]) == {"a": (6, 1, 0)}
    assert await read_table(store, "b") is None


async def test_any_name_is_kept_as_it_is(store):
    for at, name in enumerate(["Zoë 🂡", "\0", "'); DROP TABLE moves; --", '$1 ?1 \\u0000 "']):
        await store_move(store, opening := move(str(at), 1, name=name, public=True, at=at))
        assert await read_moves(store, str(at)) == [opening.step.events]
        assert await public_tables(store, at, 10, with_variants=False) == [
            (str(at), "playing", [*PLAYERS], [name, None], [0, 1], {}, False, None, None)
        ]


async def test_the_loser_of_a_race_stores_nothing_at_all(store):
    await store_move(store, move("a", 1))
    winner = move("a", 2, name="winner")
    loser = move("a", 2, 3, name="loser", seats=(Seat(1, "token", None),), rematch=move("b", 1))
    outcomes = await asyncio.gather(*(store_move(store, each) for each in (winner, loser, move("c", 1))))
    assert outcomes == [True, False, True]
    assert await read_moves(store, "a", after=1) == [winner.step.events]
    assert await read_seats(store, "a") == ()
    assert await read_table(store, "b") is None


async def test_a_move_must_follow_the_newest_event(store):
    await store_move(store, move("a", 1, 2))
    for misfit in (move("a", 1), move("a", 2), move("a", 4), move("unopened", 2)):
        assert not await store_move(store, misfit)
    assert await read_moves(store, "a") == [move("a", 1, 2).step.events]
    assert await read_moves(store, "unopened") == []


async def test_two_processes_racing_at_many_tables_have_one_winner_at_each(store, rival):
    tables, random = [f"table{number}" for number in range(30)], Random(1)
    for seq in range(1, 6):
        tries = [(each, table) for each in (store, rival) for table in random.sample(tables, len(tables))]
        won = await asyncio.gather(*(store_move(each, move(table, seq)) for each, table in tries))
        assert sorted(table for (_, table), held in zip(tries, won, strict=True) if held) == sorted(tables)


async def test_moves_that_arrive_together_share_a_commit(store):
    assert all(await asyncio.gather(*(store_move(store, move(f"table{number}", 1)) for number in range(50))))
    assert (store.totals.moves, store.totals.commits) == (50, 1)


async def test_a_commit_that_fails_half_way_leaves_nothing_and_the_next_one_works(store):
    twice = (Seat(0, "token", None),) * 2
    with pytest.raises(StorageFailed) as failure:
        await store_move(store, move("a", 1, seats=twice))
    assert "\n" not in str(failure.value)
    assert (await read_table(store, "a"), await read_moves(store, "a")) == (None, [])
    assert await store_move(store, move("a", 1))


async def test_a_rematch_is_stored_with_the_move_that_starts_it(store):
    seats = (Seat(0, "token", "player"), Seat(1, "other", None))
    await store_move(store, move("a", 1))
    assert await store_move(store, move("a", 2, rematch=move("b", 1, 2, seats=seats)))
    assert await read_seats(store, "b") == seats
    assert await store_move(store, move("b", 3))


async def test_the_lobby_is_the_newest_public_unfinished_tables(store):
    for table, at in (("old", 1), ("second", 20), ("first", 30), ("third", 10), ("won", 40)):
        await store_move(store, move(table, 1, public=True, at=at))
    await store_move(store, move("won", 2, public=True, status="won", at=41))
    await store_move(store, move("private", 1, at=50))
    assert await ids(public_tables(store, 5, 10, with_variants=False)) == ["first", "second", "third"]
    assert await ids(public_tables(store, 5, 2, with_variants=False)) == ["first", "second"]


async def test_a_player_has_only_their_own_unfinished_tables(store):
    await store_move(store, move("mine", 1, seats=(Seat(1, "a", "me"),)))
    await store_move(store, move("done", 1, status="won", seats=(Seat(0, "b", "me"),)))
    await store_move(store, move("theirs", 1, seats=(Seat(0, "c", "you"),)))
    for stale in ("waiting", "between_games"):
        await store_move(store, move(stale, 1, status=stale, at=2, seats=(Seat(0, "d", "me"),)))
    mine = ("mine", "playing", [*PLAYERS], ["", None], [0, 1], {}, False, None, None)
    assert await unfinished_tables(store, "me", waiting_since=3, limit=1, with_variants=False) == [
        (mine, 1, None, None, [], None, None)
    ]


async def test_tables_are_found_by_the_start_of_their_id(store):
    for table in ("show02", "show01", "shoe", "shp"):
        await store_move(store, move(table, 1))
    assert await ids(tables_with_prefix(store, "show")) == ["show01", "show02"]


async def test_deleting_takes_the_whole_table_unless_it_has_just_moved(store):
    await store_move(store, move("a", 1, at=10, seats=(Seat(0, "token", None),)))
    assert not await store.commit(change_to_delete("a", if_idle_since=10))
    assert await read_moves(store, "a")
    assert await store.commit(change_to_delete("a", if_idle_since=11))
    assert [await read(store, "a") for read in (read_table, read_moves, read_seats)] == [None, [], ()]
