"""The bus, and deadlines, on a subject that is no table."""

import asyncio
import socket
import sys
from contextlib import asynccontextmanager

import pytest

from fifteentwo.store.database import Change, Statement, StorageFailed
from fifteentwo.store.deadlines import AT_ONCE, POSTPONE_MS, Deadline, Sweeper
from fifteentwo.store.notes import Changed, Due, Reacted
from fifteentwo.store.postgres import NOTIFY, Postgres
from tests.support.clock import eventually

on_postgres = pytest.mark.parametrize("each_database_url", ["postgres"], indirect=True)
FAILING_GUARD = Statement("DELETE FROM health WHERE id = $1", [0])


@asynccontextmanager
async def running(*chores):
    tasks = [asyncio.create_task(chore.run()) for chore in chores]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def until_hearing(*stores):
    await eventually(
        lambda: all(each.bus.is_hearing == isinstance(each.database, Postgres) for each in stores)
    )


def listen(store, channel):
    heard = []
    store.bus.listen(channel, lambda note, sender: heard.append(note))
    return heard


async def test_a_note_is_heard_on_its_channel_alone_and_only_if_its_change_is_made(store):
    heard = listen(store, "club/a")
    await store.commit(Change([FAILING_GUARD], notes=[Changed("club/a", 1)]))
    await store.commit(Change(notes=[Changed("club/b", 2), Changed("club/a", 3)]))
    assert await eventually(lambda: heard) == [Changed("club/a", 3)]


@on_postgres
async def test_notes_cross_once_and_in_order_and_one_from_a_later_version_is_passed_over(store, rival):
    here, there = listen(store, "club/a"), listen(rival, "club/a")
    many = [Changed("club/a", version) for version in range(1000)]
    async with running(store.bus, rival.bus):
        await until_hearing(store, rival)
        await store.commit(Change([FAILING_GUARD], notes=[Changed("club/a", -1)]))
        await store.commit(Change(notes=many))
        await store.fetch(NOTIFY, ['["later", [["paired", "club/a", 1], ["moved", "club/a", 1000, "more"]]]'])
        store.bus.tell_others(last := Reacted("club/a", 0, "hello"))
        await eventually(lambda: last in there and len(here) > len(many))
    assert here == [*many, Changed("club/a", 1000)]
    assert there == [*here, last]


@pytest.mark.parametrize("each_database_url", ["sqlite"], indirect=True)
async def test_with_no_relay_one_poll_serves_every_listener(store, rival):
    readers = []
    for name in ("first", "second"):
        store.bus.when_notes_are_missed(lambda name=name: asyncio.to_thread(readers.append, name))
    listen(store, "club/a")
    async with running(store.bus):
        await rival.check()
        await store.clock.run_until(lambda: len(readers) == 2)
    assert readers == ["first", "second"]


@on_postgres
@pytest.mark.skipif(sys.platform != "linux", reason="the option has another name elsewhere")
async def test_a_silent_line_is_watched_by_tcp(store):
    connection = await store.database.connections.open_another()
    line = connection._transport.get_extra_info("socket")
    assert line.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == 10
    await connection.close()


class Alarms:
    channel = "deadlines/alarms"

    def __init__(self, store, rung):
        self._store, self._rung = store, rung

    async def set(self, name, due_at):
        create = Statement("CREATE TABLE IF NOT EXISTS alarms (id TEXT PRIMARY KEY, due_at BIGINT)", [])
        await self._store.commit(Change(writes=[create]))
        await self.postpone(Deadline(name, 0), due_at)

    async def soonest(self, limit):
        rows = await self._store.fetch("SELECT id, due_at FROM alarms ORDER BY due_at LIMIT $1", limit)
        return [Deadline(*row) for row in rows]

    async def act(self, deadline):
        if deadline.id.startswith("broken"):
            raise ValueError(deadline.id)
        if await self._store.commit(Change([Statement("DELETE FROM alarms WHERE id = $1", [deadline.id])])):
            self._rung.append((deadline.id, self._store.clock.now_ms() >= deadline.due_at))

    async def postpone(self, deadline, until):
        sql = "INSERT INTO alarms VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET due_at = $2"
        await self._store.commit(
            Change([Statement(sql, [deadline.id, until])], notes=[Due(self.channel, until)])
        )


async def test_each_deadline_fires_once_and_on_time_however_many_processes_sweep(store, rival):
    rung, now = [], store.clock.now_ms()
    ours, theirs = Alarms(store, rung), Alarms(rival, rung)
    await ours.set("late", now + 900_000)
    async with running(store.bus, rival.bus, Sweeper(store, ours), Sweeper(rival, theirs)):
        await until_hearing(store, rival)
        await theirs.set("early", now + 300_000)
        await store.clock.run_until(lambda: len(rung) == 2, step_s=60)
    assert rung == [("early", True), ("late", True)]


@on_postgres
async def test_a_deadline_fires_though_the_process_that_set_it_has_gone(store, rival):
    rung = []
    await Alarms(store, rung).set("far off", 2**60)
    async with running(store.bus, Sweeper(store, Alarms(store, rung))):
        await until_hearing(store)
        await Alarms(rival, rung).set("theirs", store.clock.now_ms() + 5000)
        await rival.aclose()
        assert await store.clock.run_until(lambda: rung) == [("theirs", True)]


async def test_deadlines_that_cannot_be_acted_on_are_put_off_and_hold_up_no_other(store, caplog):
    alarms = Alarms(store, rung := [])
    for number in range(AT_ONCE):
        await alarms.set(f"broken{number}", 1)
    await alarms.set("sound", 2)
    async with running(Sweeper(store, alarms)):
        assert await eventually(lambda: rung) == [("sound", True)]
    assert (await alarms.soonest(1))[0].due_at > store.clock.now_ms() + POSTPONE_MS / 2
    assert caplog.text.count("is put off") == AT_ONCE


async def test_a_deadline_that_meets_an_outage_is_tried_again_and_not_put_off(store):
    alarms = Alarms(store, rung := [])
    await alarms.set("sound", 1)
    act, outages = alarms.act, [StorageFailed("away")]

    async def act_after_an_outage(deadline):
        if outages:
            raise outages.pop()
        await act(deadline)

    alarms.act = act_after_an_outage
    async with running(Sweeper(store, alarms)):
        assert await store.clock.run_until(lambda: rung) == [("sound", True)]
    assert store.clock.monotonic() < POSTPONE_MS / 1000
