"""A whole club night of 128 entrants, at about ten times a person's pace, while 500 watch the standings."""

import asyncio
import multiprocessing
import time
from contextlib import ExitStack
from multiprocessing.connection import Connection
from random import Random
from statistics import mean, quantiles

import orjson
import psutil
import uvloop

from benchmarks.load import servers
from benchmarks.load.clients import Json, Player, Socket, hang_up, in_waves, request, until
from benchmarks.load.cpu import MOVE
from benchmarks.load.servers import Server

ENTRANTS, WATCHERS, GAMES = 128, 500, 9
PAGES = 250  # of the watchers. The rest are programs that never say hello, and cost far more.
THINKING_S = (0.1, 0.5)
ECHO_EVERY_S = 0.02
NIGHT_WITHIN_S = 800


class Night:
    """The entrants, and when they heard what."""

    def __init__(self, tournament: str, processes: list[Server]) -> None:
        self.id, self.processes = tournament, processes
        self.pairings: dict[tuple[int, int], Json] = {}  # by entrant and round
        self.ended_at: dict[tuple[int, int], float] = {}
        self.called_at: dict[tuple[int, int], float] = {}
        self.waits_s: list[float] = []

    async def attend(self, key: str, entrant: int) -> None:
        server, dice = self.processes[entrant % len(self.processes)], Random(entrant)
        tables = asyncio.Queue[str]()
        feed = await _follow(server, self.id, key)
        feed.on_text = lambda text: self._hear(text, entrant, tables)
        for number in range(1, GAMES + 1):
            table = await tables.get()
            player = Player(
                await request(server, "POST", f"/api/tables/{table}/join", {"player": key}), entrant
            )
            await player.socket.connect(server, f"/ws/{table}/play")
            player.socket.send(orjson.dumps({"type": "hello", "token": player.ticket["token"]}))
            await self._play(player, dice)
            self.ended_at[entrant, number] = time.perf_counter()
            self.waits_s += player.waits_s
            player.socket.close()
        feed.close()

    def delays_s(self) -> list[float]:
        """For each entrant and later round: from both being free, to hearing of the table."""
        return [
            called_at
            - max(self.ended_at[each, number - 1] for each in self.pairings[entrant, number]["entrants"])
            for (entrant, number), called_at in self.called_at.items()
            if number > 1
        ]

    async def _play(self, player: Player, dice: Random) -> None:
        heard, hear = asyncio.Event(), player.socket.on_text

        def hear_and_wake(text: bytes) -> None:
            hear(text)
            heard.set()

        player.socket.on_text = hear_and_wake
        while not player.is_over:
            heard.clear()
            if player.turn:
                await asyncio.sleep(dice.uniform(*THINKING_S))
                player.move()
            else:
                await heard.wait()

    def _hear(self, text: bytes, entrant: int, tables: asyncio.Queue[str]) -> None:
        if b'"pairings"' not in text:
            return
        frame = orjson.loads(text)
        listed = frame.get("state", frame)["pairings"]
        for pairing in listed.values() if isinstance(listed, dict) else listed:
            place = entrant, pairing["round"]
            if entrant in pairing["entrants"] and pairing["table"] and place not in self.called_at:
                self.called_at[place], self.pairings[place] = time.perf_counter(), pairing
                tables.put_nowait(pairing["table"])


