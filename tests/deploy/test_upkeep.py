"""Metrics, the log, and the collector that keeps memory in bounds."""

import asyncio
import gc
import logging
import weakref

import pytest
from prometheus_client.parser import text_string_to_metric_families

from fifteentwo.process import garbage, logs
from fifteentwo.settings import read_settings
from tests.support.clock import eventually
from tests.support.servers import serving


async def test_metrics_are_off_unless_asked_for(site):
    assert (await site.http.get("/metrics", headers={"Authorization": "Bearer"})).status_code == 404


async def test_metrics_need_their_token_and_count_what_happened(database_url):
    async with serving(database_url, metrics_token="sesame") as site:
        for wrong in ({}, {"Authorization": "Bearer sésame".encode()}):
            assert (await site.http.get("/metrics", headers=wrong)).status_code == 401
        ada, _ = await site.two_people()
        await ada.refused(type="continue", turn=1)
        text = (await site.http.get("/metrics", headers={"Authorization": "Bearer sesame"})).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert values["fifteentwo_sockets",] == values["fifteentwo_moves_total",] == 2
    assert values["fifteentwo_tables",] == values["fifteentwo_refusals_total", "stale_turn"] == 1


async def test_a_summary_is_logged_only_when_something_happened(site, caplog):
    caplog.set_level(logging.INFO, logs.__name__)
    await site.open()
    await site.http.get("/nowhere")
    for _ in range(3):
        site.clock.advance(logs.SUMMARY_EVERY_S)
        await site.http.get("/healthz")
    assert caplog.messages == ["moves=1 sockets=0 tables=0 refused.not_found=1"]


def test_a_warning_is_not_repeated_at_once_but_an_error_always_is():
    repeats = logs.Repeats()

    def passes(level, line, at):
        return repeats.filter(logging.makeLogRecord({"levelno": level, "lineno": line, "created": at}))

    assert [passes(logging.WARNING, 1, at) for at in (0, 9, 10)] == [True, False, True]
    assert passes(logging.WARNING, 2, 10)
    assert passes(logging.ERROR, 1, 10)


class Cycle:
    def __init__(self):
        self.me = self


async def test_young_cycles_are_freed_soon_and_old_ones_once_the_heap_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "YOUNG_EVERY_S", 0.001)
    monkeypatch.setattr(garbage, "GROWTH_ALLOWED", 1000)
    collector = asyncio.create_task(garbage.collect_garbage())
    await asyncio.sleep(0)
    try:
        held = Cycle()
        old, young = weakref.ref(held), weakref.ref(Cycle())
        await eventually(lambda: young() is None)
        del held
        for _ in range(2 * garbage.YOUNG_FOR_EACH_SIZE_CHECK):
            young = weakref.ref(Cycle())
            await eventually(lambda young=young: young() is None)
        assert old() is not None
        monkeypatch.setattr(garbage, "GROWTH_ALLOWED", 0)
        await eventually(lambda: old() is None)
    finally:
        collector.cancel()
        gc.unfreeze()


@pytest.mark.parametrize(
    ("environ", "told"),
    [
        ({"DATABASE_URL": "sqlite:///games.db"}, ["kept in games.db"]),
        (
            {"DATABASE_URL": "sqlite:///games.db", "DYNO": "1"},
            ["kept in", "wipes its disk", "x-forwarded-for"],
        ),
        ({"DATABASE_URL": "postgres://me:hunter2@db/games"}, ["kept in PostgreSQL"]),
    ],
)
def test_the_log_says_where_games_are_kept_and_no_password(caplog, environ, told):
    caplog.set_level(logging.INFO)
    logs.log_settings(read_settings(environ))
    assert all(words in line for words, line in zip(told, caplog.messages, strict=True))
    assert "hunter2" not in caplog.text
