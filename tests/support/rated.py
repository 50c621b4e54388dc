"""Profiles and rated games, for tests that need them without going through the pool."""

import asyncio

from fifteentwo.rules.house import HUMAN, HouseRules
from fifteentwo.store.queries.tables import TableInfo, store_move
from fifteentwo.tables.credentials import hashed
from fifteentwo.tables.opening import absent_person, opening
from tests.support.clock import eventually


def key_of(name):
    """A valid player's key, which is the same for the same name."""
    return hashed(name)[:32]


async def make_profile(site, key, handle=None):
    """Or reads it, if the key has one."""
    response = await site.http.post("/api/my/profile", json={"player": key, "handle": handle})
    assert response.status_code == 200, response.text
    return response.json()


async def open_rated(site, keys, rated=True):
    """A table such as the pool opens, with the two keys by seat. Returns their tickets."""
    store, secrets = site.services.store, site.services.secrets
    handles = [(await make_profile(site, key))["handle"] for key in keys]
    people = [absent_person(handles[seat], seat, hashed(key)) for seat, key in enumerate(keys)]
    table = TableInfo(table_id := secrets.table_id(), secrets.secret(), public=True, series=table_id)
    write = opening(table, (HUMAN, HUMAN), people, store.clock.now_ms(), HouseRules(clock=30), rated=rated)
    assert await store_move(store, write)
    return [(await site.http.post(f"/api/my/tables/{table_id}", json={"player": key})).json() for key in keys]


async def deal_rated(site, keys, rated=True):
    """The two clients by seat, each at its first discard."""
    clients = [await site.sit(ticket) for ticket in await open_rated(site, keys, rated)]
    await asyncio.gather(*(client.play(until="discard") for client in clients))
    return clients


async def rated_players(site, table):
    """Waits until the table's game has been rated, and returns its players by seat."""

    async def once_rated():
        players = (await site.http.get(f"/api/tables/{table}/players")).json()["players"]
        return any(player and player["change"] for player in players) and players

    return await eventually(once_rated)


async def play_rated(site, winner, loser):
    """The second key resigns after the first deal. Returns the table's id, once its game has been rated."""
    clients = await deal_rated(site, [winner, loser])
    await clients[1].send(type="resign")
    await rated_players(site, clients[0].table)
    for client in clients:
        await client.socket.close()
    return clients[0].table
