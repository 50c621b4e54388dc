import asyncio
import sqlite3
from contextlib import closing

from fifteentwo.computer import classic
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.rules.events import GameStarted
from fifteentwo.tables import registry
from tests.support.clock import eventually
from tests.support.servers import serving
from tests.support.stored import log_of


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


async def test_a_computer_that_fails_is_replaced_when_its_player_comes_back(
    database_url, monkeypatch, caplog
):
    async with serving(database_url) as site:
        with monkeypatch.context() as broken:
            broken.setattr(classic, "discard", lambda *_: 1 / 0)
            player = await site.sit(await site.open())
            await player.send(**player.move_for(await player.play(until="shuffle")))
            assert await player.close_code() == 1013
        assert await (await site.sit(player.ticket, player.events)).play(until="play")
    assert "A computer player failed" in caplog.text


async def test_a_move_that_loses_a_race_is_judged_again_and_a_client_that_is_ahead_is_caught_up_with(
    database_url,
):
    """On SQLite, with clocks that stand still, neither process hears of the other's moves."""
    async with serving(database_url) as here, serving(database_url) as there:
        ticket = await here.open(("human", "human"))
        ada, bo = await here.sit(ticket), await there.sit(await there.join(ticket["table"]))
        turn = await bo.play(until="shuffle")
        assert (await here.watch(ada.table, bo.events)).welcome["seq"] == turn["seq"]
        for player in (bo, ada):
            await player.send(**player.move_for(turn))
            await player.event("shuffled", seat=player.ticket["seat"])
        assert await ada.event("dealt")


async def test_a_rematch_whose_table_cannot_be_opened_stores_neither_half(site, monkeypatch):
    taken, player = await site.open(), await site.sit(await site.open())
    monkeypatch.setattr(site.services.secrets, "table_id", lambda: taken["table"])
    assert (await site.http.post("/api/tables", json={"players": ["human", "easy"]})).status_code == 503
    await player.send(type="resign")
    await player.send(type="rematch")
    assert await player.close_code() == 1013
    assert (await log_of(site, player.table))[-1]["type"] == "game_won"
