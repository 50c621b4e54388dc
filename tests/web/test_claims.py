"""Taking the win from a player who has gone, but never for the server's own absence."""

import asyncio
from unittest.mock import Mock

import pytest

from fifteentwo.store.database import StorageFailed
from tests.support.clock import StillClock, eventually
from tests.support.servers import serving


async def waiting_for_bo(site):
    ada, bo = await site.two_people()
    await ada.send(**ada.move_for(await ada.play(until="shuffle")))
    await ada.event("shuffled")
    return ada, bo


async def can_claim(client):
    await client.send(type="claim")
    while (frame := await client.receive())["type"] != "error" and not client.is_over():
        pass
    assert frame.get("error") == "illegal_move" or client.events[-1]["reason"] == "abandoned"
    return client.is_over()


async def test_a_player_left_waiting_can_claim_the_game(site):
    ada, bo = await waiting_for_bo(site)
    site.clock.advance(179)
    assert not await can_claim(ada)
    site.clock.advance(1)
    assert not await can_claim(bo)
    assert await can_claim(ada)
    assert (await bo.event("game_won", seat=0))["reason"] == "abandoned"


@pytest.mark.parametrize(("claim_after", "grace_s"), [(180, 30), (5, 5)])
async def test_after_a_start_the_other_player_has_time_to_come_back(database_url, claim_after, grace_s):
    clock = StillClock()
    async with serving(database_url, clock) as site:
        ada, _ = await waiting_for_bo(site)
    clock.advance(3600)
    async with serving(database_url, clock, claim_after=claim_after) as site:
        ada = await site.sit(ada.ticket, ada.events)
        clock.advance(grace_s - 1)
        assert not await can_claim(ada)
        clock.advance(1)
        assert await can_claim(ada)


async def test_and_after_an_outage_of_the_database_that_no_move_ran_into(postgres, postgres_url):
    async with serving(postgres_url) as site:
        ada, _ = await waiting_for_bo(site)
        store = site.services.store
        await eventually(lambda: store.bus.is_hearing)
        postgres.crash()
        try:
            await eventually(lambda: store.uptime.is_down)
            site.clock.advance(3600)
        finally:
            await asyncio.to_thread(postgres.start)
        await site.clock.run_until(lambda: not store.uptime.is_down)
        assert not await can_claim(ada)
        site.clock.advance(30)
        assert await can_claim(ada)


async def test_and_after_an_outage_that_only_the_other_players_process_ran_into(postgres_url, monkeypatch):
    clock = StillClock()
    async with serving(postgres_url, clock) as here, serving(postgres_url, clock) as there:
        await eventually(lambda: here.services.store.bus.is_hearing and there.services.store.bus.is_hearing)
        ada, bo = await waiting_for_bo(here)
        bo = await there.sit(bo.ticket)
        clock.advance(3600)
        monkeypatch.setattr(
            there.services.store.database, "write", Mock(side_effect=StorageFailed("read-only"))
        )
        await bo.send(**bo.move_for(await bo.play(until="shuffle")))
        assert await bo.close_code() == 1013
        await eventually(lambda: here.services.store.uptime.seconds() == 0)
        assert not await can_claim(ada)
        clock.advance(30)
        assert await can_claim(ada)
