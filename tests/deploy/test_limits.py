"""Rates and caps. The server's clock stands still unless a test moves it, so no test depends on speed."""

import asyncio
import socket
from contextlib import closing
from functools import partial

import pytest

from fifteentwo.coach import coach
from fifteentwo.process import server
from fifteentwo.rules.moves import Resign
from fifteentwo.web import app, limits
from fifteentwo.web.routes import coaching, responses
from tests.support.clock import eventually
from tests.support.games import opened
from tests.support.servers import serving
from tests.support.stored import store_game

REQUESTS = limits.REQUESTS._replace(burst=100)  # a smaller flood
NEW_TABLE = {"players": ["human", "human"]}


@pytest.fixture
async def site(database_url, monkeypatch):
    monkeypatch.setattr(app, "REQUESTS", REQUESTS)
    monkeypatch.setattr(limits, "REQUESTS", REQUESTS)
    async with serving(database_url, rate_limits=True) as site:
        yield site


def refusal(response):
    return response.status_code, response.json()["error"]


async def until_refused(ask, most=1000):
    """How many were allowed, and the refusal."""
    for allowed in range(most):
        if (response := await ask()).status_code == 429:
            return allowed, refusal(response)
    return most, None


async def test_an_address_may_open_sixty_tables_a_minute_all_at_once(site):
    for _ in range(2):
        allowed, answer = await until_refused(lambda: site.http.post("/api/tables", json=NEW_TABLE))
        assert 60 <= allowed <= limits.NEW_TABLES.burst
        assert answer == (429, "rate_limited")
        site.clock.advance(60)


async def test_a_rematch_counts_as_a_new_table(site):
    player = await site.sit(await site.open())
    await player.send(type="resign")
    await until_refused(lambda: site.http.post("/api/tables", json=NEW_TABLE))
    assert (await player.refused(type="rematch"))["error"] == "rate_limited"
    site.clock.advance(1)
    await player.send(type="rematch")
    assert await player.event("rematch_started")


async def test_a_socket_may_send_thirty_messages_a_second_and_a_flood_closes_only_it(site):
    ada, bo = await site.two_people()
    for _ in range(10):
        for _ in range(30):
            await ada.settle()
        site.clock.advance(1)
    for _ in range(limits.MESSAGES.burst + 1):
        await ada.send(type="ping")
    assert await ada.close_code() == 4429
    await bo.send(type="resign")
    assert await bo.event("game_won", seat=0)


async def test_a_flood_of_requests_is_refused_but_static_files_are_not_counted(site):
    allowed, answer = await until_refused(lambda: site.http.get("/api/tables"))
    assert (allowed, answer) == (REQUESTS.burst, (429, "rate_limited"))
    assert await (await site.connect("/ws/any/watch")).close_code() == 4429
    assert (await site.http.get("/static/main.js")).status_code == 200


async def test_guessing_at_ids_is_cut_off_but_not_from_games_in_play(site):
    player = await site.sit(await site.open())
    assert await (await site.connect("/ws/guess/watch")).close_code() == 4404
    allowed, answer = await until_refused(lambda: site.http.get("/api/tables/guess/record"))
    assert (allowed, answer) == (limits.MISSES.burst - 1, (429, "rate_limited"))
    assert await (await site.connect("/ws/guess/watch")).close_code() == 4429
    assert (await site.sit(player.ticket)).welcome["seat"] == 0


async def test_an_address_has_only_so_many_sockets(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 2)
    ada, _ = await site.two_people()
    assert await (await site.connect(f"/ws/{ada.table}/watch")).close_code() == 4429
    await ada.socket.close()
    await eventually(lambda: site.services.places.sockets == 1)
    assert (await site.watch(ada.table)).welcome["type"] == "welcome"


async def test_with_limits_off_nothing_is_counted_but_sizes_stay(database_url):
    async with serving(database_url, rate_limits=False) as site:
        assert await until_refused(lambda: site.http.post("/api/tables", json=NEW_TABLE), 80) == (80, None)
        assert refusal(await site.http.post("/api/tables", content=" " * 4097)) == (413, "too_large")
        player = await site.sit(await site.open())
        for _ in range(2 * limits.MESSAGES.burst):
            await player.settle()
        await player.socket.send(" " * 4097)
        assert await player.close_code() == 1009


async def test_a_full_server_refuses_newcomers_and_idle_tables_make_room(database_url):
    async with serving(database_url, capacity=2) as site:
        tickets = [await site.open() for _ in range(3)]
        first, second = await site.sit(tickets[0]), await site.sit(tickets[1])
        assert await (await site.connect(f"/ws/{first.table}/watch")).close_code() == 1013
        assert refusal(await site.http.post("/api/tables", json=NEW_TABLE)) == (503, "unavailable")
        assert refusal(await site.http.get(f"/api/tables/{tickets[2]['table']}/record")) == (
            503,
            "unavailable",
        )
        assert await first.play(until="play")

        await second.socket.close()
        await eventually(lambda: site.services.places.sockets == 1)
        assert await (await site.sit(tickets[2])).play(until="discard")
        assert len(site.services.tables) == 2
        assert site.services.tables.find(second.table) is None


async def test_a_request_that_never_ends_is_dropped(database_url, monkeypatch):
    monkeypatch.setattr(server, "KEEP_ALIVE_S", 0.3)
    monkeypatch.setattr(responses, "BODY_WITHIN_S", 0.1)
    answers = {
        b"": b"",
        b"GET / HTTP/1.1\r\nHo": b"",
        b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET / HTTP/1.1\r\nHo": b"HTTP/1.1 200",
        b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{": b"HTTP/1.1 400",
    }

    async def heard_before_the_close(sent):
        with socket.create_connection(("127.0.0.1", site.http.base_url.port)) as client:
            client.sendall(sent)  # before the server, in this same loop, can start its clock
            reader, writer = await asyncio.open_connection(sock=client)
            with closing(writer):
                return (await asyncio.wait_for(reader.read(), 20))[:12]

    async with serving(database_url) as site:
        assert await asyncio.gather(*map(heard_before_the_close, answers)) == list(answers.values())


async def test_two_peoples_rematch_counts_as_one_table(site):
    ada, bo = await site.two_people()
    await ada.send(type="resign")
    await bo.event("game_won")
    for player in (ada, bo):
        await player.send(type="rematch")
        await player.settle()
    await ada.event("rematch_started")
    allowed, _ = await until_refused(lambda: site.http.post("/api/tables", json=NEW_TABLE))
    assert allowed == limits.NEW_TABLES.burst - 2


async def test_a_players_history_is_rationed_and_health_is_counted_apart(site):
    for path, rate in [("history", limits.HISTORIES), ("records", limits.EXPORTS)]:
        ask = partial(site.http.post, f"/api/my/{path}", json={"player": "k" * 16})
        assert await until_refused(ask) == (rate.burst, (429, "rate_limited"))
    await until_refused(lambda: site.http.get("/api/tables"))
    assert (await site.http.get("/healthz")).status_code == 200


async def test_only_a_review_that_starts_is_counted(site, monkeypatch):
    monkeypatch.setattr(coaching, "REVIEWS", limits.REVIEWS._replace(burst=1))
    sitting = opened()
    sitting.move(0, Resign())
    first, second = [f"/api/tables/{await store_game(site, sitting, table)}/review" for table in "ab"]
    with monkeypatch.context() as busy:
        busy.setattr(coach, "MAX_REVIEWS", 0)
        assert (await site.http.get(first)).status_code == 503
    assert [(await site.http.get(path)).status_code for path in (first, first, second)] == [200, 200, 429]
