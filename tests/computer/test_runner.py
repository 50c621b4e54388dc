"""The expert's moves and the coach's advice, in the worker: on a good day and on a bad one."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
from functools import partial
from random import Random

import psutil
import pytest

from fifteentwo.computer import classic, expert, worker
from fifteentwo.computer.runner import ComputerRunner
from fifteentwo.computer.worker import NoAnswer, Priority, Worker
from fifteentwo.process.logs import SUMMARY_EVERY_S, Repeats
from fifteentwo.rules.record import check_record
from tests.computer.positions import in_play, to_discard
from tests.support.clock import StillClock, eventually
from tests.support.servers import serving, site_at

# Classic keeps the most for its hand here, and the expert thinks of the crib.
KNOWS = to_discard("5C 5D 2H 3S 4C KD", dealer=True)
EXPERTS, CLASSICS = (set(level.discard(KNOWS, Random(0))) for level in (expert, classic))
KEY = "k" * 16

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")]


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
async def own_worker(clock):
    yield (own := Worker(clock))
    await own.aclose()


@pytest.fixture
def runner(own_worker):
    return ComputerRunner(own_worker, Random(0))


async def thrown(runner, level="expert"):
    move, stand_in = await runner.decide(level, KNOWS)
    return set(move.cards), stand_in


def cannot_start(monkeypatch):
    def refuse(*_):
        raise OSError("out of memory")

    monkeypatch.setattr(worker, "ProcessPoolExecutor", refuse)


async def test_the_worker_starts_for_the_first_expert_and_one_that_dies_costs_no_move(
    runner, own_worker, caplog
):
    assert await thrown(runner, "classic") == (CLASSICS, None) != (EXPERTS, None)
    assert own_worker.pid is None
    assert await thrown(runner) == (EXPERTS, None)
    os.kill(own_worker.pid, signal.SIGTERM)
    assert await thrown(runner) == (EXPERTS, None)
    assert caplog.messages == ["The worker died"]


async def test_an_abandoned_question_does_not_get_the_next_ones_answer(own_worker):
    abandoned = asyncio.create_task(own_worker.run(partial(str, "first"), Priority.MOVE))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await own_worker.run(partial(str, "second"), Priority.MOVE) == "second"


async def test_in_a_crowd_each_move_waits_for_the_expert(runner):
    last_cards = in_play("AH 4C 7D 2H", "4S 5H 6D AS", "AH 4S 4C 5H 2H")
    assert len(last_cards.turn.playable) == 2  # a choice, and a quick one
    decisions = await asyncio.gather(
        *(runner.decide("expert", last_cards) for _ in range(400)), thrown(runner)
    )
    assert {stand_in for _, stand_in in decisions} == {None}


async def test_moves_go_before_advice_and_advice_before_reviews(own_worker):
    done = []

    async def run(priority):
        done.append(await own_worker.run(partial(str, priority.name), priority))

    await asyncio.gather(*map(run, [Priority.REVIEW, Priority.REVIEW, Priority.ADVICE, Priority.MOVE]))
    assert done == ["REVIEW", "MOVE", "ADVICE", "REVIEW"]


async def test_a_stuck_worker_is_killed_and_the_job_is_done_by_another(own_worker, clock, caplog):
    stuck = await own_worker.run(os.getpid, Priority.MOVE)
    os.kill(stuck, signal.SIGSTOP)
    job = asyncio.create_task(own_worker.run(os.getpid, Priority.MOVE))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    clock.advance(worker.STUCK_AFTER_S)
    assert await job != stuck
    assert caplog.messages == ["The worker was stuck"]
    assert not psutil.pid_exists(stuck)


async def test_a_swamped_worker_costs_no_move_and_one_line_of_log(
    runner, own_worker, clock, caplog, monkeypatch
):
    monkeypatch.setattr(caplog.handler, "filters", [Repeats()])  # as in a server
    monkeypatch.setattr(worker, "STUCK_AFTER_S", 10**6)
    os.kill(await own_worker.run(os.getpid, Priority.MOVE), signal.SIGSTOP)
    moves = await clock.run_until(asyncio.gather(*(thrown(runner) for _ in range(30))), step_s=10)
    assert (moves, runner.stand_ins) == ([(CLASSICS, "classic")] * 30, 30)
    [line] = caplog.messages
    assert "did not answer within" in line


async def test_a_worker_that_cannot_start_costs_no_move_and_is_tried_again(
    runner, clock, caplog, monkeypatch
):
    with monkeypatch.context() as for_now:
        cannot_start(for_now)
        assert await thrown(runner) == (CLASSICS, "classic")
    assert await thrown(runner) == (CLASSICS, "classic")
    assert "it could not run (out of memory)" in caplog.text
    clock.advance(worker.REST_S)
    assert await thrown(runner) == (EXPERTS, None)


async def test_a_job_that_fails_leaves_the_worker_running(own_worker):
    pid = await own_worker.run(os.getpid, Priority.MOVE)
    with pytest.raises(NoAnswer):
        await own_worker.run(partial(int, "five"), Priority.MOVE)
    assert await own_worker.run(os.getpid, Priority.MOVE) == pid


async def test_a_stand_in_is_in_the_events_the_record_the_metrics_and_the_log(
    database_url, monkeypatch, caplog
):
    cannot_start(monkeypatch)
    caplog.set_level(logging.INFO)
    async with serving(database_url, metrics_token="sesame", own_worker=True) as site:
        player = await site.sit(await site.open(("human", "expert"), player=KEY))
        await player.play(until="continue")
        await player.send(type="resign")
        assert (await player.event("discarded", seat=1))["stand_in"] == "classic"
        await player.event("game_won")
        told = [event["seat"] for event in player.events if "stand_in" in event]
        assert set(told) == {1}

        record = await site.record(player.table)
        assert (record["version"], check_record(record).status) == (1, "won")
        assert sum("stand_in" in event for event in record["events"]) == len(told)
        history = (await site.http.post("/api/my/history", json={"player": KEY})).json()
        assert history["games"][0]["stand_ins"] == len(told)
        metrics = await site.http.get("/metrics", headers={"Authorization": "Bearer sesame"})
        assert f"fifteentwo_stand_ins_total {len(told)}.0" in metrics.text
        await site.clock.run_until(lambda: f"stand_ins={len(told)}" in caplog.text, SUMMARY_EVERY_S)


async def test_a_hint_holds_up_nothing_while_the_worker_is_stuck(database_url):
    async with serving(database_url, own_worker=True) as site:
        os.kill(stuck := await site.services.worker.run(os.getpid, Priority.MOVE), signal.SIGSTOP)
        player = await site.sit(await site.open())
        turn = await player.play(until="discard")
        await player.send(type="hint", turn=turn["seq"])
        assert await player.play(until="continue")
        os.kill(stuck, signal.SIGCONT)
        assert (await player.frame("error")).items() >= {"error": "stale_turn", "turn": turn["seq"]}.items()
        assert "hinted" not in [event["type"] for event in player.events]


def test_the_server_and_the_command_line_do_not_load_numpy():
    imports = "fifteentwo.cli.main, fifteentwo.process.server, fifteentwo.computer.chances as chances"
    script = f"import sys, {imports}; chances.dealers_chance(9, 9); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


async def test_a_whole_game_against_the_expert(site):
    client = await site.sit(await site.open(("human", "expert")))
    await client.play()
    assert check_record(await site.record(client.table)).status == "won"
    assert not [event for event in client.events if "stand_in" in event]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
async def test_the_worker_goes_with_the_server(server, stop):
    async with site_at(server.url) as site:
        client = await site.sit(await site.open(("human", "expert")))
        await client.play(until="play")
    children = psutil.Process(server.process.pid).children()
    assert children
    for child in children:
        child.send_signal(signal.SIGINT)  # as Ctrl+C does
    server.process.send_signal(getattr(signal, stop))
    await eventually(lambda: not any(map(is_running, children)) and server.process.poll() is not None)
    assert server.process.returncode == (0 if stop == "SIGINT" else -signal.SIGKILL)


async def test_a_worker_is_quiet_at_ctrl_c_even_as_it_starts(own_worker, caplog):
    job = asyncio.create_task(own_worker.run(os.getpid, Priority.MOVE))
    os.kill(pid := await eventually(lambda: own_worker.pid), signal.SIGINT)
    assert (await job, caplog.messages) == (pid, [])
