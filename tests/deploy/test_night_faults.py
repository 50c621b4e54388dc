"""A club night with an odd field, a no-show and a withdrawal, while its servers are killed."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack

import pytest

from fifteentwo.rules.moves import Resign
from fifteentwo.rules.record import check_record
from fifteentwo.store.store import existing_store
from fifteentwo.tables.commands import move_in_absence
from tests.support.clock import ClockFile, eventually
from tests.support.nights import NAMES, open_night
from tests.support.servers import ServerProcess, site_at

GAMES = 4
FIELD = NAMES[:5]
NO_SHOW, QUITTER = 1, 2  # as entrants
TO_ARRIVE_S = 301


class Club:
    """The two people at a table reach different processes, if there are two."""

    def __init__(self, night, servers, sites, store):
        self.night, self.servers, self.sites, self.store = night, servers, sites, store

    async def open_games(self):
        """Once every result has been followed up."""

        async def is_settled():
            return not await self.store.fetch("SELECT id FROM tournaments WHERE due_at IS NOT NULL")

        await eventually(is_settled)
        return [
            each for each in (await self.night.state())["pairings"] if each["table"] and not each["spreads"]
        ]

    async def sit(self, games):
        clients = []
        for game in games:
            for seat, number in enumerate(game["entrants"]):
                if number not in (None, NO_SHOW):
                    site, key = self.sites[seat % len(self.sites)], self.night.keys[FIELD[number - 1]]
                    clients.append(await site.sit(await site.join(game["table"], player=key)))
        return clients

    async def play(self, games, until=None):
        await asyncio.gather(*(client.play(until) for client in await self.sit(games)))

    async def wait_for_no_show(self, game, clock):
        for client in await self.sit([game]):
            await client.send(**client.move_for(await client.event("turn")))
            await client.event("shuffled")
        clock.advance(TO_ARRIVE_S)
        await self.night.once(lambda state: game not in state["pairings"])

    async def kill_just_after_a_result(self, game):
        """The game ends with no server left to follow it up. Those that start then race to."""
        for server in self.servers:
            server.kill()
        await move_in_absence(self.store, game["table"], 0, lambda it, _: None if it.is_over else Resign())
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in self.servers))


def spreads_in(record):
    """By the club's rules, from the events alone."""
    log = record["events"]
    if (end := log[-1])["type"] == "table_closed":
        turn = next(event for event in log if event["type"] == "turn")
        came = {event["seat"] for event in log if event["type"] == "shuffled"}
        return [-10 if seat in turn["seats"] and seat not in came else 10 for seat in (0, 1)]
    lead = end["scores"][end["seat"]] - end["scores"][1 - end["seat"]]
    spread = lead if end["reason"].startswith("reached") else max(lead, 10)
    return [spread if seat == end["seat"] else -spread for seat in (0, 1)]


@pytest.mark.slow
async def test_each_pairing_gets_one_table_and_each_result_counts_once(each_database_url, tmp_path):
    clock = ClockFile(tmp_path / "time")
    settings = {"DATABASE_URL": each_database_url, "CLOCK_FILE": str(clock.file)}
    async with AsyncExitStack() as stack:
        processes = 1 if each_database_url.startswith("sqlite") else 2
        servers = [stack.enter_context(ServerProcess(tmp_path, **settings)) for _ in range(processes)]
        sites = [await stack.enter_async_context(site_at(server.url)) for server in servers]
        store = await stack.enter_async_context(existing_store(each_database_url))
        store.clock.now_ms = lambda: clock.now_ms
        night = await open_night(sites[0], FIELD, games=GAMES, rules={"target": 61}, start=True)
        club, faults = Club(night, servers, sites, store), ["kill", "withdrawal"]

        while games := await club.open_games():
            if not (attended := [each for each in games if NO_SHOW not in each["entrants"]]):
                await club.wait_for_no_show(games[0], clock)
            elif faults[:1] == ["kill"]:
                await club.play(attended, until="continue")
                await club.kill_just_after_a_result(attended[0])
                faults.pop(0)
            elif faults and (in_hand := [each for each in attended if QUITTER in each["entrants"]]):
                await club.play(in_hand, until="continue")
                await night.withdraw(FIELD[QUITTER - 1])
                faults.pop(0)
            else:
                await club.play(attended)

        state = await night.state()
        tables = [each["table"] for each in state["pairings"] if each["table"]]
        assert sorted(tables) == sorted(each for (each,) in await store.fetch("SELECT id FROM tables"))
        records = {table: await sites[-1].record(table) for table in tables}

    out = {each["entrant"]: each["reason"] for each in state["entrants"] if each["withdrawn"]}
    assert (state["status"], faults, out) == ("finished", [], {NO_SHOW: "absent", QUITTER: "left"})
    cards = defaultdict(list)
    for pairing in state["pairings"]:
        if record := records.get(pairing["table"]):
            check_record(record)
            assert pairing["spreads"] == spreads_in(record)
        for number, spread in zip(pairing["entrants"], pairing["spreads"], strict=True):
            cards[number].append(spread)
            # With no table, whoever was out first has lost.
            assert record or (spread == 10 or (spread == -10 and number in out))
        assert min(pairing["spreads"]) < 0
    recount = []
    for number in range(1, len(FIELD) + 1):
        wins = [spread for spread in cards[number] if spread > 0]
        points = sum(3 if spread > 30 else 2 for spread in wins)
        recount.append((number not in out, points, len(wins), sum(cards[number]), -number, GAMES))
    assert sorted(recount, reverse=True) == [
        (it["entrant"] not in out, it["game_points"], it["wins"], it["spread"], -it["entrant"], it["played"])
        for it in state["standings"]
    ]
    assert "Traceback" not in servers[0].log_file.read_text()
