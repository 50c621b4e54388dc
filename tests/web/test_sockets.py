import asyncio
import json
from random import Random

import pytest

from fifteentwo.rules.record import check_record
from fifteentwo.web.sockets.routes import HELLO_WITHIN_S
from tests.support.games import seen_by


async def test_a_whole_game_against_classic_gives_a_record_that_checks(site):
    client = await site.sit(await site.open())
    assert client.welcome.items() >= {"type": "welcome", "version": 1, "seat": 0, "seq": 4}.items()
    await client.play()
    assert max(check_record(await site.record(client.table)).scores) == 121


async def test_two_people_and_a_spectator_each_get_their_own_view(site):
    ada, bo = await site.two_people()
    spectator = await site.watch(ada.table)
    await asyncio.gather(ada.play(), bo.play(), spectator.event("game_won"))
    log = (await site.record(ada.table))["events"]
    for client, seat in [(ada, 0), (bo, 1), (spectator, None)]:
        assert client.events == json.loads(json.dumps(seen_by(seat, log)))


async def test_no_event_is_lost_or_repeated_when_sockets_drop_at_random(site):
    random = Random(1)

    async def follow_with_drops(client):
        drops = 0
        while not client.is_over():
            if client.ticket and (turn := client.open_turn()):
                await client.send(**client.move_for(turn))
            if random.random() < 0.1:
                client.socket.transport.abort()
                again = (
                    site.sit(client.ticket, client.events)
                    if client.ticket
                    else site.watch(table, client.events)
                )
                client, drops = await again, drops + 1
            else:
                while (await client.receive())["type"] != "events":
                    pass
        return len(client.events), drops

    ada, bo = await site.two_people()
    table = ada.table
    outcomes = await asyncio.gather(*map(follow_with_drops, (ada, bo, await site.watch(table))))
    logged = len((await site.record(table))["events"])
    assert all(heard == logged and drops > 3 for heard, drops in outcomes)


async def test_a_move_sent_twice_on_two_sockets_is_made_once(site):
    ticket = await site.open()
    first, second = await site.sit(ticket), await site.sit(ticket)
    move = first.move_for(await first.play(until="play"))
    await first.send(**move)
    await second.event("card_played", card=move["card"])
    assert (await second.refused(**move)).items() >= {"error": "stale_turn", "turn": move["turn"]}.items()


async def test_bad_messages_get_their_errors_and_change_nothing(site):
    ada, bo = await site.two_people()
    turn, _ = await asyncio.gather(ada.play(until="discard"), bo.play(until="discard"))
    seq, mine, hers = turn["seq"], (await ada.event("dealt"))["cards"], (await bo.event("dealt"))["cards"]
    bad = {
        "bad_message": [
            {},
            {"type": "dance"},
            {"type": "hello", "token": "again"},
            {"type": "play", "card": "5H"},
            {"type": "play", "turn": True, "card": "5H"},
            {"type": "play", "turn": float(seq), "card": "5H"},
            {"type": "play", "turn": seq, "card": "5h"},
            {"type": "play", "turn": seq, "card": "5H\n"},
            {"type": "shuffle", "turn": seq, "nonce": "a|b"},
            {"type": "discard", "turn": seq, "cards": mine[:3]},
            {"type": "discard", "turn": seq, "cards": [mine[0], mine[0]]},
            {"type": "react", "reaction": "free text"},
        ],
        "stale_turn": [{"type": "discard", "turn": n, "cards": mine[:2]} for n in (-1, seq - 1, seq + 1)],
        "illegal_move": [
            {"type": "play", "turn": seq, "card": mine[0]},
            {"type": "discard", "turn": seq, "cards": [mine[0], hers[0]]},
            {"type": "claim"},
            {"type": "rematch"},
        ],
    }
    for code, messages in bad.items():
        for message in messages:
            assert (await ada.refused(**message))["error"] == code, message
    for frame in ("", "{", "[]", "null", "[" * 2000, '{"x":' + "[" * 4000, b'{"type": "ping"}'):
        await ada.socket.send(frame)
        assert (await ada.frame("error"))["error"] == "bad_message"
    assert (await site.watch(ada.table)).welcome["seq"] == seq


async def test_a_spectator_cannot_move(site):
    spectator = await site.watch((await site.open())["table"])
    for message in [
        {"type": "resign"},
        {"type": "continue", "turn": 4},
        {"type": "react", "reaction": "ouch"},
    ]:
        assert (await spectator.refused(**message))["error"] == "not_seated"


@pytest.mark.parametrize(
    ("hello", "code"),
    [({"token": "wrong"}, 4401), ({"token": None}, 4401), ({"type": "ping"}, 4401)]
    + [({"after": after}, 4409) for after in (99, -1, "1", 1.5, True, None)],
)
async def test_a_bad_hello_closes_the_socket(site, hello, code):
    ticket = await site.open()
    client = await site.connect(f"/ws/{ticket['table']}/play")
    await client.send(**{"type": "hello", "token": ticket["token"]} | hello)
    assert await client.close_code() == code


async def test_other_closes_have_their_codes(site):
    table = (await site.open())["table"]
    closes = {"/ws/nowhere/watch": 4404, "/ws/nowhere/play": 4404}
    closes |= {f"/ws/{table}/watch?after={after}": 4409 for after in ("5", "-1", "x", "", "9" * 99, "%D9%A1")}
    for path, code in closes.items():
        assert await (await site.connect(path)).close_code() == code, path
    silent = await site.connect(f"/ws/{table}/play")
    assert await site.clock.run_until(silent.close_code(), step_s=HELLO_WITHIN_S) == 4401


async def test_frames_that_break_the_protocol_close_the_socket(site):
    table = (await site.open())["table"]
    too_large, not_utf8 = await site.watch(table), await site.watch(table)
    await too_large.socket.send(json.dumps({"type": "ping", "padding": "x" * 4096}))
    await not_utf8.socket.send(b"\xff", text=True)
    assert (await too_large.close_code(), await not_utf8.close_code()) == (1009, 1007)
