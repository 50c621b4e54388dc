"""Variants over HTTP and sockets: setting up, the lists, and a player's history."""

import asyncio

import pytest

from fifteentwo.rules.record import check_record
from tests.support.clients import SEATS_AT
from tests.support.hosting import post
from tests.support.rated import key_of

ADA, BO = key_of("Ada"), key_of("Bo")
UNDERSTANDS = {"understands": ["variant"]}
PARTNERS = {"players": ["human"] * 4, "rules": {"variant": "partners"}}


async def against_computers(site, variant, level="classic", **body):
    players = ["human"] + [level] * (SEATS_AT[variant] - 1)
    return await site.sit(
        await site.open(players, rules={"variant": variant} | body.pop("rules", {}), **body)
    )


@pytest.mark.parametrize(
    ("players", "rules", "problem"),
    [
        ("human human", {"variant": "three_handed"}, "3 entries"),
        ("human easy easy", {}, "2 entries"),
        ("human easy easy easy easy", {"variant": "partners"}, "4 entries"),
        ("human expert", {"variant": "five_card"}, "easy, classic"),
        ("easy easy easy", {"variant": "three_handed"}, "must be human"),
        ("human easy", {"variant": "five_card", "target": 61}, "`target` cannot"),
        ("human easy easy", {"variant": "three_handed", "best_of": 3}, "`best_of` cannot"),
        ("human easy", {"variant": None}, "three_handed, partners, five_card"),
        ("human easy", {"variant": ["partners"]}, "three_handed, partners, five_card"),
    ],
)
async def test_a_game_that_cannot_be_played_is_refused(site, players, rules, problem):
    refusal = await post(site, "/api/tables", 400, players=players.split(), rules=rules)
    assert refusal["error"] == "bad_request"
    assert problem in refusal["message"]


@pytest.mark.parametrize("variant", SEATS_AT)
async def test_a_whole_game_against_computers_has_a_record_but_no_coach(site, variant):
    client = await against_computers(site, variant, "easy", rules={"counting": "muggins"})
    turn = await client.play(until="discard")
    assert (await client.refused(type="hint", turn=turn["seq"]))["error"] == "illegal_move"
    await client.play()
    record = await site.record(client.table)
    assert (record["version"], list(check_record(record).scores)) == (2, client.events[-1]["scores"])
    assert ("to_crib" in str(record), "to_crib" in str(client.events)) == (variant == "three_handed", False)
    review = await site.http.get(f"/api/tables/{client.table}/review")
    assert (review.status_code, review.json()["error"]) == (409, "not_supported")
    assert await site.services.store.fetch("SELECT format FROM tables") == [(2,)]


async def test_a_guest_chooses_a_seat_and_keeps_it(site):
    table = (await site.open(["human", "human", "human", "easy"], rules=PARTNERS["rules"]))["table"]
    path = f"/api/tables/{table}/join"
    assert (await post(site, path, 409))["error"] == "rules_not_understood"
    for seat in (4, -1, "2", True):
        assert (await post(site, path, 400, seat=seat, **UNDERSTANDS))["error"] == "bad_request"
    ticket = await site.join(table, seat=2, player=BO, **UNDERSTANDS)
    assert (ticket["seat"], await site.join(table, seat=1, player=BO, **UNDERSTANDS)) == (2, ticket)
    for seat in (0, 2, 3):
        assert (await post(site, path, 409, seat=seat, **UNDERSTANDS))["error"] == "table_full"
    assert (await site.join(table, **UNDERSTANDS))["seat"] == 1


async def test_the_standard_game_still_ignores_a_seat(site):
    assert (await site.join((await site.open(["human", "human"]))["table"], seat="any"))["seat"] == 1


async def test_guests_who_join_at_once_get_a_seat_each_however_often_they_press(site):
    table, keys = (await site.open(**PARTNERS))["table"], [key_of(name) for name in "xyz"]
    tickets = await asyncio.gather(*(site.join(table, player=key, **UNDERSTANDS) for key in keys * 3))
    seats = [ticket["seat"] for ticket in tickets]
    assert (sorted(seats[:3]), seats) == ([1, 2, 3], seats[:3] * 3)


