"""What the expert costs, with `classic` in the same run as the baseline: python -m benchmarks.experts"""

import asyncio
import os
import time
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple, TypeVar

from benchmarks.load import servers
from benchmarks.load.clients import Player, hang_up, open_tables, request, until
from fifteentwo.computer.arena import Contestant, contestant, play_game
from fifteentwo.computer.knowledge import Knowledge
from fifteentwo.computer.worker import WORKER_ENVIRONMENT

T = TypeVar("T")

TIMED_GAMES = 50
TABLES = 20
CROWD = 400
ROUNDS = 3
PING_EVERY_S = 0.005


class Serving(NamedTuple):
    first_move_s: float
    pings_s: list[float]
    peak_mb: float


def decision_times(level: str) -> list[float]:
    """Seconds for each discard, and each card where there is a choice, in games against `classic`."""
    times = []

    def timed(decide: Callable[[Knowledge, Random], T]) -> Callable[[Knowledge, Random], T]:
        def decide_and_time(knows: Knowledge, random: Random) -> T:
            started = time.perf_counter()
            move = decide(knows, random)
            if knows.turn and len(knows.turn.playable or knows.hand) > 1:
                times.append(time.perf_counter() - started)
            return move

        return decide_and_time

    player, classic = contestant(level), contestant("classic")
    play_game((player, classic), "to load the tables")
    for game in range(TIMED_GAMES):
        play_game((Contestant(level, timed(player.discard), timed(player.play)), classic), str(game))
    return times


async def serving(level: str) -> Serving:
    """Random players answer at once at every table, so the computer always has moves waiting."""
    with servers.scratch_database("sqlite") as database_url, servers.fifteentwo(database_url) as server:
        [[first]] = await open_tables(server, 1, level)
        started = time.perf_counter()
        first.play_eagerly(2)  # the shuffle and the discard
        await until(lambda: first.turn and first.turn["action"] == "play")
        first_move_s = time.perf_counter() - started

        [[pinger, _]] = await open_tables(server, 1, "human")
        processes = [server.process, *server.process.children()]
        pings, peak_mb = [], 0.0
        for _ in range(ROUNDS):
            players = [player for [player] in await open_tables(server, TABLES, level)]
            for player in players:
                player.play_eagerly()
            while not all(player.is_over for player in players):
                pings.append(await _ping(pinger))
                peak_mb = max(peak_mb, sum(process.memory_info().rss for process in processes) / 1e6)
                await asyncio.sleep(PING_EVERY_S)
            await hang_up(player.socket for player in players)
    return Serving(first_move_s, pings, peak_mb)


async def _ping(player: Player) -> float:
    answered = asyncio.Event()
    player.socket.on_text = lambda text: answered.set() if b'"pong"' in text else None
    started = time.perf_counter()
    player.socket.send(b'{"type": "ping"}')
    await asyncio.wait_for(answered.wait(), 10)
    return time.perf_counter() - started


async def crowd() -> None:
    """Whole games at many tables at once, as fast as they go."""
    with servers.scratch_database("sqlite") as database_url, servers.fifteentwo(database_url) as server:
        players = [player for [player] in await open_tables(server, CROWD, "expert")]
        started = time.perf_counter()
        for player in players:
            player.play_eagerly()
        await until(lambda: all(player.is_over for player in players), within_s=900)
        seconds = time.perf_counter() - started
        records = [await request(server, "GET", f"/api/tables/{it.ticket['table']}/record") for it in players]
    stand_ins = sum("stand_in" in event for record in records for event in record["events"])
    print(f"{CROWD} games at once: {seconds:.0f} s, and classic made {stand_ins} of the expert's moves")


def _p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def _report(measure: str, expert: float, classic: float, unit: str) -> None:
    print(f"{measure}: {expert:.1f} {unit}, classic {classic:.1f} {unit} ({expert / classic:.1f} times)")


def main() -> None:
    os.environ.update(WORKER_ENVIRONMENT)
    expert, classic = decision_times("expert"), decision_times("classic")
    for name, summarise in (("mean", fmean), ("p95", _p95), ("slowest", max)):
        _report(f"A decision, {name}", 1000 * summarise(expert), 1000 * summarise(classic), "ms")

    experts, classics = asyncio.run(serving("expert")), asyncio.run(serving("classic"))
    _report("A new server's first discard", 1000 * experts.first_move_s, 1000 * classics.first_move_s, "ms")
    _report(
        f"A ping, p95, {TABLES} tables", 1000 * _p95(experts.pings_s), 1000 * _p95(classics.pings_s), "ms"
    )
    _report("Server and worker, peak", experts.peak_mb, classics.peak_mb, "MB")
    asyncio.run(crowd())


if __name__ == "__main__":
    main()
