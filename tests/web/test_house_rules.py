import asyncio

import pytest

from fifteentwo.rules.record import check_record
from tests.support.servers import serving

KEY = "k" * 16
PEOPLE = ("human", "human")
CLUB = {"target": 61, "counting": "muggins", "best_of": 3}


@pytest.mark.parametrize(
    "rules", [{"target": 100}, {"target": 61.0}, {"best_of": True}, {"counting": []}, []]
)
async def test_a_rule_with_a_value_it_cannot_have_is_refused(site, rules):
    response = await site.http.post("/api/tables", json={"players": PEOPLE, "rules": rules})
    assert (response.status_code, response.json()["error"]) == (400, "bad_request")


async def test_the_lobby_shows_the_rules_and_a_join_must_understand_counting(site):
    table = (await site.open(PEOPLE, rules=CLUB, public=True))["table"]
    assert (await site.http.get("/api/tables")).json()["tables"][0]["rules"] == CLUB
    refused = await site.http.post(f"/api/tables/{table}/join", json={"understands": ["target"]})
    assert (refused.status_code, refused.json()["error"]) == (409, "rules_not_understood")
    assert (await site.join(table, understands=["counting", "a later rule"]))["seat"] == 1


@pytest.mark.parametrize("level", ["easy", "classic", pytest.param("expert", marks=pytest.mark.slow)])
async def test_a_match_with_every_rule_runs_its_course_against_each_level(site, level):
    ticket, wins = await site.open(("human", level), rules=CLUB), [0, 0]
    while max(wins) < 2:
        client = await site.sit(ticket)
        await client.play()
        assert (client.events[0]["rules"], client.events[0]["wins"]) == (CLUB, wins)
        game = check_record(await site.record(client.table))
        assert max(game.scores) == 61
        wins[game.result.seat] += 1
        await client.send(type="rematch")
        ticket = ticket | {"table": (await client.event("rematch_started"))["table"]}
    assert (await (await site.sit(ticket)).event("table_opened"))["wins"] == [0, 0]


async def test_a_match_is_among_my_tables_between_its_games_and_until_it_is_decided(each_database_url):
    async with serving(each_database_url) as site:

        async def listed():
            tables = (await site.http.post("/api/my/tables", json={"player": KEY})).json()["tables"]
            return [(each["table"], each["status"], each["wins"]) for each in tables]

        first = await site.sit(await site.open(player=KEY, public=True, rules={"best_of": 3}))
        await first.send(type="resign")
        await first.event("game_won")
        assert await listed() == [(first.table, "between_games", [0, 1])]
        assert (await site.http.get("/api/tables")).json()["tables"] == []

        await first.send(type="rematch")
        second = await site.sit(first.ticket | {"table": (await first.event("rematch_started"))["table"]})
        assert await listed() == [(second.table, "playing", None)]
        await second.send(type="resign")
        await second.event("game_won")
        assert await listed() == []


async def test_people_count_in_turn_and_a_spectator_sees_it(site):
    first = await site.open(PEOPLE, rules={"counting": "manual"})
    ada, bo = await site.sit(first), await site.sit(await site.join(first["table"], understands=["counting"]))
    await asyncio.gather(ada.play(until="continue"), bo.play(until="continue"))
    spectator = await site.watch(ada.table)
    await spectator.event("turn", action="continue")
    kinds = [event["type"] for event in spectator.events if event["type"].startswith(("hand_", "counted"))]
    assert kinds == ["hand_laid", "counted", "hand_shown"] * 3
    assert (await ada.refused(type="count", turn=1, points=30))["error"] == "bad_message"
