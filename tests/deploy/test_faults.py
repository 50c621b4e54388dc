"""Many games go on while their servers are killed, again and again, with moves in flight."""

import asyncio
from contextlib import ExitStack, suppress
from random import Random

from websockets.exceptions import ConnectionClosed, InvalidMessage

from fifteentwo.rules.record import check_record
from tests.support.clients import Site
from tests.support.clock import eventually
from tests.support.servers import ServerProcess, site_at

GAMES = 16
FAULTS = 3
MOVES_A_FAULT = 120  # so that the games, of some 1,600 moves in all, outlast the faults at any speed
LOST_SERVER = (None, 1013)


class Club:
    """Clients that keep coming back, to any server that is up."""

    def __init__(self, servers):
        self.up = list(servers)
        self.moves_allowed = asyncio.Semaphore(0)
        self.database_is_up = asyncio.Event()
        self.database_is_up.set()
        self.moves_sent = 0
        self.connections_lost = 0
        self.random = Random(4)

    async def follow(self, ticket, *, seated):
        """Returns every event that this client was told."""
        events = []
        while True:
            await eventually(lambda: self.up)
            await self.database_is_up.wait()
            site = Site(self.random.choice(self.up).url, http=None)
            with suppress(ConnectionError, InvalidMessage):
                try:
                    client = await (
                        site.sit(ticket, events) if seated else site.watch(ticket["table"], events)
                    )
                    events = client.events
                    await self._play(client)
                    return events
                except ConnectionClosed as closed:
                    code = closed.rcvd and closed.rcvd.code
                finally:
                    await site.close_sockets()
                assert code in LOST_SERVER  # 4409 would mean that an event it heard has gone
            self.connections_lost += 1

    async def _play(self, client):
        answered = None
        while not client.is_over():
            if (turn := client.open_turn()) and turn != answered:
                await self.moves_allowed.acquire()
                self.moves_sent += 1
                await client.send(**client.move_for(answered := turn))
            assert (await client.receive()).get("error") in (None, "stale_turn")

    async def suffer(self, faults):
        for fault in faults:
            strike_at = self.moves_sent + self.random.randrange(40, MOVES_A_FAULT - 20)
            self._allow(MOVES_A_FAULT)
            await eventually(lambda: self.moves_sent >= strike_at)  # noqa: B023
            await fault(self)
        self._allow(20_000)

    def _allow(self, moves):
        for _ in range(moves):
            self.moves_allowed.release()


async def kill_a_server(club):
    server = club.up.pop(0)
    server.kill()
    server.port = 0
    await asyncio.to_thread(server.start)
    club.up.append(server)


async def play_through(faults, database_url, folder, processes):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(ServerProcess(folder, DATABASE_URL=database_url)) for _ in range(processes)
        ]
        followers = []
        async with site_at(servers[0].url) as site:
            for number in range(GAMES):
                ticket = await site.open(("human", "human" if number % 2 else "classic"))
                second = (await site.join(ticket["table"]), True) if number % 2 else (ticket, False)
                followers += [(ticket, True), second]
        club = Club(servers)
        async with asyncio.TaskGroup() as group:
            group.create_task(club.suffer(faults))
            heard = [group.create_task(club.follow(ticket, seated=seated)) for ticket, seated in followers]

        assert club.connections_lost >= GAMES
        async with site_at(servers[-1].url) as site:
            for (ticket, seated), events in zip(followers, heard, strict=True):
                record = await site.record(ticket["table"])
                if seated and ticket["seat"] == 0:
                    assert max(check_record(record).scores) == 121
                for seen, stored in zip(events.result(), record["events"], strict=True):
                    if stored["type"] == "dealt" and seated:
                        stored["cards"] = stored["hands"][ticket["seat"]]
                    assert seen.items() <= stored.items()
    assert "Traceback" not in servers[0].log_file.read_text()


async def test_on_sqlite(database_url, tmp_path):
    await play_through([kill_a_server] * FAULTS, database_url, tmp_path, processes=1)


async def test_on_postgres_with_two_processes_and_a_crash_of_the_database(postgres, postgres_url, tmp_path):
    async def crash_the_database(club):
        club.database_is_up.clear()
        postgres.crash()
        await asyncio.to_thread(postgres.start)
        club.database_is_up.set()

    faults = [kill_a_server] * FAULTS
    faults.insert(FAULTS // 2, crash_the_database)
    await play_through(faults, postgres_url, tmp_path, processes=2)
    assert "automatic recovery in progress" in postgres.log()