async def test_the_host_gives_empty_seats_to_the_computer_and_it_keeps_them_at_the_rematch(site):
    host = await site.sit(
        await site.open(["human"] * 4, player=ADA, rules=PARTNERS["rules"] | {"target": 61})
    )
    guest = await site.sit(await site.join(host.table, seat=2, **UNDERSTANDS))
    assert (await guest.refused(type="seat_computer", seat=1, player="easy"))["error"] == "illegal_move"
    assert (await host.refused(type="seat_computer", seat=1, player="expert"))["error"] == "bad_message"
    await host.send(type="seat_computer", seat=1, player="easy")
    assert (await host.refused(type="seat_computer", seat=1, player="easy"))["error"] == "illegal_move"
    await host.send(type="seat_computer", seat=3, player="classic")
    await asyncio.gather(host.play(), guest.play())
    players = ["human", "easy", "human", "classic"]
    assert list(check_record(await site.record(host.table)).players) == players
    for client in (host, guest):
        await client.send(type="rematch")
    await host.event("rematch_started")
    [rematch] = (await post(site, "/api/my/tables", player=ADA, **UNDERSTANDS))["tables"]
    assert (rematch["players"], rematch["status"]) == (players, "playing")


@pytest.mark.parametrize(("variant", "wrong_sizes"), [("partners", (0, 2, 3)), ("five_card", (0, 1, 3))])
async def test_a_discard_of_the_wrong_size_is_a_bad_message_before_all_else(site, variant, wrong_sizes):
    client = await against_computers(site, variant)
    turn, spectator = await client.play(until="discard"), await site.watch(client.table)
    hand = (await client.event("dealt"))["cards"]
    for size in wrong_sizes:
        for sender, seq in ((client, turn["seq"]), (client, 1), (spectator, 1)):
            assert (await sender.refused(type="discard", turn=seq, cards=hand[:size]))[
                "error"
            ] == "bad_message"


async def test_every_list_leaves_variants_out_unless_they_are_understood(site):
    waiting = await site.sit(await site.open(player=ADA, public=True, **PARTNERS))
    playing = await against_computers(site, "three_handed", player=ADA, public=True)
    await playing.play(until="discard")
    ended = await against_computers(site, "five_card", player=ADA)
    await ended.play(until="discard")
    await ended.send(type="resign")
    await ended.event("game_won")

    async def listed(query, **body):
        public = (await site.http.get(f"/api/tables{query}")).json()["tables"]
        live = (await (await site.connect(f"/ws/lobby{query}")).frame("tables"))["tables"]
        mine = await post(site, "/api/my/tables", player=ADA, left=[ended.table], **body)
        history = await post(site, "/api/my/history", player=ADA, **body)
        lists = (public, live, mine["tables"], mine["ended"], history["games"])
        on_tv = (await post(site, "/api/tv", **body))["table"]
        return [{row["table"] for row in rows} for rows in lists], on_tv

    both = {waiting.table, playing.table}
    expected = [both, both, both, {ended.table}, {ended.table}], playing.table
    assert await listed("?understands=counting,variant", **UNDERSTANDS) == expected
    assert await listed("?understands=counting") == ([set()] * 5, "exhibition00000001")


async def test_a_table_is_not_offered_while_only_a_guest_waits_there(site):
    ticket = await site.open(public=True, **PARTNERS)
    await site.sit(await site.join(ticket["table"], seat=3, **UNDERSTANDS))
    lobby = await site.connect("/ws/lobby?understands=variant")
    assert (await lobby.frame("tables"))["tables"] == []
    await site.sit(ticket)
    [row] = (await lobby.frame("tables"))["tables"]
    assert (row["connected"], row["names"]) == ([True, False, False, True], ["", None, None, ""])


async def test_a_history_keeps_each_variant_apart_from_the_standard_game(site):
    await (await site.sit(await site.open(player=ADA, rules={"target": 61}))).play()
    before = await post(site, "/api/my/history", player=ADA, **UNDERSTANDS)
    clients = await site.people_at("partners", keys=[ADA, BO], rules={"target": 61})
    await asyncio.gather(*(client.play() for client in clients))
    ada, bo = [await post(site, "/api/my/history", player=key, **UNDERSTANDS) for key in (ADA, BO)]

    for figure in ("means", "opponents", "best_hand"):
        assert ada[figure] == before[figure]
    has_won = clients[0].events[-1]["scores"][0] == 61
    hands = [each for each in clients[0].events if each["type"] == "hand_shown" and not each["crib"]]
    points = [hand["points"] for hand in hands if hand["seat"] == 0]
    partners = ada["variants"]["partners"]
    assert (ada["total"], partners["games"], partners["wins"]) == (2, 1, has_won)
    assert partners["means"]["hand"] == round(sum(points) / len(points), 2)
    assert (bo["games"][0]["won"], bo["means"]["hand"], bo["opponents"]) == (not has_won, None, {})
