"""Someone leaves a table of three or four, and the others play on."""

import asyncio
import json

import pytest

from fifteentwo.rules.record import check_record
from fifteentwo.store.queries.reports import read_reports
from tests.support.clock import eventually
from tests.support.hosting import command, from_now, post, tables_holding
from tests.support.rated import key_of
from tests.support.servers import ServerProcess, serving, site_at

KEYS = [key_of(name) for name in ("Ada", "Bo", "Cy", "Di")]
UNDERSTANDS = {"understands": ["variant"]}


async def dealt(site, variant, **rules):
    clients = await site.people_at(variant, keys=KEYS, rules={"target": 61} | rules)
    await asyncio.gather(*(client.play(until="discard") for client in clients))
    return clients


async def to_the_end(*clients):
    await asyncio.gather(*(client.play() for client in clients))


async def test_a_leaver_sees_what_a_spectator_does_at_every_process(each_database_url):
    async with serving(each_database_url) as site, serving(each_database_url) as other:
        ada, bo, cy, di = await dealt(site, "partners")
        second_tab, spectator = await other.sit(cy.ticket), await site.watch(cy.table)
        move = cy.move_for(cy.open_turn())
        await cy.send(type="resign")
        left_at = (await ada.event("replaced", seat=2))["seq"]
        for client in (cy, second_tab):
            assert (await client.refused(**move))["error"] == "not_seated"
        for message in ({"type": "resign"}, {"type": "claim"}, {"type": "react", "reaction": "ouch"}):
            assert (await cy.refused(**message))["error"] == "not_seated"
        await to_the_end(ada, bo, di)

        await other.record(cy.table)  # On SQLite, the other process hears of nothing until it looks.
        for client in (cy, second_tab, await other.sit(cy.ticket)):
            assert await client.event("game_won") == await spectator.event("game_won")
            assert client.events[left_at - 1 :] == spectator.events[left_at - 1 :]
            assert len((await client.event("dealt", deal=1))["cards"]) == 5
        assert (await ada.refused(type="rematch"))["error"] == "illegal_move"
        assert check_record(await site.record(cy.table)).players[2] == "classic"


async def test_presence_has_every_seat_and_counts_a_leaver_as_watching(site):
    ada, bo, cy = await dealt(site, "three_handed")
    await bo.socket.close()
    await cy.send(type="resign")
    await ada.presence(connected=[True, False, True], watching=1)
    await cy.socket.close()
    assert (await ada.presence(watching=0))["connected"] == [True, False, True]


async def test_a_leaver_has_lost_though_their_side_wins_and_a_rebuild_agrees(each_database_url):
    async with serving(each_database_url, claim_after=5) as site:
        ada, bo, cy, di = await dealt(site, "partners")
        for client in (ada, di):
            await client.send(**client.move_for(client.open_turn()))
            await client.settle()
        assert (await ada.refused(type="claim"))["error"] == "illegal_move"
        site.clock.advance(5)
        await ada.send(type="claim")
        await asyncio.gather(bo.event("replaced", seat=1), cy.event("replaced", seat=2))

        async def lists_of(key):
            mine = await post(site, "/api/my/tables", player=key, left=[ada.table], **UNDERSTANDS)
            return [row["players"] for row in mine["tables"]], [row.get("replaced") for row in mine["ended"]]

        assert await lists_of(KEYS[0]) == ([["human", "classic", "classic", "human"]], [])
        assert await lists_of(KEYS[1]) == ([], ["abandoned"])
        await to_the_end(ada, di)
        await command(site, "rebuild")
        histories = [await post(site, "/api/my/history", player=key, **UNDERSTANDS) for key in KEYS]
        games = [history["games"][0] for history in histories]
        assert [(game["won"], game["reason"]) for game in games[1:3]] == [(False, "abandoned")] * 2
        assert games[0]["won"] != games[3]["won"]
        assert histories[1]["variants"]["partners"]["means"]["hand"] is None


