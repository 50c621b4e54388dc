"""The database goes away, or the disk fills: moves are refused, nothing is lost, and the server recovers."""

import sys
from contextlib import contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from fifteentwo.rules.record import check_record
from fifteentwo.store import connections
from tests.support.clock import eventually
from tests.support.servers import serving, site_at


async def health(site):
    return (await site.http.get("/healthz")).status_code


async def recovers_and_finishes(site, player):
    async def is_well():
        return await health(site) == 200

    await eventually(is_well)
    again = await site.sit(player.ticket, player.events)
    await again.play()
    record = await site.record(player.table)
    heard = [(event["type"], event["at"]) for event in player.events]
    assert heard == [(event["type"], event["at"]) for event in record["events"][: len(heard)]]
    return check_record(record).status == "won"


@contextmanager
def stopped(postgres):
    postgres.crash()
    try:
        yield
    finally:
        postgres.start()


@pytest.mark.parametrize("outage", [stopped, lambda postgres: postgres.frozen()], ids=["stopped", "frozen"])
async def test_while_postgres_is_away(postgres, postgres_url, outage, monkeypatch):
    async with serving(postgres_url) as site:
        player = await site.sit(await site.open())
        turn = await player.play(until="shuffle")
        with outage(postgres), monkeypatch.context() as impatient:
            impatient.setattr(connections, "ANSWER_WITHIN_S", 0.2)
            await player.send(**player.move_for(turn))
            assert await player.close_code() == 1013
            assert player.events[-1] == turn
            assert await health(site) == 503
            refusal = await site.http.post("/api/tables", json={"players": ["human", "human"]})
            assert (refusal.status_code, refusal.json()["error"]) == (503, "unavailable")
        assert await recovers_and_finishes(site, player)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit the files of a running process")
async def test_a_full_disk_loses_nothing_that_was_announced(server, tmp_path):
    process, unlimited = psutil.Process(server.process.pid), psutil.RLIM_INFINITY
    async with site_at(server.url) as site:
        player = await site.sit(await site.open())
        room = (tmp_path / "games.db-wal").stat().st_size + 100_000  # a few moves, and part of one more
        process.rlimit(psutil.RLIMIT_FSIZE, (room, unlimited))
        with pytest.raises(ConnectionClosed, match="1013"):
            await player.play()
        assert any(event["type"] == "dealt" for event in player.events)
        # A check is smaller than a move, so the first few may still fit.
        assert 503 in [await health(site) for _ in range(30)]
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
        assert await recovers_and_finishes(site, player)
    assert "Storage failed" in server.log_file.read_text()
