"""Clients that speak the published protocol, and know nothing of the server's insides."""

import asyncio
import json
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

SEATS_AT = {"three_handed": 3, "partners": 4, "five_card": 2}
NAMES = ("Ada", "Bo", "Cy", "Di")
PATIENCE_S = 20
ENDINGS = ("game_won", "table_closed")


class Site:
    def __init__(self, url, http):
        self.url = url
        self.http = http
        self._clients = []

    async def open(self, players=("human", "classic"), **body):
        response = await self.http.post("/api/tables", json={"players": players, **body})
        assert response.status_code == 201, response.text
        return response.json()

    async def join(self, table, **body):
        response = await self.http.post(f"/api/tables/{table}/join", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    async def record(self, table):
        response = await self.http.get(f"/api/tables/{table}/record")
        assert response.status_code == 200, response.text
        return response.json()

    async def connect(self, path, **options):
        socket = await connect(
            self.url.replace("http", "ws", 1) + path, proxy=None, close_timeout=1, **options
        )
        self._clients.append(client := Client(socket))
        return client

    async def sit(self, ticket, events=()):
        """Connects to a seat. With `events`, it resumes after them."""
        client = await self.connect(f"/ws/{ticket['table']}/play")
        client.ticket, client.events = ticket, list(events)
        await client.send(type="hello", token=ticket["token"], after=len(events))
        client.welcome = await client.receive()
        return client

    async def watch(self, table, events=()):
        client = await self.connect(f"/ws/{table}/watch?after={len(events)}")
        client.events = list(events)
        client.welcome = await client.receive()
        return client

    async def seek(self, key):
        """Its `welcome` is the first frame."""
        client = await self.connect("/ws/seek")
        await client.send(type="seek", player=key)
        client.welcome = await client.receive()
        return client

    async def pair(self, *keys):
        """Two keys with near ratings, paired by the pool and seated."""
        seekers = [await self.seek(key) for key in keys]
        return [await self.sit(await seeker.frame("paired")) for seeker in seekers]

    async def two_people(self, **body):
        first = await self.open(("human", "human"), **{"name": "Ada"} | body)
        return await self.sit(first), await self.sit(await self.join(first["table"], name="Bo"))

    async def people_at(self, variant, *, keys=(), **body):
        """A table of that variant, with a person connected to every seat."""
        rules, keys = {"variant": variant} | body.pop("rules", {}), dict(enumerate(keys))
        players = ["human"] * SEATS_AT[variant]
        tickets = [await self.open(players, name=NAMES[0], player=keys.get(0), rules=rules, **body)]
        for seat in range(1, len(players)):
            joining = {"name": NAMES[seat], "player": keys.get(seat), "understands": ["variant", "counting"]}
            tickets.append(await self.join(tickets[0]["table"], **joining))
        return [await self.sit(ticket) for ticket in tickets]

    async def close_sockets(self):
        await asyncio.gather(*(client.socket.close() for client in self._clients))


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.events = []
        self.ticket = self.welcome = None
        self._random = Random(0)

    @property
    def table(self):
        return self.ticket["table"]

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def receive(self):
        frame = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE_S))
        for event in frame.get("events", ()):
            assert event["seq"] == len(self.events) + 1, "an event was lost or repeated"
            self.events.append(event)
        return frame

    async def frame(self, kind):
        """The next frame of that type."""
        while (frame := await self.receive())["type"] != kind:
            assert frame["type"] != "error", frame
        return frame

    async def event(self, kind, **fields):
        """The first such event, waiting for it if need be."""
        while True:
            for event in self.events:
                if event["type"] == kind and fields.items() <= event.items():
                    return event
            await self.frame("events")

    async def presence(self, **expected):
        """The next such frame."""
        while not expected.items() <= (frame := await self.frame("presence")).items():
            pass
        return frame

    async def settle(self):
        """Receives whatever the server has sent so far."""
        await self.send(type="ping")
        await self.frame("pong")

    async def close_code(self):
        try:
            while True:
                await self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    async def refused(self, **message):
        await self.send(**message)
        return await self.frame("error")

    def open_turn(self):
        """The turn that awaits this seat, if there is one."""
        seat = self.welcome["seat"]
        if len(self.events) >= self.welcome["seq"]:
            for event in reversed(self.events):
                if event["type"] == "turn":
                    return event if seat in event["seats"] else None
                if event["type"] in ENDINGS or (event.get("seat") == seat and event["type"] != "hinted"):
                    return None
        return None

    def move_for(self, turn):
        move = {"type": turn["action"], "turn": turn["seq"]}
        match turn["action"]:
            case "shuffle":
                move["nonce"] = "abc"
            case "discard":
                dealt = next(event for event in reversed(self.events) if event["type"] == "dealt")
                move["cards"] = self._random.sample(
                    dealt["cards"], 2 if len(self.events[0]["players"]) == 2 else 1
                )
            case "play":
                move["card"] = self._random.choice(turn["playable"])
            case "count":
                move["points"] = self._random.randrange(12)
        return move

    def is_over(self):
        return any(event["type"] in ENDINGS for event in self.events[-4:])

    async def play(self, until=None):
        """Plays legal moves to the end, or until the action `until` is asked for, and returns that turn."""
        answered = None
        while not self.is_over():
            if (turn := self.open_turn()) and turn != answered:
                if turn["action"] == until:
                    return turn
                await self.send(**self.move_for(answered := turn))
            frame = await self.receive()
            # A move sent again after a reconnect may be stale.
            assert frame.get("error") in (None, "stale_turn"), frame
        return None