async def test_the_clock_replaces_people_and_ends_the_game_with_nobody_there(site):
    clients = await dealt(site, "three_handed", clock=30)
    await site.close_sockets()

    async def has_ended():
        site.clock.advance(10)
        return (await site.http.get(f"/api/tables/{clients[0].table}/record")).is_success

    await eventually(has_ended)
    game = check_record(await site.record(clients[0].table))
    assert [each.reason for each in (*game.departures, game.result)] == ["timed_out"] * 3


async def test_a_forgotten_player_is_replaced_and_a_leavers_name_can_be_hidden(site):
    ada, bo, cy, di = await dealt(site, "partners")
    await post(site, "/api/my/forget", player=KEYS[3])
    assert await di.close_code() == 4401
    await cy.send(type="resign")
    await ada.event("replaced", seat=2)
    await command(site, "hide", "Cy")
    await to_the_end(ada, bo)
    game = check_record(await site.record(ada.table))
    assert (game.names, game.humans) == (("Ada", "Bo", "", ""), (0, 1))
    assert not await tables_holding(site.services.store, '"Di"', '"Cy"')
    await post(site, "/api/my/forget", player=KEYS[2])
    assert await cy.close_code() == 4401


@pytest.mark.slow
async def test_the_replacement_plays_on_after_a_kill(each_database_url, tmp_path):
    with ServerProcess(tmp_path, DATABASE_URL=each_database_url) as server:
        async with site_at(server.url) as site:
            ada, bo, cy = await dealt(site, "three_handed")
            await bo.send(type="resign")
            await ada.event("replaced")
            server.kill()
            server.start()
            await to_the_end(*[await site.sit(each.ticket) for each in (ada, cy)])
            assert (await (await site.sit(bo.ticket)).refused(type="resign"))["error"] == "not_seated"
            assert check_record(await site.record(ada.table)).result.reason == "reached_61"


async def test_a_person_in_any_seat_can_be_reported_and_banned_even_after_leaving(site):
    ada, _, _, di = await dealt(site, "partners")
    await di.send(type="resign")
    await ada.event("replaced")
    for seat, status in ((2, 200), (3, 200), (4, 400)):
        await post(site, "/api/reports", status, player=KEYS[0], reason="name", table=ada.table, seat=seat)
    assert [(each.name, each.seat) for each in await read_reports(site.services.store)] == [
        ("Cy", 2),
        ("Di", 3),
    ]
    await command(site, "ban", ada.table, "--seat", 3)
    refusal = await post(site, "/api/tables", 409, players=["human", "easy"], public=True, player=KEYS[3])
    assert refusal["error"] == "banned"


@pytest.mark.parametrize("rules", [{}, {"clock": 86_400}])
async def test_the_computer_takes_a_forgotten_players_turn_with_nobody_there(each_database_url, rules):
    async with serving(each_database_url, from_now()) as site:
        ada, bo, _ = await dealt(site, "three_handed", **rules)
        for client in (ada, bo):
            await client.send(**client.move_for(client.open_turn()))
            await client.settle()
        await site.close_sockets()
        await site.clock.run_until(lambda: not site.services.tables, step_s=30)
        await post(site, "/api/my/forget", player=KEYS[2])

        async def has_thrown():
            [row] = (await post(site, "/api/my/tables", player=KEYS[0], **UNDERSTANDS))["tables"]
            return row["awaited"] != [2]

        site.clock.advance(10)
        await eventually(has_thrown)


async def test_a_game_that_all_but_one_have_left_was_still_between_people(each_database_url):
    async with serving(each_database_url, from_now()) as site:
        ada, bo, cy = await dealt(site, "three_handed")
        for client in (bo, cy, ada):
            await client.send(type="resign")
            await client.settle()
        today = json.loads(await command(site, "counts", "--days", 1, "--json"))
        assert (today["games"], today["between_people"]) == (1, 1)
