"""A restart on a small host: every player comes back at once, beside the same players a few at a time."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from statistics import median
from typing import NamedTuple

import orjson

from benchmarks.load import servers
from benchmarks.load.clients import Player, Socket, hang_up, open_tables, until
from benchmarks.load.servers import Server

PLAYERS = 1500  # a third against the computer, and the rest in pairs
ORDERLY = 20
SHARE_OF_A_CORE = 0.2
ROUNDS = 3
GIVE_UP_AFTER_S = 120
_SLICE_S = 0.02
_MOST_MOVES = 40  # for each player, which is most of a game
# As the page has them.
_QUIET_S = 10
_FIRST_RETRY_S, _LONGEST_RETRY_S = 0.4, 5


class Return(NamedTuple):
    back: int
    seconds: float
    cpu_s: float
    failed_tries: int

    def __str__(self) -> str:
        cost = f"{self.cpu_s:.2f} s of CPU, {self.failed_tries} failed tries"
        return f"{self.back:,} back in {self.seconds:.1f} s, {cost}"


async def storm(database_url: str) -> None:
    players = await _in_mid_game(database_url)
    ratios = []
    for _ in range(ROUNDS):
        orderly, at_once = [await _restart(database_url, players, limit) for limit in (ORDERLY, PLAYERS)]
        print(f"{ORDERLY} at a time: {orderly}\nAll at once: {at_once}")
        ratios.append(at_once.cpu_s / orderly.cpu_s)
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(
        f"CPU for {PLAYERS:,} at once, on {SHARE_OF_A_CORE} of a core: {median(ratios):.2f} times ({spread})"
    )


async def _in_mid_game(database_url: str) -> list[Player]:
    random = Random(0)
    with servers.fifteentwo(database_url) as server:
        tables = await open_tables(server, PLAYERS // 3, "human") + await open_tables(
            server, PLAYERS // 3, "classic"
        )
        for table in tables:
            moves = random.randrange(1, _MOST_MOVES)
            for player in table:
                player.play_eagerly(moves)
        await until(
            lambda: all(
                any(it.is_over or (it.turn and not it.eager_moves) for it in table) for table in tables
            )
        )
        players = [player for table in tables for player in table]
        await hang_up(player.socket for player in players)
    return players


async def _restart(database_url: str, players: list[Player], at_a_time: int) -> Return:
    sockets: list[Socket] = []
    places, random, failed_tries = asyncio.Semaphore(at_a_time), Random(0), 0

    async def come_back(player: Player) -> None:
        nonlocal failed_tries
        async with places:
            wait_s = _FIRST_RETRY_S
            while not (socket := await _try_to_sit(server, player)):
                failed_tries += 1
                await asyncio.sleep(wait_s * random.uniform(0.5, 1))
                wait_s = min(2 * wait_s, _LONGEST_RETRY_S)
            sockets.append(socket)

    with servers.fifteentwo(database_url) as server, _throttled(server):
        started, cpu_before = time.perf_counter(), server.cpu_s()
        with suppress(TimeoutError):
            await asyncio.wait_for(
                asyncio.gather(*map(come_back, random.sample(players, len(players)))), GIVE_UP_AFTER_S
            )
        seconds = time.perf_counter() - started
        await asyncio.sleep(2)  # for the last word on presence, whose cost is counted in
        back = sum(not socket.is_closed for socket in sockets)
        result = Return(back, seconds, server.cpu_s() - cpu_before, failed_tries)
    await hang_up(sockets)
    return result


async def _try_to_sit(server: Server, player: Player) -> Socket | None:
    """As the page does, it asks again for the last event that it heard, and is back once that has come."""
    socket, answered = Socket(), asyncio.Event()
    socket.on_text = lambda text: answered.set() if b'"events"' in text else None
    socket.on_close = answered.set
    hello = {"type": "hello", "token": player.ticket["token"], "after": player.seq - 1}
    try:
        async with asyncio.timeout(_QUIET_S):
            await socket.connect(server, f"/ws/{player.ticket['table']}/play")
            socket.send(orjson.dumps(hello))
            await answered.wait()
    except OSError:  # TimeoutError is one.
        socket.close()
    return None if socket.is_closed else socket


@contextmanager
def _throttled(server: Server) -> Iterator[None]:
    """Stops the process whenever it has used more than its share of the time, as a container's limit does."""
    is_done = threading.Event()

    def throttle() -> None:
        at, cpu_s = time.perf_counter(), server.cpu_s()
        while not is_done.wait(_SLICE_S):
            cpu_before, cpu_s = cpu_s, server.cpu_s()
            paid_at = at + (cpu_s - cpu_before) / SHARE_OF_A_CORE
            if paid_at > time.perf_counter():
                server.process.suspend()
                time.sleep(max(0, paid_at - time.perf_counter()))
                server.process.resume()
            at = time.perf_counter()

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()