async def night(database_url: str) -> None:
    with ExitStack() as stack:
        count = 1 if database_url.startswith("sqlite") else 2
        processes = [stack.enter_context(servers.fifteentwo(database_url)) for _ in range(count)]
        bare, first, organiser = stack.enter_context(servers.bare()), processes[0], "organiser" * 2
        made = await request(
            first, "POST", "/api/tournaments", {"player": organiser, "name": "Load", "games": GAMES}
        )
        club, path = Night(made["tournament"], processes), f"/api/tournaments/{made['tournament']}"
        attending = []
        for key in (f"entrant{number:016}" for number in range(ENTRANTS)):
            entered = await request(first, "POST", f"{path}/join", {"player": key, "name": key})
            attending.append(asyncio.create_task(club.attend(key, entered["entrant"])))

        # In a process of their own, so that their reading is not counted in a move's time.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        pids = {each.port: each.process.pid for each in processes}
        watchers = context.Process(target=_watch, args=(pids, club.id, theirs))
        watchers.start()
        stack.callback(watchers.kill)
        await asyncio.to_thread(ours.recv)

        echoes: list[float] = []
        echoing = asyncio.create_task(_echo(bare, echoes))
        started, cpu_before_s = time.perf_counter(), sum(each.cpu_s() for each in processes)
        await request(first, "POST", f"{path}/start", {"player": organiser})
        await asyncio.wait_for(asyncio.gather(*attending), NIGHT_WITHIN_S)
        took_s, cpu_s = time.perf_counter() - started, sum(each.cpu_s() for each in processes) - cpu_before_s
        echoing.cancel()
        saw_end, received = await asyncio.to_thread(ours.recv)
        if {row["played"] for row in (await request(first, "GET", path))["standings"]} != {GAMES}:
            raise SystemExit("Not every entrant's games were counted once")

    print(f"{ENTRANTS} entrants, {GAMES} games: {took_s:.0f} s, and {cpu_s / took_s:.0%} of a core")
    to_page, to_program = mean(received[:PAGES]) / 1e6, mean(received[PAGES:]) / 1e6
    print(f"  {saw_end} watchers saw the end. A page got {to_page:.1f} MB, and a program {to_program:.1f} MB")
    _report("from both being free to hearing of the next table", club.delays_s())
    ratio = _report("from a move to its event", club.waits_s) / _report("a bare echo, meanwhile", echoes)
    print(f"  a move's p99 is {ratio:.1f} times the echo's")


async def _follow(server: Server, tournament: str, key: str | None) -> Socket:
    """With a key it says hello, as the page does. With none, it is sent the whole state at every change."""
    socket = await Socket().connect(server, f"/ws/tournament/{tournament}")
    if key:
        socket.send(orjson.dumps({"type": "hello", "player": key}))
    return socket


def _watch(pids: dict[int, int], tournament: str, pipe: Connection) -> None:
    """Says when all are connected, and at the end how many saw it and how many bytes each received."""
    processes = [Server(port, psutil.Process(pid), 0) for port, pid in pids.items()]
    received, saw_end = [0] * WATCHERS, set()

    async def follow(number: int) -> Socket:
        def hear(text: bytes) -> None:
            received[number] += len(text)
            if b'"status":"finished"' in text[:200]:
                saw_end.add(number)

        key = f"watcher{number:016}" if number < PAGES else None
        socket = await _follow(processes[number % len(processes)], tournament, key)
        socket.on_text = hear
        return socket

    async def watch() -> None:
        sockets = await in_waves(follow, WATCHERS)
        pipe.send(None)
        await until(
            lambda: len(saw_end) + sum(each.is_closed for each in sockets) >= WATCHERS, NIGHT_WITHIN_S
        )
        pipe.send((len(saw_end), received))
        await hang_up(sockets)

    uvloop.run(watch())


async def _echo(bare: Server, waits_s: list[float]) -> None:
    socket, answered = await Socket().connect(bare, "/echo"), asyncio.Event()
    socket.on_text = lambda _: answered.set()
    while True:
        answered.clear()
        sent_at = time.perf_counter()
        socket.send(MOVE)
        await answered.wait()
        waits_s.append(time.perf_counter() - sent_at)
        await asyncio.sleep(ECHO_EVERY_S)


def _report(what: str, times_s: list[float]) -> float:
    """Returns the 99th centile."""
    centiles = quantiles(times_s, n=100)
    p50, p99, longest = (1000 * each for each in (centiles[49], centiles[98], max(times_s)))
    print(f"  {what}: p50 {p50:.1f} ms, p99 {p99:.1f} ms, longest {longest:.0f} ms, of {len(times_s):,}")
    return p99
