import asyncio
import sqlite3
from contextlib import closing

from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.events import GameStarted
from fifteentwo.tables import registry
from tests.support.clock import eventually


async def test_a_move_that_cannot_be_stored_is_announced_to_nobody(site, tmp_path):
    ada, bo = await site.two_people()
    await asyncio.gather(ada.play(until="discard"), bo.play(until="discard"))
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as database:
        database.execute("CREATE TRIGGER fail BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'full'); END")
        await ada.send(type="resign")
        assert (await ada.close_code(), await bo.close_code()) == (1013, 1013)
        database.execute("DROP TRIGGER fail")
    assert not bo.is_over()
    assert await (await site.sit(bo.ticket, bo.events)).play(until="discard")


async def test_the_computer_hears_only_its_own_seats_view(site, monkeypatch):
    heard, learn = [], Knowledge.learn
    monkeypatch.setattr(Knowledge, "learn", lambda knows, event: (heard.append(event), learn(knows, event)))
    client = await site.sit(await site.open())
    await client.play(until="play")
    mine = (await client.event("dealt"))["cards"]
    assert "DiscardedSeen" in str(heard)
    assert not [
        card
        for card in mine
        for event in heard[5:]
        if f"'{card}'" in str(event) and not isinstance(event, GameStarted)
    ]


async def test_an_idle_table_leaves_memory_and_comes_back(site):
    client = await site.sit(await site.open())
    await client.play(until="play")
    assert len(site.services.tables) == 1
    await client.socket.close()
    await eventually(lambda: not site.services.places.sockets)
    site.clock.advance(registry.IDLE_S - 1)
    assert len(site.services.tables) == 1
    site.clock.advance(1)
    assert len(site.services.tables) == 0
    assert await (await site.sit(client.ticket, client.events)).play(until="continue")
