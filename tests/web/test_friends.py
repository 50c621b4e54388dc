import asyncio

from fifteentwo.rules.record import check_record
from tests.support.servers import serving


async def test_players_see_who_is_connected_and_how_many_watch(site):
    ada, bo = await site.two_people()
    for _ in range(2):
        await site.watch(ada.table)
    assert (await ada.presence(watching=2))["connected"] == [True, True]
    await bo.socket.close()
    assert (await ada.presence(connected=[True, False]))["watching"] == 2


async def test_reactions_reach_everyone_and_are_rationed(database_url):
    async with serving(database_url, rate_limits=True) as site:
        ada, bo = await site.two_people()
        spectator = await site.watch(ada.table)
        for _ in range(3):
            await ada.send(type="react", reaction="nice_hand")
        assert (await ada.refused(type="react", reaction="ouch"))["error"] == "rate_limited"
        for client in (bo, spectator):
            assert await client.frame("reaction") == {"type": "reaction", "seat": 0, "reaction": "nice_hand"}


async def test_whoever_has_been_welcomed_hears_reactions_though_the_log_is_slow_to_read(site, monkeypatch):
    ada, _ = await site.two_people()
    fetch, reacted = site.services.store.fetch, []

    async def react_during_the_read(*query):
        await ada.send(type="react", reaction="ouch")
        reacted.append(await ada.frame("reaction"))
        return await fetch(*query)

    monkeypatch.setattr(site.services.store, "fetch", react_during_the_read)
    spectator = await site.watch(ada.table)
    assert reacted, "the welcome should come only after the read"
    await ada.send(type="react", reaction="hello")
    assert (await spectator.frame("reaction"))["reaction"] == "hello"


async def test_rematches_pressed_twice_and_at_once_make_one_table(site):
    ada, bo = await site.two_people()
    spectator = await site.watch(ada.table)
    await ada.send(type="resign")
    await bo.event("game_won")
    await asyncio.gather(*(client.send(type="rematch") for client in (ada, bo, ada, bo)))
    started = await spectator.event("rematch_started")
    await asyncio.gather(ada.settle(), bo.settle())
    assert check_record(await site.record(ada.table)).seq == started["seq"]

    again = [await site.sit(client.ticket | {"table": started["table"]}) for client in (ada, bo)]
    await asyncio.gather(*(client.play(until="discard") for client in again))
    opening = again[0].events[0]
    assert [client.welcome["seat"] for client in again] == [0, 1]
    assert [event["name"] for event in again[0].events[1:3]] == ["Ada", "Bo"]
    assert opening["previous"] == ada.table
    assert opening["commitment"] != ada.events[0]["commitment"]


async def test_the_computer_takes_a_rematch_at_once_and_the_player_key_follows(site):
    client = await site.sit(await site.open(player="k" * 16))
    await client.send(type="resign")
    await client.send(type="rematch")
    table = (await client.event("rematch_started"))["table"]
    again = await site.sit(await site.join(table, player="k" * 16))
    assert await again.play(until="play")
